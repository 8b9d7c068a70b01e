import type { Phrase } from "goldpan";

export const learningTexts = {
  add: (arc: string): Phrase => ({ en: `Add ${arc}`, zh: `添加 ${arc}` }),
  remove: (arc: string): Phrase => ({ en: `Remove ${arc}`, zh: `删除 ${arc}` }),
  reverse: (arc: string): Phrase => ({ en: `Reverse ${arc}`, zh: `反转 ${arc}` }),
  bestMoves: { en: "Best moves", zh: "最好的候选" },
  gain: { en: "Gain", zh: "增益" },
  information: { en: "I, in bits", zh: "I（比特）" },
  wholeScore: (score: string): Phrase => ({ en: `Network’s ${score}`, zh: `全网的 ${score} 评分` }),
  noMoreParents: (node: string): Phrase => ({
    en: `No further parent for ${node}`,
    zh: `${node}不再增加父结点`,
  }),
  summit: { en: "The climb ends", zh: "爬山结束" },
  noGain: { en: "Even the best move would not raise the score.", zh: "最好的候选也不能提高评分。" },
  noMoves: { en: "No move is allowed.", zh: "没有允许的改动。" },

  round: (round: number): Phrase =>
    round === 0
      ? { en: "EM starts from a first guess", zh: "EM 从初始估计出发" }
      : { en: `Round ${round} of EM`, zh: `EM 的第 ${round} 轮` },
  rounds: { en: "Round", zh: "轮数" },
  logLikelihood: { en: "ln L", zh: "ln L" },
  withPrior: { en: "ln L + ln prior", zh: "ln L + ln 先验" },
  shared: (row: number, node: string): Phrase => ({
    en: `Row ${row} lacks ${node}. These tables share it out as below, and the next ones are counted from all such shares.`,
    zh: `第 ${row} 行缺少${node}。按当前的概率表，它被分配到下列各状态；下一轮的概率表由所有这样的份额统计得到。`,
  }),
  share: { en: "Share", zh: "份额" },
  counts: { en: "In brackets are the counts of rows.", zh: "括号中是样本数。" },
  expectedCounts: {
    en: "In brackets are the counts of rows, with missing cells shared out by EM.",
    zh: "括号中是样本数，其中缺失值已由 EM 按比例分配。",
  },
  emLine: {
    en: "Share out the missing cells by the tables, and count again, until that settles.",
    zh: "按概率表分配缺失值，再重新统计，直到收敛。",
  },
  tableLine: {
    en: "Make each node’s table from its counts and the prior.",
    zh: "由计数和先验得到各结点的概率表。",
  },
};

const fromNaive = {
  en: "Make the class a parent of every feature.",
  zh: "让类别成为每个特征的父结点。",
};
const fromStart = { en: "Start from a simple graph.", zh: "从一个简单的图出发。" };

/** By the search: its start, and then what it repeats. */
export const OUTLINES: Record<string, Phrase[]> = {
  given: [{ en: "Take the arcs as given.", zh: "采用给定的有向边。" }],
  naive: [fromNaive],
  tan: [
    fromNaive,
    {
      en: "Grow a tree of features, by the arc with the most mutual information given the class.",
      zh: "每次加入条件互信息最大的边，把特征连成一棵树。",
    },
  ],
  k2: [
    fromStart,
    {
      en: "Give each node in turn the best earlier one as a parent, while the score rises.",
      zh: "依次为每个结点从靠前的结点中选最好的父结点，直到评分不再提高。",
    },
  ],
  "hill-climbing": [
    fromStart,
    {
      en: "Add, remove or reverse the arc that raises the score most, until none does.",
      zh: "每次添加、删除或反转使评分提高最多的边，直到不能再提高。",
    },
  ],
};

export const STARTS = {
  given: {
    title: { en: "Keep the arcs", zh: "保留网络结构" },
    text: { en: "Only the tables are learnt from the rows.", zh: "只从样本中学习概率表。" },
  },
  naive: {
    title: { en: "Start from naive Bayes", zh: "从朴素贝叶斯出发" },
    text: {
      en: "Every feature depends on the class, and on nothing else. These arcs stay.",
      zh: "每个特征都只依赖于类别。这些边将一直保留。",
    },
  },
  empty: {
    title: { en: "Start with no arcs", zh: "从没有边的图出发" },
    text: { en: "Every node is independent of the others.", zh: "各结点相互独立。" },
  },
};
