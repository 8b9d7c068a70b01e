import type { AlgorithmText } from "../algorithm-text.js";

export const knn: AlgorithmText<"knn"> = {
  name: { en: "k nearest neighbours", zh: "k 近邻" },
  family: "neighbors",
  summary: {
    en: "Lets the k nearest training rows vote on the class.",
    zh: "由最近的 k 个训练样本投票决定类别。",
  },
  parameters: {
    nNeighbors: {
      label: { en: "Neighbours, k", zh: "近邻数 k" },
      help: { en: "More voters give smoother regions.", zh: "投票的样本越多，区域边界越平滑。" },
    },
    weights: {
      label: { en: "Votes", zh: "投票权重" },
      help: { en: "Whether nearer rows count for more.", zh: "较近的样本是否更有分量。" },
      choices: {
        uniform: { en: "Equal", zh: "等权" },
        distance: { en: "1 / distance", zh: "距离的倒数" },
      },
    },
  },
};
