import type { AlgorithmText } from "../algorithm-text.js";

export const cart: AlgorithmText<"cart"> = {
  name: { en: "CART decision tree", zh: "CART 决策树" },
  summary: {
    en: "Asks one yes-or-no question after another, each chosen to leave purer groups.",
    zh: "逐个提出“是/否”问题，每次都选能让子集最纯的那一个。",
  },
  parameters: {
    maxDepth: {
      label: { en: "Maximum depth", zh: "最大深度" },
      help: { en: "The most questions on any path.", zh: "任一路径上最多提几个问题。" },
    },
    minSamplesLeaf: {
      label: { en: "Smallest leaf", zh: "叶结点最少样本数" },
      help: { en: "The fewest rows in any leaf.", zh: "划分出的子集不能比这更小。" },
    },
    criterion: {
      label: { en: "Impurity", zh: "不纯度" },
      help: { en: "How to measure how mixed a group is.", zh: "如何衡量一组样本的混杂程度。" },
      choices: { gini: { en: "Gini", zh: "基尼指数" }, entropy: { en: "Entropy", zh: "信息熵" } },
    },
  },
};
