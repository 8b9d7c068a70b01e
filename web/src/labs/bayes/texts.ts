import type { Phrase } from "goldpan";

export const bayesTexts = {
  asTable: { en: "The network as a table", zh: "以表格查看整个网络" },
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
  tools: {
    observe: { en: "Observe", zh: "观测" },
    move: { en: "Move", zh: "移动" },
    add: { en: "Add", zh: "添加" },
    connect: { en: "Connect", zh: "连边" },
    erase: { en: "Erase", zh: "删除" },
  },
  captions: {
    observe: {
      en: "Bars are exact posteriors; a tick marks each prior. Click a state to observe it, and again to take that back.",
      zh: "条形是精确的后验概率，刻线标出先验概率。点击状态可设为证据，再次点击则撤回。",
    },
    move: {
      en: "Drag a node, or click it and use the arrow keys.",
      zh: "拖动结点，或点击结点后用方向键移动。",
    },
    add: {
      en: "Click an empty spot to add a node. Its name, states and table are in the Model tab.",
      zh: "点击空白处添加结点，然后在“模型”标签页中填写名称、状态和概率表。",
    },
    connect: {
      en: "Drag from a parent to its child, or click one and then the other.",
      zh: "从父结点拖到子结点，或依次点击两者。",
    },
    erase: { en: "Click a node or an arc to delete it.", zh: "点击结点或边即可删除。" },
  },
  estimateCaption: {
    en: "Approximate: exact inference would not fit, so the bars are estimates by likelihood weighting. The Steps tab sets the number of samples.",
    zh: "近似结果：精确推理所需内存过大，条形是用似然加权得到的估计值。样本数可在“步骤”标签页中设置。",
  },
  cycleCaption: {
    en: "The dashed arc would close this cycle, so it was not added.",
    zh: "虚线所示的边会构成这个环，因此没有添加。",
  },
  search: { en: "Find a node", zh: "查找结点" },
  tidy: { en: "Tidy", zh: "自动布局" },
  size: (nodes: number, arcs: number): Phrase => ({
    en: `${nodes} nodes, ${arcs} arcs`,
    zh: `${nodes} 个结点，${arcs} 条边`,
  }),
  node: { en: "Node", zh: "结点" },
  prior: { en: "prior", zh: "先验" },
  posterior: { en: "now", zh: "后验" },
  togetherWith: { en: "Together with…", zh: "同时查询…" },
  likelihoods: { en: "Uncertain evidence", zh: "不确定的证据" },
  likelihoodsHelp: {
    en: "How likely is what you saw, under each state? Only the ratios matter.",
    zh: "在每种状态下，出现你所见现象的可能性有多大？起作用的只是各值之比。",
  },
};
