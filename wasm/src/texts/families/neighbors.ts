import type { AlgorithmText } from "../algorithm-text.js";

const shared = {
  weights: {
    label: { en: "Votes", zh: "投票权重" },
    help: { en: "Whether nearer rows count for more.", zh: "较近的样本是否更有分量。" },
    choices: {
      uniform: { en: "Equal", zh: "等权" },
      distance: { en: "1 / distance", zh: "距离的倒数" },
    },
  },
  metric: {
    label: { en: "Distance", zh: "距离度量" },
    help: { en: "How to measure between two rows.", zh: "如何度量两个样本之间的距离。" },
    choices: {
      minkowski: { en: "Minkowski", zh: "闵可夫斯基距离" },
      euclidean: { en: "Euclidean", zh: "欧氏距离" },
      manhattan: { en: "Manhattan", zh: "曼哈顿距离" },
      chebyshev: { en: "Chebyshev", zh: "切比雪夫距离" },
      cosine: { en: "1 − cosine", zh: "余弦距离" },
      correlation: { en: "1 − Pearson’s r", zh: "皮尔逊相关距离" },
      hamming: { en: "Hamming", zh: "汉明距离" },
      jaccard: { en: "Jaccard", zh: "杰卡德距离" },
      mixed: { en: "Mixed (Gower)", zh: "混合属性距离" },
    },
  },
  p: {
    label: { en: "Power, p", zh: "阶数 p" },
    help: { en: "1 is Manhattan, and 2 is Euclidean.", zh: "1 是曼哈顿距离，2 是欧氏距离。" },
  },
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
