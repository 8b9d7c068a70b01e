import type { AlgorithmText } from "../algorithm-text.js";
import { metrics } from "./metrics.js";

const shared = {
  ...metrics,
  eps: {
    label: { en: "Radius, ε", zh: "邻域半径 ε" },
    help: {
      en: "Rows this near are neighbours, after any scaling.",
      zh: "缩放后距离不超过它的样本互为邻居。",
    },
    choices: { auto: { en: "At the k-distance knee", zh: "取 k 距离曲线的拐点" } },
  },
  minSamples: {
    label: { en: "Fewest rows, MinPts", zh: "最少点数 MinPts" },
    help: {
      en: "A core row has so many neighbours, itself included.",
      zh: "核心点的邻域内至少有这么多样本（含自身）。",
    },
  },
};

export const dbscan: AlgorithmText<"dbscan"> = {
  name: { en: "DBSCAN", zh: "DBSCAN" },
  family: "density",
  summary: {
    en: "Grows clusters from the rows that have many neighbours. The rest is noise.",
    zh: "从邻居足够多的样本出发扩展出簇，其余为噪声。",
  },
  parameters: {
    ...shared,
  },
};

export const optics: AlgorithmText<"optics"> = {
  name: { en: "OPTICS", zh: "OPTICS" },
  family: "density",
  summary: {
    en: "Orders the rows so that clusters of any density show as valleys.",
    zh: "给样本排序，使各种密度的簇都呈现为山谷。",
  },
  parameters: {
    ...shared,
    clusterMethod: {
      label: { en: "Find clusters", zh: "提取簇的方法" },
      help: { en: "How to read the reachability plot.", zh: "如何从可达距离图得到簇。" },
      choices: {
        dbscan: { en: "Below a line", zh: "水平线以下" },
        xi: { en: "Between steep walls (ξ)", zh: "陡坡之间（ξ）" },
      },
    },
    xi: {
      label: { en: "Steepness, ξ", zh: "陡度 ξ" },
      help: {
        en: "A wall falls or rises by at least this share.",
        zh: "可达距离至少变化这个比例才算陡坡。",
      },
    },
    minClusterSize: {
      label: { en: "Smallest cluster", zh: "簇的最少样本数" },
      help: { en: "A narrower valley is no cluster.", zh: "更窄的山谷不算作簇。" },
      choices: { auto: { en: "As MinPts", zh: "与 MinPts 相同" } },
    },
    maxEps: {
      label: { en: "Largest radius", zh: "最大半径" },
      help: { en: "Rows further apart never reach each other.", zh: "相距更远的样本互不可达。" },
    },
  },
};

export const denclue: AlgorithmText<"denclue"> = {
  name: { en: "DENCLUE", zh: "DENCLUE" },
  family: "density",
  summary: {
    en: "Lets each row climb a smooth density to its peak.",
    zh: "让每个样本沿平滑的密度函数爬到峰顶。",
  },
  parameters: {
    bandwidth: {
      label: { en: "Bandwidth, σ", zh: "带宽 σ" },
      help: { en: "A wider kernel gives fewer peaks.", zh: "带宽越大，峰越少。" },
      choices: { auto: { en: "From the data", zh: "根据数据确定" } },
    },
    minDensity: {
      label: { en: "Least density, ξ", zh: "密度阈值 ξ" },
      help: {
        en: "A lower peak is noise, and a higher pass joins two peaks.",
        zh: "低于它的峰是噪声，高于它的通路连接两个峰。",
      },
      choices: { auto: { en: "Half the rows' mean", zh: "样本平均密度的一半" } },
    },
  },
};

export const meanShift: AlgorithmText<"mean-shift"> = {
  name: { en: "Mean shift", zh: "均值漂移" },
  family: "density",
  summary: {
    en: "Moves a window from each row to the mean of what it holds, up to a peak.",
    zh: "把窗口从每个样本出发不断移到窗口内的均值处，直到密度峰。",
  },
  parameters: {
    bandwidth: {
      label: { en: "Window's radius", zh: "窗口半径" },
      help: { en: "A wider window gives fewer clusters.", zh: "窗口越大，簇越少。" },
      choices: { auto: { en: "Holds 30% of the rows", zh: "约含 30% 的样本" } },
    },
    maxIter: {
      label: { en: "Most rounds", zh: "最大轮数" },
      help: {
        en: "It stops here even if windows still move.",
        zh: "即使仍有窗口在移动，到此也会停止。",
      },
    },
  },
};

export const sting: AlgorithmText<"sting"> = {
  name: { en: "STING grid", zh: "STING 网格聚类" },
  family: "density",
  summary: {
    en: "Sums the rows up in ever finer cells, and keeps the dense ones.",
    zh: "用逐层细化的网格汇总样本，保留稠密的单元。",
  },
  parameters: {
    levels: {
      label: { en: "Levels", zh: "层数" },
      help: {
        en: "Each halves the cells along every feature.",
        zh: "每一层把单元沿各特征一分为二。",
      },
      choices: { auto: { en: "From the data", zh: "根据数据确定" } },
    },
    minSamples: {
      label: { en: "Fewest rows in a cell", zh: "单元的最少样本数" },
      help: { en: "A cell with fewer is not relevant.", zh: "样本更少的单元视为不相关。" },
      choices: { auto: { en: "Half the usual number", zh: "平均数的一半" } },
    },
  },
};
