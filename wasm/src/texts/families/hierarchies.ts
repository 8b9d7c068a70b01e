import type { AlgorithmText } from "../algorithm-text.js";
import { metrics } from "./metrics.js";

const shared = {
  ...metrics,
  nClusters: {
    label: { en: "Clusters", zh: "簇数" },
    help: { en: "Where the dendrogram is cut.", zh: "在树状图的什么位置切开。" },
  },
  distanceThreshold: {
    label: { en: "Cut at the height", zh: "按高度切割" },
    help: { en: "It takes the place of a count of clusters.", zh: "设定后不再按簇数切割。" },
    none: { en: "none", zh: "不用" },
  },
};

export const agnes: AlgorithmText<"agnes"> = {
  name: { en: "AGNES hierarchy", zh: "AGNES 层次聚类" },
  family: "hierarchies",
  summary: {
    en: "Starts with each row alone, and keeps merging the two nearest clusters.",
    zh: "起初每个样本自成一簇，然后不断合并最近的两个簇。",
  },
  parameters: {
    ...shared,
    linkage: {
      label: { en: "Linkage", zh: "簇间距离" },
      help: { en: "How to measure between two clusters.", zh: "如何度量两个簇之间的距离。" },
      choices: {
        single: { en: "Single (nearest pair)", zh: "单链接（最小距离）" },
        complete: { en: "Complete (furthest pair)", zh: "全链接（最大距离）" },
        average: { en: "Average (all pairs)", zh: "平均链接（平均距离）" },
        centroid: { en: "Centroid", zh: "质心法" },
        ward: { en: "Ward (squared error)", zh: "Ward 法（误差平方和）" },
      },
    },
  },
};

export const diana: AlgorithmText<"diana"> = {
  name: { en: "DIANA hierarchy", zh: "DIANA 层次聚类" },
  family: "hierarchies",
  summary: {
    en: "Starts with one cluster, and keeps splitting the widest.",
    zh: "起初所有样本同属一簇，然后不断分裂直径最大的簇。",
  },
  parameters: {
    ...shared,
  },
};

export const cobweb: AlgorithmText<"cobweb"> = {
  name: { en: "COBWEB", zh: "COBWEB 概念聚类" },
  family: "hierarchies",
  summary: {
    en: "Grows a tree of concepts row by row, by category utility.",
    zh: "逐个加入样本，按分类效用生长一棵概念树。",
  },
  parameters: {
    depth: {
      label: { en: "Depth of the clusters", zh: "取第几层" },
      help: { en: "The concepts so far down are the clusters.", zh: "以这一层的概念作为簇。" },
    },
    acuity: {
      label: { en: "Acuity", zh: "敏锐度" },
      help: {
        en: "No number's deviation counts as less than this.",
        zh: "数值特征的标准差至少按这个值计算。",
      },
      choices: { auto: { en: "0.3 of each deviation", zh: "各列标准差的 0.3 倍" } },
    },
    cutoff: {
      label: { en: "Cutoff", zh: "截止阈值" },
      help: {
        en: "A leaf takes in a row unless parting them is worth more.",
        zh: "分开的效用不超过它时，样本直接并入叶结点。",
      },
    },
  },
};
