import type { Phrase } from "goldpan";

import type { Engine } from "../../../state/state.js";

export const ENGINE_TEXTS: Record<Engine, { name: Phrase; summary: Phrase }> = {
  enumeration: {
    name: { en: "Enumeration", zh: "枚举法" },
    summary: {
      en: "Adds up the joint probability over every combination of the hidden nodes.",
      zh: "对隐结点的每种状态组合累加联合概率。",
    },
  },
  elimination: {
    name: { en: "Variable elimination", zh: "变量消元" },
    summary: {
      en: "Sums the hidden nodes out one at a time, so that no product is worked out twice.",
      zh: "逐个消去隐结点，避免重复计算相同的乘积。",
    },
  },
  "junction-tree": {
    name: { en: "Junction tree", zh: "联结树" },
    summary: {
      en: "Groups the nodes into a tree of cliques. Two passes of messages then give every posterior.",
      zh: "把结点组成一棵由团构成的树，传递两遍消息即得到全部后验概率。",
    },
  },
  rejection: {
    name: { en: "Rejection sampling", zh: "拒绝抽样" },
    summary: {
      en: "Draws whole cases, and counts those that agree with the evidence.",
      zh: "抽取完整的样本，只统计与证据相符的那些。",
    },
  },
  "likelihood-weighting": {
    name: { en: "Likelihood weighting", zh: "似然加权" },
    summary: {
      en: "Draws cases with the evidence fixed, and weighs each by how likely it makes that evidence.",
      zh: "固定证据后抽样，并按证据的似然给每个样本加权。",
    },
  },
  gibbs: {
    name: { en: "Gibbs sampling", zh: "吉布斯抽样" },
    summary: {
      en: "Wanders among the cases that fit the evidence, drawing one node again at a time.",
      zh: "在与证据相符的状态之间游走，每次重新抽取一个结点。",
    },
  },
};

export const stepTexts = {
  engine: { en: "Method", zh: "方法" },
  eliminateFirst: { en: "Eliminate first…", zh: "优先消去…" },
  eliminateNext: { en: "Then…", zh: "然后…" },
  samples: { en: "Samples", zh: "样本数" },
  tree: { en: "The junction tree", zh: "联结树" },
  moreRows: (count: string): Phrase => ({
    en: `…and ${count} more rows.`,
    zh: `……另有 ${count} 行。`,
  }),
  captions: {
    enumeration: {
      en: "Green nodes are hidden, and are summed over. Faded ones do not matter to this question.",
      zh: "绿色的是要对其求和的隐结点；淡化的结点与这个查询无关。",
    },
    remaining: {
      en: "Faded nodes are summed out already, or do not matter to this question.",
      zh: "淡化的结点已被消去，或与这个查询无关。",
    },
    elimination: {
      en: "The ringed node is being summed out, which leaves a factor over the green ones. Faded nodes are gone.",
      zh: "正在消去带光圈的结点，得到关于绿色结点的因子；淡化的结点已不再参与。",
    },
    moral: {
      en: "The moral graph: dashed links join the parents of a common child.",
      zh: "道德图：虚线连接有共同子结点的父结点。",
    },
    triangulation: {
      en: "The ringed node is taken away, and thick dashes link its green neighbours. Faded nodes are gone.",
      zh: "消去带光圈的结点，粗虚线把它的绿色邻居连起来；淡化的结点已被消去。",
    },
    tree: {
      en: "The junction tree, with its root at the left. A node that is in two cliques is in all those between them.",
      zh: "联结树，根在左侧。若一个结点同属两个团，它也属于两者之间的所有团。",
    },
    message: {
      en: "The green clique sends a message along the arrow, about the nodes that the two have in common.",
      zh: "绿色的团沿箭头发出消息，消息是关于两个团的公共结点的。",
    },
    sample: {
      en: "The outlined states are this sample's. Bars are the estimate so far, and ticks mark the posteriors.",
      zh: "加框的状态是本次抽到的样本。条形是目前的估计值，刻线标出后验概率。",
    },
    tally: {
      en: "Bars are the estimate so far, and ticks mark the posteriors that it should reach.",
      zh: "条形是目前的估计值，刻线标出它应当趋近的后验概率。",
    },
  },
};
