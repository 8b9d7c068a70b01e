import type { AlgorithmText } from "../algorithm-text.js";
import { metrics } from "./metrics.js";

const shared = {
  weights: {
    label: { en: "Votes", zh: "投票权重" },
    help: { en: "Whether nearer rows count for more.", zh: "较近的样本是否更有分量。" },
    choices: {
      uniform: { en: "Equal", zh: "等权" },
      distance: { en: "1 / distance", zh: "距离的倒数" },
    },
  },
  ...metrics,
  search: {
    label: { en: "Search", zh: "搜索方法" },
    help: { en: "All find the same neighbours.", zh: "各种方法找到的近邻都相同。" },
    choices: {
      auto: { en: "Fastest", zh: "自动选择" },
      brute: { en: "Brute force", zh: "线性扫描" },
      kd_tree: { en: "k-d tree", zh: "kd 树" },
      ball_tree: { en: "Ball tree", zh: "球树" },
    },
  },
  leafSize: {
    label: { en: "Leaf size", zh: "叶结点容量" },
    help: { en: "The most rows in a cell of the tree.", zh: "树的每个单元最多容纳的样本数。" },
  },
};

export const knn: AlgorithmText<"knn"> = {
  name: { en: "k nearest neighbours", zh: "k 近邻" },
  family: "neighbors",
  summary: {
    en: "Lets the k nearest training rows decide.",
    zh: "由最近的 k 个训练样本决定结果。",
  },
  parameters: {
    nNeighbors: {
      label: { en: "Neighbours, k", zh: "近邻数 k" },
      help: { en: "More of them give a smoother model.", zh: "近邻越多，模型越平滑。" },
    },
    ...shared,
  },
};

export const radiusNeighbors: AlgorithmText<"radius-neighbors"> = {
  name: { en: "Neighbours within a radius", zh: "半径近邻" },
  family: "neighbors",
  summary: {
    en: "Lets every training row within a radius decide.",
    zh: "由一定半径内的全部训练样本决定结果。",
  },
  parameters: {
    radius: {
      label: { en: "Radius", zh: "半径" },
      help: { en: "It is measured after any scaling.", zh: "按缩放后的数值计算。" },
      choices: { auto: { en: "From the data", zh: "根据数据确定" } },
    },
    ...shared,
  },
};
