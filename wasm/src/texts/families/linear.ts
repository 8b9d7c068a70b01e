import type { AlgorithmText } from "../algorithm-text.js";

export const maxIter = {
  label: { en: "Most iterations", zh: "最大迭代次数" },
  help: { en: "It stops here even if it has not settled.", zh: "即使尚未收敛，到这里也停止。" },
  choices: { auto: { en: "By the table’s size", zh: "根据数据量确定" } },
};

export const tol = {
  label: { en: "Tolerance", zh: "容差" },
  help: { en: "It has settled once it is this near the best.", zh: "与最优解相差这么小就算收敛。" },
};

export const cost = {
  label: { en: "Cost of errors, C", zh: "惩罚系数 C" },
  help: { en: "Higher fits the training rows more closely.", zh: "越大越贴合训练样本。" },
  choices: { auto: { en: "The target’s deviation", zh: "目标值的标准差" } },
};

const degree = {
  label: { en: "Degree", zh: "多项式次数" },
  help: {
    en: "Above 1, products of the features join them.",
    zh: "大于 1 时，加入各特征的乘积项。",
  },
};

export const majority: AlgorithmText<"majority"> = {
  name: { en: "Majority class", zh: "多数类" },
  family: "linear",
  summary: {
    en: "Always predicts the commonest class: the score to beat.",
    zh: "总是预测最常见的类别，可作为比较的基准。",
  },
  parameters: {},
};

export const linearRegression: AlgorithmText<"linear-regression"> = {
  name: { en: "Linear regression", zh: "线性回归" },
  family: "linear",
  summary: {
    en: "Finds the weights with the least squared error.",
    zh: "求出使平方误差最小的权重。",
  },
  parameters: {
    degree,
  },
};

export const ridge: AlgorithmText<"ridge"> = {
  name: { en: "Ridge regression", zh: "岭回归" },
  family: "linear",
  summary: {
    en: "Least squares, with a charge on large weights.",
    zh: "在最小二乘的基础上惩罚过大的权重。",
  },
  parameters: {
    alphas: {
      label: { en: "Choose α among", zh: "α 的候选值" },
      help: {
        en: "Leave-one-out picks one from a list such as 0.1, 1, 10.",
        zh: "用留一法从中挑选，如 0.1, 1, 10。",
      },
      none: { en: "no choice", zh: "不挑选" },
    },
    alpha: {
      label: { en: "Penalty, α", zh: "惩罚系数 α" },
      help: { en: "Higher gives smaller weights.", zh: "越大，权重越小。" },
    },
    degree,
  },
};

export const logisticRegression: AlgorithmText<"logistic-regression"> = {
  name: { en: "Logistic regression", zh: "逻辑回归" },
  family: "linear",
  summary: {
    en: "Turns a weighted sum of the features into probabilities.",
    zh: "把特征的加权和转换为概率。",
  },
  parameters: {
    C: cost,
    maxIter,
    tol,
  },
};
