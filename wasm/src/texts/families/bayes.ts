import type { AlgorithmText } from "../algorithm-text.js";

const alpha = {
  label: { en: "Smoothing, α", zh: "平滑参数 α" },
  help: { en: "It is added to every count.", zh: "加到每个计数上。" },
};

const fitPrior = {
  label: { en: "Learn the priors", zh: "估计先验概率" },
  help: { en: "Otherwise the classes start equal.", zh: "否则各类别的先验相等。" },
};

export const naiveBayes: AlgorithmText<"naive-bayes"> = {
  name: { en: "Naive Bayes", zh: "朴素贝叶斯" },
  family: "bayes",
  summary: {
    en: "Multiplies each class’s prior by the chance of each value in it.",
    zh: "把类别的先验概率与各特征取值的条件概率相乘。",
  },
  parameters: {
    smoothing: {
      label: { en: "Smoothing", zh: "平滑" },
      help: {
        en: "Keeps one unseen value from ruling a class out.",
        zh: "避免某个没见过的取值使概率变成 0。",
      },
      choices: {
        none: { en: "None", zh: "不平滑" },
        laplace: { en: "Laplace", zh: "拉普拉斯修正" },
        "m-estimate": { en: "m-estimate", zh: "m 估计" },
      },
    },
    alpha,
    m: {
      label: { en: "Equivalent sample size, m", zh: "等价样本大小 m" },
      help: { en: "How many rows the guess p is worth.", zh: "先验估计 p 相当于多少个样本。" },
    },
    p: {
      label: { en: "Guess, p", zh: "先验估计 p" },
      help: {
        en: "One number, or one for each class, such as 2/3, 1/3.",
        zh: "一个数，或每个类别一个，如 2/3, 1/3。",
      },
      none: { en: "1 / levels", zh: "1 / 取值个数" },
    },
    numbers: {
      label: { en: "Numbers", zh: "数值特征" },
      help: { en: "How to give a number a chance.", zh: "如何估计数值的条件概率。" },
      choices: {
        gaussian: { en: "A normal curve", zh: "正态分布" },
        binned: { en: "Bins of equal width", zh: "等宽分箱" },
      },
    },
    variance: {
      label: { en: "Variance", zh: "方差" },
      help: {
        en: "Textbooks use the first, and scikit-learn the second.",
        zh: "教材多用前者，scikit-learn 用后者。",
      },
      choices: {
        sample: { en: "Sample (n − 1)", zh: "样本方差（n − 1）" },
        population: { en: "Population (n)", zh: "总体方差（n）" },
      },
    },
    nBins: {
      label: { en: "Bins", zh: "箱数" },
      help: {
        en: "How many stretches each number is cut into.",
        zh: "把每个数值特征分成几个区间。",
      },
    },
  },
};

export const multinomial: AlgorithmText<"multinomial-nb"> = {
  name: { en: "Multinomial naive Bayes", zh: "多项式朴素贝叶斯" },
  family: "bayes",
  summary: {
    en: "Treats a row as words drawn from its class’s own vocabulary.",
    zh: "把样本看作按所属类别的词频抽出的一串词。",
  },
  parameters: {
    alpha,
    fitPrior,
  },
};

export const bernoulli: AlgorithmText<"bernoulli-nb"> = {
  name: { en: "Bernoulli naive Bayes", zh: "伯努利朴素贝叶斯" },
  family: "bayes",
  summary: {
    en: "Asks only whether each word or feature is present.",
    zh: "只看每个词或特征是否出现。",
  },
  parameters: {
    alpha,
    fitPrior,
    binarize: {
      label: { en: "Present above", zh: "出现的阈值" },
      help: { en: "A value above this counts as present.", zh: "大于这个值就算出现。" },
      choices: { auto: { en: "0, or the mean if never 0", zh: "0；从不为 0 时取均值" } },
    },
  },
};

export const complement: AlgorithmText<"complement-nb"> = {
  name: { en: "Complement naive Bayes", zh: "补集朴素贝叶斯" },
  family: "bayes",
  summary: {
    en: "Picks the class whose rivals’ words fit the row worst.",
    zh: "选出其余类别的词频与样本最不相符的那个类别。",
  },
  parameters: {
    alpha,
  },
};
