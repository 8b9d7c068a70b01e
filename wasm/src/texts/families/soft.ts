import type { AlgorithmText } from "../algorithm-text.js";
import { starts, tol } from "./centers.js";

export const fuzzyCMeans: AlgorithmText<"fuzzy-c-means"> = {
  name: { en: "Fuzzy c-means", zh: "模糊 c 均值" },
  family: "soft",
  summary: {
    en: "Shares each row among the centres, by how near they are.",
    zh: "按距离的远近，让每个样本以不同的隶属度属于各个簇。",
  },
  parameters: {
    ...starts,
    tol,
    m: {
      label: { en: "Fuzziness, m", zh: "模糊指数 m" },
      help: {
        en: "Near 1 it is k-means; higher blurs the clusters.",
        zh: "接近 1 时就是 k 均值，越大各簇越模糊。",
      },
    },
  },
};

export const gaussianMixture: AlgorithmText<"gaussian-mixture"> = {
  name: { en: "Gaussian mixture (EM)", zh: "高斯混合（EM）" },
  family: "soft",
  summary: {
    en: "Fits a blend of normal distributions, by expectation and maximisation.",
    zh: "用期望最大化算法拟合若干个正态分布的混合。",
  },
  parameters: {
    maxIter: starts.maxIter,
    nComponents: {
      label: { en: "Components", zh: "成分数" },
      help: { en: "How many normal distributions to blend.", zh: "混合多少个正态分布。" },
    },
    covarianceType: {
      label: { en: "Covariances", zh: "协方差" },
      help: { en: "What shapes the ellipses may take.", zh: "椭圆可以取什么形状。" },
      choices: {
        full: { en: "Each its own", zh: "各不相同" },
        tied: { en: "One for all", zh: "共用一个" },
        diag: { en: "Along the axes", zh: "对角" },
        spherical: { en: "Round", zh: "球形" },
      },
    },
    init: {
      ...starts.init,
      choices: { ...starts.init.choices, "k-means": { en: "From k-means", zh: "k 均值的结果" } },
    },
    initialVariance: {
      label: { en: "Starting variance", zh: "初始方差" },
      help: {
        en: "Each component starts round, with this variance.",
        zh: "各成分从具有这个方差的球形开始。",
      },
      none: { en: "auto", zh: "自动" },
    },
    tol: {
      label: { en: "Tolerance", zh: "收敛阈值" },
      help: {
        en: "It stops once a row's mean log-likelihood rises by less.",
        zh: "平均对数似然的增量小于此值时停止。",
      },
    },
  },
};
