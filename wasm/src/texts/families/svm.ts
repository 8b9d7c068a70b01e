import type { AlgorithmText } from "../algorithm-text.js";
import { cost, maxIter, tol } from "./linear.js";

const shared = {
  C: cost,
  maxIter,
  tol,
  classWeight: {
    label: { en: "Class weights", zh: "类别权重" },
    help: {
      en: "One number for each class, or “balanced”.",
      zh: "每个类别一个数，或填 balanced 自动平衡。",
    },
    choices: { balanced: { en: "Balanced", zh: "自动平衡" } },
    none: { en: "equal", zh: "相等" },
  },
};

const epsilon = {
  label: { en: "Half width of the tube, ε", zh: "间隔带半宽 ε" },
  help: { en: "A smaller miss costs nothing.", zh: "小于它的误差不计损失。" },
  choices: { auto: { en: "A tenth of the deviation", zh: "标准差的十分之一" } },
};

const kernels = {
  ...shared,
  kernel: {
    label: { en: "Kernel", zh: "核函数" },
    help: { en: "How alike two rows are.", zh: "衡量两个样本的相似程度。" },
    choices: {
      linear: { en: "Linear", zh: "线性核" },
      poly: { en: "Polynomial", zh: "多项式核" },
      rbf: { en: "Gaussian (RBF)", zh: "高斯核（RBF）" },
      sigmoid: { en: "Sigmoid", zh: "Sigmoid 核" },
    },
  },
  gamma: {
    label: { en: "Kernel’s γ", zh: "核参数 γ" },
    help: { en: "Higher bends the model more.", zh: "越大，模型越曲折。" },
    choices: {
      scale: { en: "From the variance", zh: "根据方差确定" },
      auto: { en: "1 / features", zh: "1 / 特征数" },
    },
  },
  degree: {
    label: { en: "Degree", zh: "多项式次数" },
    help: { en: "The power that the kernel is raised to.", zh: "核函数的幂次。" },
  },
  coef0: {
    label: { en: "Constant, r", zh: "常数项 r" },
    help: { en: "It is added to γ x·z.", zh: "加到 γ x·z 上。" },
  },
  multiclass: {
    label: { en: "Many classes", zh: "多分类策略" },
    help: { en: "Each machine tells only two sides apart.", zh: "每个支持向量机只能区分两类。" },
    choices: {
      "one-vs-one": { en: "One against one", zh: "一对一" },
      "one-vs-rest": { en: "One against the rest", zh: "一对其余" },
    },
  },
  shrinking: {
    label: { en: "Shrinking", zh: "收缩" },
    help: {
      en: "Sets settled rows aside for a while, to go faster.",
      zh: "暂时搁置已稳定的样本以加快速度。",
    },
  },
};

export const svm: AlgorithmText<"svm"> = {
  name: { en: "Support vector machine", zh: "支持向量机" },
  family: "svm",
  summary: {
    en: "Finds the widest margin, or in regression the flattest tube.",
    zh: "寻找最宽的间隔；回归时寻找最平的间隔带。",
  },
  parameters: {
    ...kernels,
    epsilon,
    margin: {
      label: { en: "Margin", zh: "间隔" },
      help: { en: "A hard one lets no row inside.", zh: "硬间隔不允许任何样本落入其中。" },
      choices: { soft: { en: "Soft", zh: "软间隔" }, hard: { en: "Hard", zh: "硬间隔" } },
    },
  },
};

export const nuSvm: AlgorithmText<"nu-svm"> = {
  name: { en: "ν-SVM", zh: "ν-支持向量机" },
  family: "svm",
  summary: {
    en: "A support vector machine that is told what share of the rows to rest on.",
    zh: "直接指定支持向量所占比例的支持向量机。",
  },
  parameters: {
    ...kernels,
    nu: {
      label: { en: "Share, ν", zh: "比例 ν" },
      help: {
        en: "At least this share are support vectors, and at most this share have slack.",
        zh: "支持向量至少占这个比例，有松弛的样本至多占这个比例。",
      },
    },
  },
};

export const linearSvm: AlgorithmText<"linear-svm"> = {
  name: { en: "Linear SVM", zh: "线性支持向量机" },
  family: "svm",
  summary: {
    en: "A linear machine, by a solver that suits long tables.",
    zh: "线性核的支持向量机，求解方法适合大量样本。",
  },
  parameters: {
    ...shared,
    epsilon,
    loss: {
      label: { en: "Loss", zh: "损失函数" },
      help: { en: "What a row’s slack costs.", zh: "样本的松弛量如何计入损失。" },
      choices: {
        hinge: { en: "Hinge", zh: "合页损失" },
        squared_hinge: { en: "Squared hinge", zh: "平方合页损失" },
        epsilon_insensitive: { en: "Beyond ε", zh: "ε 不敏感损失" },
        squared_epsilon_insensitive: { en: "Beyond ε, squared", zh: "平方 ε 不敏感损失" },
      },
    },
  },
};
