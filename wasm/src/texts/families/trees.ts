import type { AlgorithmText } from "../algorithm-text.js";

/** Forests and rules from trees share these. */
export const growth = {
  maxDepth: {
    label: { en: "Maximum depth", zh: "最大深度" },
    help: { en: "The most questions on any path.", zh: "任一路径上最多提几个问题。" },
  },
  minSamplesLeaf: {
    label: { en: "Smallest leaf", zh: "叶结点最少样本数" },
    help: {
      en: "A split needs two branches with this many rows.",
      zh: "至少要有两个分支达到这个样本数，才能划分。",
    },
  },
  minSamplesSplit: {
    label: { en: "Smallest node to split", zh: "划分所需最少样本数" },
    help: { en: "A node with fewer rows is a leaf.", zh: "样本更少的结点直接成为叶结点。" },
  },
  missing: {
    label: { en: "Missing values", zh: "缺失值" },
    help: { en: "What happens to a row that cannot answer.", zh: "样本在划分特征上缺失时怎么办。" },
    choices: {
      fractional: { en: "Down every branch, in parts", zh: "按比例分入各分支" },
      "best-side": { en: "To the better side", zh: "分到更合适的一侧" },
      fill: { en: "Fill with the mode or mean", zh: "用众数或均值填补" },
    },
  },
};

export const binaryGrowth = {
  ...growth,
  minImpurityDecrease: {
    label: { en: "Least weighted gain", zh: "最小加权增益" },
    help: {
      en: "The gain times the node's share of all rows must reach this.",
      zh: "增益乘以结点的样本占比，须达到这个值。",
    },
  },
  criterion: {
    label: { en: "Impurity", zh: "不纯度" },
    help: { en: "How to measure how mixed a group is.", zh: "如何衡量一组样本的混杂程度。" },
    choices: {
      gini: { en: "Gini", zh: "基尼指数" },
      entropy: { en: "Entropy", zh: "信息熵" },
      squared_error: { en: "Squared error", zh: "平方误差" },
    },
  },
};

export const preset = {
  label: { en: "Version", zh: "版本" },
  help: {
    en: "Weka's adds the guards of Quinlan's own program.",
    zh: "Weka 版加入了 Quinlan 原程序中的各项修正。",
  },
  choices: {
    textbook: { en: "Textbook, as by hand", zh: "教材版（同手算）" },
    weka: { en: "Weka's J48", zh: "Weka 的 J48" },
  },
};

export const confidence = {
  label: { en: "Confidence factor", zh: "置信因子" },
  help: { en: "Lower is more pessimistic, and prunes more.", zh: "越小越悲观，剪得越多。" },
};

const singleTree = {
  pruning: {
    label: { en: "Pruning", zh: "剪枝" },
    help: {
      en: "How to tell which branches only fit noise.",
      zh: "如何判断哪些分支只是在拟合噪声。",
    },
    choices: {
      none: { en: "None", zh: "不剪枝" },
      "error-based": { en: "Estimated error", zh: "基于错误率估计" },
      entropy: { en: "Entropy and a charge per leaf", zh: "经验熵加叶结点惩罚" },
      "cost-complexity": { en: "Cost-complexity", zh: "代价复杂度" },
      "reduced-error": { en: "Held-out rows, afterwards", zh: "验证集后剪枝" },
      "validation-check": { en: "Held-out rows, at each split", zh: "验证集预剪枝" },
    },
  },
  ccpAlpha: {
    label: { en: "Cost of a leaf, α", zh: "叶结点代价 α" },
    help: { en: "Higher prunes more; 0 prunes nothing.", zh: "越大剪得越多，0 表示不剪。" },
  },
  confidence,
  subtreeRaising: {
    label: { en: "Subtree raising", zh: "子树提升" },
    help: {
      en: "A node's heaviest branch may take its place.",
      zh: "允许用样本最多的分支取代结点。",
    },
  },
  leafCharge: {
    label: { en: "Charge per leaf, α", zh: "叶结点惩罚 α" },
    help: {
      en: "The bits that each further leaf must save.",
      zh: "每多一个叶结点，须节省这么多比特。",
    },
  },
  validationFraction: {
    label: { en: "Share held out", zh: "验证集比例" },
    help: {
      en: "These rows check the tree, and do not grow it.",
      zh: "这些样本只用于检验，不参与建树。",
    },
  },
  validationRows: {
    label: { en: "Rows to hold out", zh: "验证集的行号" },
    help: {
      en: "Row numbers, such as 4, 5, 8, in place of a share.",
      zh: "直接指定行号，如 4, 5, 8。",
    },
    none: { en: "at random", zh: "随机" },
  },
  minGain: {
    label: { en: "Least gain", zh: "最小增益" },
    help: { en: "A node whose split gains less is a leaf.", zh: "增益低于这个值就不再划分。" },
  },
};

export const id3: AlgorithmText<"id3"> = {
  name: { en: "ID3 decision tree", zh: "ID3 决策树" },
  family: "trees",
  summary: {
    en: "Splits on the feature with the greatest information gain, with a branch for each value.",
    zh: "每次选信息增益最大的特征，按它的各个取值分支。",
  },
  parameters: { ...growth, ...singleTree },
};

export const c45: AlgorithmText<"c45"> = {
  name: { en: "C4.5 decision tree", zh: "C4.5 决策树" },
  family: "trees",
  summary: {
    en: "Splits by gain ratio, which holds back features with many values.",
    zh: "按增益率选择特征，避免偏向取值多的特征。",
  },
  parameters: { preset, ...growth, ...singleTree },
};

export const cart: AlgorithmText<"cart"> = {
  name: { en: "CART decision tree", zh: "CART 决策树" },
  family: "trees",
  summary: {
    en: "Asks one yes-or-no question after another, each chosen to leave purer groups.",
    zh: "逐个提出“是/否”问题，每次都选能让子集最纯的那一个。",
  },
  parameters: { ...binaryGrowth, ...singleTree },
};
