import type { AlgorithmText } from "../algorithm-text.js";
import { metrics } from "./metrics.js";

export const starts = {
  nClusters: {
    label: { en: "Clusters", zh: "簇数" },
    help: { en: "How many centres to place.", zh: "放置多少个中心。" },
  },
  init: {
    label: { en: "Starting centres", zh: "初始中心" },
    help: { en: "Where they start can change where they end.", zh: "初始位置不同，结果可能不同。" },
    choices: {
      "k-means++": { en: "k-means++", zh: "k-means++" },
      random: { en: "Random rows", zh: "随机样本" },
      "random-partition": { en: "A random partition", zh: "随机划分" },
    },
  },
  maxIter: {
    label: { en: "Most iterations", zh: "最大迭代次数" },
    help: { en: "It stops here even if it has not settled.", zh: "即使尚未收敛，到此也会停止。" },
  },
};

export const tol = {
  label: { en: "Tolerance", zh: "收敛阈值" },
  help: {
    en: "It stops once the centres move less than this, relative to the variance.",
    zh: "中心的移动量（相对于方差）小于此值时停止。",
  },
};

const nInit = {
  label: { en: "Starts", zh: "重启次数" },
  help: { en: "The start with the least error is kept.", zh: "保留误差最小的那一次。" },
};

export const kMeans: AlgorithmText<"k-means"> = {
  name: { en: "k-means", zh: "k 均值" },
  family: "partitioning",
  summary: {
    en: "Gives each row to its nearest centre, moves each centre to its rows' mean, and repeats.",
    zh: "把样本分给最近的中心，再把中心移到簇的均值处，如此反复。",
  },
  parameters: {
    ...starts,
    nInit,
    tol,
  },
};

export const miniBatch: AlgorithmText<"mini-batch-k-means"> = {
  name: { en: "Mini-batch k-means", zh: "小批量 k 均值" },
  family: "partitioning",
  summary: {
    en: "Nudges the centres towards a few random rows at a time.",
    zh: "每次随机抽取少量样本，把中心朝它们挪动。",
  },
  parameters: {
    ...starts,
    batchSize: {
      label: { en: "Batch size", zh: "批大小" },
      help: { en: "The rows behind each move.", zh: "每次移动用多少个样本。" },
      choices: { auto: { en: "A fifth, from 10 to 1,024", zh: "样本数的五分之一（10–1024）" } },
    },
    maxIter: {
      label: { en: "Most passes", zh: "最大遍数" },
      help: {
        en: "A pass draws as many rows as the table has.",
        zh: "抽取的样本数达到表的行数为一遍。",
      },
    },
    maxNoImprovement: {
      label: { en: "Patience", zh: "容忍批数" },
      help: {
        en: "It stops after so many batches that do no better.",
        zh: "连续这么多批没有改善就停止。",
      },
    },
  },
};

export const isodata: AlgorithmText<"isodata"> = {
  name: { en: "ISODATA", zh: "ISODATA" },
  family: "partitioning",
  summary: {
    en: "k-means that also splits wide clusters, merges near ones and drops tiny ones.",
    zh: "在 k 均值的基础上，分裂过宽的簇，合并过近的簇，舍弃过小的簇。",
  },
  parameters: {
    ...starts,
    nClusters: {
      label: { en: "Clusters at first", zh: "初始簇数" },
      help: { en: "How many centres to start with.", zh: "开始时放置多少个中心。" },
    },
    expectedClusters: {
      label: { en: "Expected clusters, K", zh: "预期簇数 K" },
      help: {
        en: "It splits freely up to half of this, and never from twice this.",
        zh: "簇数不超过它的一半时放宽分裂，达到两倍时不再分裂。",
      },
    },
    maxDeviation: {
      label: { en: "Split above, θs", zh: "分裂阈值 θs" },
      help: {
        en: "A cluster with a larger deviation may be split.",
        zh: "标准差大于它的簇可能被分裂。",
      },
      choices: { auto: { en: "From the data", zh: "根据数据确定" } },
    },
    minDistance: {
      label: { en: "Merge below, θc", zh: "合并阈值 θc" },
      help: { en: "Nearer centres are merged.", zh: "距离小于它的两个中心会被合并。" },
      choices: { auto: { en: "From the data", zh: "根据数据确定" } },
    },
    minClusterSize: {
      label: { en: "Fewest rows, θn", zh: "最少样本数 θn" },
      help: { en: "A smaller cluster is dropped.", zh: "样本更少的簇会被舍弃。" },
    },
    maxMerges: {
      label: { en: "Merges in a round", zh: "每轮最多合并" },
      help: { en: "How many pairs may merge at once.", zh: "一轮中最多合并多少对。" },
    },
  },
};

export const kModes: AlgorithmText<"k-modes"> = {
  name: { en: "k-modes", zh: "k 众数" },
  family: "partitioning",
  summary: {
    en: "k-means for categories: it counts mismatches, and takes modes.",
    zh: "适用于类别特征的 k 均值：以不匹配的个数为距离，以众数为中心。",
  },
  parameters: {
    ...starts,
    nInit,
  },
};

export const kPrototypes: AlgorithmText<"k-prototypes"> = {
  name: { en: "k-prototypes", zh: "k 原型" },
  family: "partitioning",
  summary: {
    en: "For mixed tables: means for the numbers, and modes for the categories.",
    zh: "适用于混合特征：数值取均值，类别取众数。",
  },
  parameters: {
    ...starts,
    nInit,
    gamma: {
      label: { en: "Cost of a mismatch, γ", zh: "不匹配的代价 γ" },
      help: { en: "Higher lets the categories count for more.", zh: "越大，类别特征越有分量。" },
      choices: { auto: { en: "Half the mean variance", zh: "平均方差的一半" } },
    },
  },
};

export const kMedoids: AlgorithmText<"k-medoids"> = {
  name: { en: "k-medoids (PAM)", zh: "k 中心点（PAM）" },
  family: "partitioning",
  summary: {
    en: "Uses real rows as centres, and swaps them while the total distance falls.",
    zh: "以真实的样本为中心，只要总距离还能减小就不断替换。",
  },
  parameters: {
    ...starts,
    ...metrics,
    init: {
      label: { en: "Starting medoids", zh: "初始中心点" },
      help: {
        en: "Building adds the most useful row each time.",
        zh: "贪心构建每次加入最有用的样本。",
      },
      choices: {
        build: { en: "Built one by one", zh: "贪心构建" },
        random: { en: "Random rows", zh: "随机样本" },
      },
    },
    medoids: {
      label: { en: "Start from the rows", zh: "指定初始中心点" },
      help: { en: "Their numbers, such as 1, 4.", zh: "填写行号，如 1, 4。" },
      none: { en: "not given", zh: "不指定" },
    },
  },
};
