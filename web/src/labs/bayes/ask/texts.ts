import type { Phrase } from "goldpan";

import { listed } from "../notation.js";

export const askTexts = {
  needsExact: {
    en: "This question needs exact inference, and this network is too large for that.",
    zh: "这个查询需要精确推理，而这个网络太大，无法精确推理。",
  },
  probability: { en: "probability", zh: "概率" },
  likeliestRows: (shown: number, count: string): Phrase => ({
    en: `These are the likeliest ${shown} of ${count} rows.`,
    zh: `以上是 ${count} 行中概率最大的 ${shown} 行。`,
  }),

  theseStates: { en: "these states", zh: "这些状态" },
  bestHelp: {
    en: "The most probable explanation: the likeliest states of all the unobserved nodes together, given the evidence e.",
    zh: "最可能解释：给定证据 e，所有未观测结点的状态组合中概率最大的一个。",
  },
  bestDiffers: {
    en: "A marked node has a likelier state of its own, but that one fits the others less well.",
    zh: "标出的结点单独来看另有更可能的状态，但那个状态与其他结点配合得不如这个好。",
  },
  bestHead: [
    { en: "node", zh: "结点" },
    { en: "state", zh: "状态" },
    { en: "on its own", zh: "单独的后验" },
  ],
  bestCaption: {
    en: "The outlined states together are the most probable explanation of the evidence.",
    zh: "加框的各状态合在一起，就是证据的最可能解释。",
  },

  apart: { en: "and", zh: "与" },
  noOther: { en: "(pick a second node)", zh: "（选择另一个结点）" },
  isObserved: (name: string): Phrase => ({
    en: `“${name}” is observed, so there is nothing more to learn about it.`,
    zh: `“${name}”已被观测，不再有不确定性。`,
  }),
  areSeparated: (a: string, b: string): Phrase => ({
    en: `Every trail between “${a}” and “${b}” is blocked: given the evidence, they are independent.`,
    zh: `“${a}”与“${b}”之间的通路全被阻断：给定证据时，两者条件独立。`,
  }),
  areConnected: (a: string, b: string): Phrase => ({
    en: `“${a}” and “${b}” may depend on each other, as this trail is open:`,
    zh: `“${a}”与“${b}”可能相互依赖，因为下面这条通路是畅通的：`,
  }),
  separated: (name: string, others: string[]): Phrase => ({
    en: `D-separated from “${name}”: ${listed(others).en}.`,
    zh: `与“${name}”d-分离的结点：${listed(others).zh}。`,
  }),
  blanket: (name: string, others: string[]): Phrase => ({
    en: `Markov blanket of “${name}” (parents, children, and the children's other parents): ${listed(others).en}.`,
    zh: `“${name}”的马尔可夫毯（父结点、子结点及子结点的其他父结点）：${listed(others).zh}。`,
  }),
  blocking: {
    en: "Observing B blocks A → B → C and A ← B → C. A → B ← C is blocked until B, or something below it, is observed.",
    zh: "观测 B 会阻断 A → B → C 和 A ← B → C；A → B ← C 则相反，只有观测了 B 或它的后代才畅通。",
  },
  separationCaption: {
    en: "Faded nodes are d-separated from the ringed one by the evidence. Green ones are its Markov blanket. Thick arcs are an open trail.",
    zh: "淡化的结点被证据与带光圈的结点 d-分离；绿色结点是它的马尔可夫毯；粗边是一条畅通的通路。",
  },

  state: { en: "State", zh: "状态" },
  noFindings: {
    en: "Observe some states first. This view then shows how much each finding moved the node.",
    zh: "请先设置证据，这里会显示每条证据使该结点的概率改变了多少。",
  },
  impactHead: [
    { en: "finding", zh: "证据" },
    { en: "alone", zh: "仅此一条" },
    { en: "without", zh: "去掉此条" },
    { en: "move", zh: "改变" },
  ],
  impactHelp: {
    en: "“Alone” is the posterior given only that finding, and “without” given all the others. The move, in percentage points, is what it adds to those.",
    zh: "“仅此一条”是只给定该证据时的后验概率，“去掉此条”是给定其余证据时的后验概率；“改变”是它在其余证据之上带来的变化（百分点）。",
  },

  table: { en: "Table", zh: "概率表" },
  entryLabel: { en: "Entry", zh: "表项" },
  entry: { en: "entry", zh: "表项" },
  posterior: { en: "posterior", zh: "后验概率" },
  sensitivityHelp: {
    en: "The dashed line is at the entry's present value. As the entry varies, the rest of its row keeps its proportions.",
    zh: "虚线标出该表项的当前值。表项变化时，同一行的其余各项保持原有比例。",
  },
};
