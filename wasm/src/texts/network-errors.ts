import type { ErrorDetails } from "../events.js";
import { en, quote, zh, type EventTexts, type Phrase } from "./language.js";

function given(parentStates: readonly string[]): Phrase {
  if (parentStates.length === 0) return { en: "", zh: "" };
  return { en: ` given (${en.list(parentStates)})`, zh: `在条件（${zh.list(parentStates)}）下` };
}

export const networkErrorTexts = {
  "unknown-node": ({ node }) => ({
    en: `The network has no node ${quote(node)}.`,
    zh: `网络中没有结点${quote(node)}。`,
  }),
  "unknown-state": ({ node, state, known }) => ({
    en: `Node ${quote(node)} has no state ${quote(state)}. Its states are ${en.names(known)}.`,
    zh: `结点${quote(node)}没有状态${quote(state)}。它的状态有${zh.names(known)}。`,
  }),
  "repeated-name": ({ name }) => ({
    en: `${quote(name)} is given twice.`,
    zh: `${quote(name)}重复出现了。`,
  }),
  "bad-table-size": ({ node, found, expected }) => ({
    en: `The table of ${quote(node)} has ${found} entries where it needs ${expected}.`,
    zh: `${quote(node)}的概率表中应有 ${expected} 项的地方给出了 ${found} 项。`,
  }),
  "missing-probabilities": ({ node, parentStates }) => ({
    en: `There are no probabilities for ${quote(node)}${given(parentStates).en}.`,
    zh: `缺少${quote(node)}${given(parentStates).zh}的概率。`,
  }),
  "bad-probabilities": ({ node, parentStates, probabilities }) => ({
    en: `The probabilities of ${quote(node)}${given(parentStates).en} are ${en.list([...probabilities])}. None may be negative, and they must add up to 1.`,
    zh: `${quote(node)}${given(parentStates).zh}的概率为 ${zh.list([...probabilities])}。概率不能为负，且总和必须为 1。`,
  }),
  "network-cycle": ({ nodes }) => {
    const loop = [...nodes, nodes[0]].join(" → ");
    return { en: `The arcs form a cycle: ${loop}.`, zh: `有向边构成了环：${loop}。` };
  },
  "bad-finding": ({ node, stateCount }) => ({
    en: `The finding for ${quote(node)} must be one of its states, or ${stateCount} likelihoods of at least 0.`,
    zh: `${quote(node)}的证据必须是它的某个状态，或 ${stateCount} 个不小于 0 的似然值。`,
  }),
  "no-column-is-a-node": ({ nodes }) => ({
    en: `No column has the name of a node. The nodes are ${en.names(nodes)}.`,
    zh: `没有任何一列与结点同名。网络的结点有${zh.names(nodes)}。`,
  }),
  "search-needs-target": ({ search }) => ({
    en: `The search ${quote(search)} needs a target, as the class of the rows.`,
    zh: `结构学习方法${quote(search)}需要指定一列作为类别。`,
  }),
  "bad-order": ({ feature, featureCount }) => ({
    en: `order may name each of the features 1 to ${featureCount} once, so this ${feature} cannot stand.`,
    zh: `order 只能包含特征的序号 1 到 ${featureCount}，且不能重复，其中的 ${feature} 不符合要求。`,
  }),
  "no-sample-agrees": ({ samples }) => ({
    en: `None of the ${samples.toLocaleString("en")} samples agrees with the evidence, which is impossible or very rare.`,
    zh: `${samples} 个样本都与证据不符：证据不可能出现，或者极为罕见。`,
  }),
  "impossible-evidence": ({ nodes }) =>
    nodes.length === 1
      ? {
          en: `The finding for ${en.names(nodes)} has probability 0.`,
          zh: `${zh.names(nodes)}的证据的概率为 0。`,
        }
      : {
          en: `The findings for ${en.names(nodes)} cannot all hold: together they have probability 0.`,
          zh: `${zh.names(nodes)}的证据相互矛盾：它们同时成立的概率为 0。`,
        },
} satisfies Partial<EventTexts<ErrorDetails>>;
