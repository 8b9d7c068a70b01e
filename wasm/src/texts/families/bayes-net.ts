import type { AlgorithmText } from "../algorithm-text.js";

export const bayesNet: AlgorithmText<"bayes-net"> = {
  name: { en: "Bayesian network", zh: "贝叶斯网络" },
  family: "bayes",
  summary: {
    en: "Learns which features depend on each other, and a table of chances for each.",
    zh: "学习特征之间的依赖关系，以及每个特征的条件概率表。",
  },
  parameters: {
    search: {
      label: { en: "Search", zh: "结构学习" },
      help: { en: "How the arcs are found.", zh: "如何确定有向边。" },
      choices: {
        k2: { en: "K2", zh: "K2 算法" },
        "hill-climbing": { en: "Hill climbing", zh: "爬山法" },
        tan: { en: "TAN: a tree of features", zh: "TAN（树增强朴素贝叶斯）" },
        naive: { en: "None: naive Bayes", zh: "不搜索（朴素贝叶斯）" },
      },
    },
    score: {
      label: { en: "Score", zh: "评分函数" },
      help: {
        en: "Weighs a closer fit against larger tables.",
        zh: "在拟合程度与概率表的大小之间权衡。",
      },
      choices: {
        bic: { en: "BIC", zh: "BIC" },
        bdeu: { en: "BDeu", zh: "BDeu" },
        k2: { en: "K2", zh: "K2" },
      },
    },
    equivalentSampleSize: {
      label: { en: "Equivalent sample size", zh: "等价样本大小" },
      help: { en: "How many rows BDeu’s prior is worth.", zh: "BDeu 的先验相当于多少个样本。" },
    },
    maxParents: {
      label: { en: "Most parents", zh: "最多父结点数" },
      help: { en: "Of any node. The class counts as one.", zh: "每个结点的上限，类别也算一个。" },
    },
    order: {
      label: { en: "Order of the features", zh: "特征的次序" },
      help: {
        en: "Their numbers, such as 3, 1, 2. K2 takes parents from earlier ones; the first is TAN’s root.",
        zh: "特征的序号，如 3, 1, 2。K2 只从靠前的特征中选父结点；第一个是 TAN 的根。",
      },
      none: { en: "as listed", zh: "按原有次序" },
    },
    fromNaive: {
      label: { en: "Keep the class as a parent", zh: "类别始终是父结点" },
      help: {
        en: "Starts from naive Bayes, and keeps its arcs.",
        zh: "从朴素贝叶斯的结构出发，并保留它的边。",
      },
    },
    alpha: {
      label: { en: "Dirichlet prior, α", zh: "狄利克雷先验 α" },
      help: { en: "It is added to every count in the tables.", zh: "加到概率表的每个计数上。" },
    },
    nBins: {
      label: { en: "Bins", zh: "箱数" },
      help: {
        en: "How many equal stretches each number is cut into.",
        zh: "把每个数值特征分成几个等宽的区间。",
      },
    },
    maxIter: {
      label: { en: "Most rounds of EM", zh: "EM 的最大迭代次数" },
      help: { en: "EM runs only if cells are missing.", zh: "只有存在缺失值时才运行 EM。" },
    },
    tol: {
      label: { en: "Tolerance", zh: "容差" },
      help: {
        en: "EM stops when a round gains less than this for each row.",
        zh: "一轮迭代中平均每个样本的增益小于它时，EM 停止。",
      },
    },
  },
};
