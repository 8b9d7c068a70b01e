import type { Phrase } from "goldpan";

export const compareTexts = {
  task: { en: "Compare", zh: "比较" },
  tasks: {
    classify: { en: "Compare classifiers", zh: "比较分类器" },
    regress: { en: "Compare regressors", zh: "比较回归模型" },
  },
  baselines: {
    classify: { en: "Baseline: majority", zh: "基线：多数类" },
    costs: { en: "Baseline: cheapest class", zh: "基线：代价最小的类别" },
    regress: { en: "Baseline: mean", zh: "基线：均值" },
  },
  baselineHelp: {
    en: "The baseline looks at no feature. A model that does not beat it has learnt nothing.",
    zh: "基线不看任何特征。胜不过它的模型等于什么也没学到。",
  },
  add: { en: "Add a model", zh: "添加模型" },
  bringIn: (lab: Phrase): Phrase => ({
    en: `Add the one in ${lab.en}`,
    zh: `添加“${lab.zh}”中的模型`,
  }),
  remove: { en: "Remove this one", zh: "移除此模型" },
  numbered: (number: number): Phrase => ({ en: `Model ${number}`, zh: `模型 ${number}` }),

  model: { en: "Model", zh: "模型" },
  p: { en: "p", zh: "p 值" },
  averagePrecision: { en: "AP", zh: "AP" },
  best: { en: "best", zh: "最佳" },
  fitTime: { en: "Fit, ms", zh: "训练 ms" },
  predictTime: { en: "Predict, ms", zh: "预测 ms" },
  size: { en: "Size, kB", zh: "大小 kB" },

  pictures: { en: "The pictures are of models of every row.", zh: "小图中的模型用全部样本训练。" },
  slices: {
    en: "The pictures are slices through models of every row, with the other features at their medians or modes.",
    zh: "小图是用全部样本训练的模型的切面，其余特征固定在中位数或众数。",
  },
  errorPictures: {
    en: "The pictures have the test rows' predictions against their true values.",
    zh: "小图的纵轴是测试样本的预测值，横轴是真实值。",
  },
  footer: (method: Phrase): Phrase => ({
    en: `${method.en}, with the same rows for every model. Bars are 95 % intervals. A bold p, under 0.05, says that the best really has less error, or less cost if you gave costs. F1 and AUC are the positive class's, or macro means of many.`,
    zh: `${method.zh}，各模型的划分相同。横线是 95% 置信区间。p 值小于 0.05（加粗）表示最佳模型的误差（给定代价时为代价）确实更小。F1 和 AUC 针对正类，多类时取宏平均。`,
  }),

  isBest: {
    en: "It has the least error, or cost. Pick another model to test it against this one.",
    zh: "它的误差（或代价）最小。选择另一个模型，即可检验两者的差异。",
  },
  isWorse: (leader: string): Phrase => ({
    en: `It is worse than ${leader} by more than chance would explain.`,
    zh: `它比“${leader}”差，而且差距不像是偶然的。`,
  }),
  isClose: (leader: string): Phrase => ({
    en: `Its difference from ${leader} could be chance.`,
    zh: `它与“${leader}”的差距可能只是偶然。`,
  }),
  testHelp: {
    en: "A corrected paired t-test. Each d is one split's difference in error or cost, and r, test rows over training rows, allows for the training sets' overlap. Of many such tests, one may pass by luck.",
    zh: "修正的配对 t 检验。每个 d 是一次划分上两者的误差（或代价）之差；r 是测试样本数与训练样本数之比，用来修正各训练集的重叠。检验做得多了，难免有个别碰巧显著。",
  },
  singleTestHelp: {
    en: "A paired t-test. With one split, each d is one test row's difference in error.",
    zh: "配对 t 检验。只有一次划分时，每个 d 是一个测试样本上两者的误差之差。",
  },
  curvesHelp: {
    en: "Each dot is where that model decides now. The dashed lines are chance. AP is average precision.",
    zh: "圆点是各模型当前的决策位置，虚线是随机猜测的水平。AP 是平均精确率。",
  },
};
