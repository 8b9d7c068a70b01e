import type { Phrase } from "goldpan";

export const bayesTexts = {
  network: { en: "Network", zh: "网络" },
  evidence: { en: "Evidence", zh: "证据" },
  noEvidence: {
    en: "None yet. Click a state to observe it.",
    zh: "还没有证据。点击某个状态即可将其设为证据。",
  },
  clear: { en: "Clear all", zh: "全部清除" },
  retract: (finding: string): Phrase => ({ en: `Take back ${finding}`, zh: `撤回 ${finding}` }),
  evidenceProbability: { en: "Probability of the evidence", zh: "证据的概率" },
  graph: {
    en: "The network. The Model tab has the same bars as buttons.",
    zh: "网络图。“模型”标签页中有对应的按钮。",
  },
  caption: {
    en: "Bars are exact posteriors, by junction tree; a tick marks each prior. Click a state to observe it, and again to take that back.",
    zh: "条形是用联结树算出的精确后验概率，刻线标出先验概率。点击状态可设为证据，再次点击则撤回。",
  },
  size: (nodes: number, arcs: number): Phrase => ({
    en: `${nodes} nodes, ${arcs} arcs`,
    zh: `${nodes} 个结点，${arcs} 条边`,
  }),
  node: { en: "Node", zh: "结点" },
  prior: { en: "prior", zh: "先验" },
  posterior: { en: "now", zh: "后验" },
  table: { en: "Conditional probabilities", zh: "条件概率表" },
  moreRows: (count: number): Phrase => ({
    en: `…and ${count} more rows.`,
    zh: `……另有 ${count} 行。`,
  }),
};
