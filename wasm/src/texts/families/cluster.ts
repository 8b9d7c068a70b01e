import type { AlgorithmText } from "../algorithm-text.js";

const clusterCount = { en: "Clusters", zh: "簇数" };

export const agnes: AlgorithmText<"agnes"> = {
  name: { en: "AGNES hierarchy", zh: "AGNES 层次聚类" },
  summary: {
    en: "Starts with each row alone, and keeps merging the two nearest clusters.",
    zh: "起初每个样本自成一簇，然后不断合并最近的两个簇。",
  },
  parameters: {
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
    nClusters: {
      label: clusterCount,
      help: { en: "Where the dendrogram is cut.", zh: "在树状图的什么位置切开。" },
    },
  },
};

export const kMeans: AlgorithmText<"k-means"> = {
  name: { en: "k-means", zh: "k 均值" },
  summary: {
    en: "Gives each row to its nearest centre, moves each centre to its rows' mean, and repeats.",
    zh: "把样本分给最近的中心，再把中心移到簇的均值处，如此反复。",
  },
  parameters: {
    nClusters: {
      label: clusterCount,
      help: { en: "How many centres to place.", zh: "放置多少个中心。" },
    },
    init: {
      label: { en: "Starting centres", zh: "初始中心" },
      help: {
        en: "k-means++ favours rows that are far apart.",
        zh: "k-means++ 倾向于选取彼此远离的样本。",
      },
      choices: {
        "k-means++": { en: "k-means++", zh: "k-means++" },
        random: { en: "Random rows", zh: "随机样本" },
      },
    },
    nInit: {
      label: { en: "Starts", zh: "重启次数" },
      help: { en: "The start with the least error is kept.", zh: "保留误差最小的那一次。" },
    },
    maxIter: {
      label: { en: "Most iterations", zh: "最大迭代次数" },
      help: { en: "It stops here even if rows still move.", zh: "即使尚未收敛，到此也会停止。" },
    },
    tol: {
      label: { en: "Tolerance", zh: "收敛阈值" },
      help: {
        en: "It stops once the centres move less than this, relative to the variance; 0 runs until no row moves.",
        zh: "中心的移动量（相对于方差）小于此值时停止；取 0 则运行到没有样本改变归属。",
      },
    },
  },
};
