import type { Phrase } from "goldpan";

import type { Testing } from "../../state/scoring.js";

export const MEASURE_NAMES = {
  accuracy: { en: "Accuracy", zh: "准确率" },
  error: { en: "Error", zh: "错误率" },
  kappa: { en: "Kappa", zh: "κ 系数" },
  precision: { en: "Precision", zh: "精确率" },
  recall: { en: "Recall (sensitivity)", zh: "召回率（灵敏度）" },
  specificity: { en: "Specificity", zh: "特异度" },
  falsePositiveRate: { en: "False-positive rate", zh: "假正率" },
  f1: { en: "F1", zh: "F1" },
  fBeta: { en: "Fβ", zh: "Fβ" },
  auc: { en: "AUC", zh: "AUC" },
  averagePrecision: { en: "Average precision", zh: "平均精确率" },
  totalCost: { en: "Total cost", zh: "总代价" },
  rmse: { en: "RMSE", zh: "RMSE" },
  mae: { en: "MAE", zh: "MAE" },
  r2: { en: "R²", zh: "R²" },
};

export const METHOD_TEXTS: Record<Testing["method"], { name: Phrase; help: Phrase }> = {
  "k-fold": {
    name: { en: "Cross-validation", zh: "交叉验证" },
    help: {
      en: "Each fold is tested in turn, by a model of all the others.",
      zh: "每一折轮流作测试集，其余各折作训练集。",
    },
  },
  holdout: {
    name: { en: "Holdout", zh: "留出法" },
    help: {
      en: "One model, tested on rows that were set aside. A validation part is for choosing its settings.",
      zh: "只训练一个模型，用留出的样本测试。验证集用来选择参数。",
    },
  },
  subsampling: {
    name: { en: "Repeated holdout", zh: "多次随机留出" },
    help: {
      en: "A holdout, many times over, with other rows each time.",
      zh: "重复多次留出法，每次重新随机划分。",
    },
  },
  "leave-one-out": {
    name: { en: "Leave one out", zh: "留一法" },
    help: {
      en: "Each row is tested by a model of all the others.",
      zh: "每个样本都由其余全部样本训练出的模型来测试。",
    },
  },
  bootstrap: {
    name: { en: ".632 bootstrap", zh: ".632 自助法" },
    help: {
      en: "Each model learns from rows drawn with replacement, and is tested on those never drawn.",
      zh: "每个模型用有放回抽取的样本训练，用未被抽到的样本测试。",
    },
  },
  "test-table": {
    name: { en: "A separate test file", zh: "单独的测试文件" },
    help: {
      en: "One model of the whole table, tested on another with the same columns.",
      zh: "用整张表训练，用列名相同的另一张表测试。",
    },
  },
};

export const scoreTexts = {
  method: { en: "Test by", zh: "评估方法" },
  folds: { en: "Folds", zh: "折数" },
  ownFolds: { en: "Or each row's fold", zh: "或指定每行所在的折" },
  atRandom: { en: "at random", zh: "随机" },
  repeats: { en: "Repeats", zh: "重复次数" },
  testFraction: { en: "Test share", zh: "测试集比例" },
  validationFraction: { en: "Validation share", zh: "验证集比例" },
  stratify: { en: "Keep the classes' proportions", zh: "分层（保持类别比例）" },
  openTestFile: { en: "Open the test file…", zh: "打开测试文件…" },
  needsTestFile: {
    en: "Open a test file to see the scores.",
    zh: "请打开测试文件以查看评估结果。",
  },

  tested: {
    accuracy: { en: "Test accuracy", zh: "测试准确率" },
    rmse: { en: "Test RMSE", zh: "测试 RMSE" },
  },
  blended: {
    accuracy: { en: ".632 accuracy", zh: ".632 准确率" },
    rmse: { en: ".632 RMSE", zh: ".632 RMSE" },
  },
  interval: (range: string): Phrase => ({
    en: `(95 % interval ${range})`,
    zh: `（95% 置信区间 ${range}）`,
  }),
  onValidation: (value: string): Phrase => ({
    en: `On the validation part: ${value}.`,
    zh: `验证集上：${value}。`,
  }),
  blendHelp: {
    en: "The second term is from the training rows, which flatters a model that memorises. All below is from the rows never drawn.",
    zh: "第二项来自训练样本，会高估只会死记硬背的模型。以下各项都只来自未被抽到的样本。",
  },
  someFeatures: (used: number, count: number): Phrase => ({
    en: `From ${used} of the ${count} features. If the axes were chosen by looking at every row, this is a little optimistic.`,
    zh: `只用了 ${count} 个特征中的 ${used} 个。若坐标轴是看过全部样本后选的，这个结果会略偏乐观。`,
  }),
  baseline: (name: string, share: string): Phrase => ({
    en: `Always answering ${name} would be right for ${share}.`,
    zh: `总是回答“${name}”也能有 ${share} 的准确率。`,
  }),
  leaveOut: { en: "Leave it out", zh: "不用这一列" },
  meanCost: { en: "Mean cost", zh: "平均代价" },
  formulaHint: { en: "Click a measure for its formula.", zh: "点击指标名称可查看计算公式。" },

  actual: { en: "Actual", zh: "真实" },
  predicted: { en: "Predicted", zh: "预测" },
  cell: (actual: string, predicted: string): Phrase => ({
    en: `${actual} taken for ${predicted}`,
    zh: `${actual} 被预测为 ${predicted}`,
  }),
  firstClasses: (count: number): Phrase => ({
    en: `These are the first ${count} classes.`,
    zh: `只显示前 ${count} 个类别。`,
  }),
  class: { en: "Class", zh: "类别" },
  measure: { en: "Measure", zh: "指标" },
  undefined: { en: "undefined", zh: "无定义" },
  recall: { en: "Recall", zh: "召回率" },
  rightOverAll: { en: "right / all", zh: "正确数 / 总数" },
  wrongOverAll: { en: "wrong / all", zh: "错误数 / 总数" },
  scope: { en: "Rates of", zh: "统计对象" },
  againstRest: (name: string): Phrase => ({
    en: `${name} against the rest`,
    zh: `“${name}”对其余类别`,
  }),
  macro: { en: "Macro: the mean of the classes' rates", zh: "宏平均：各类别指标的均值" },
  micro: { en: "Micro: from their counts added up", zh: "微平均：各类别计数相加后计算" },
  beta: { en: "β: how much more recall matters", zh: "β：召回率的相对重要程度" },

  curves: {
    roc: { en: "ROC curve", zh: "ROC 曲线" },
    precision: { en: "Precision-recall curve", zh: "精确率-召回率曲线" },
  },
  truePositiveRate: { en: "True-positive rate", zh: "真正率" },
  curveStep: { en: "Step of the curve", zh: "曲线的步骤" },
  curveMove: (hits: number, alarms: number): Phrase => {
    if (hits === 0)
      return {
        en: `The threshold passes ${alarms} negative, so the curve goes right.`,
        zh: `阈值越过 ${alarms} 个负例，曲线向右走。`,
      };
    if (alarms === 0)
      return {
        en: `The threshold passes ${hits} positive, so the curve goes up.`,
        zh: `阈值越过 ${hits} 个正例，曲线向上走。`,
      };
    return {
      en: `${hits} positive and ${alarms} negative have the same score, so the curve goes diagonally.`,
      zh: `${hits} 个正例和 ${alarms} 个负例的分数相同，曲线沿斜线走。`,
    };
  },
  curvesHelp: {
    en: "Drag the dot or the threshold, and the matrix and the regions follow. Play builds the curves row by row. They pool the scores of every split's model, so one that ignores the features can fall below chance.",
    zh: "拖动圆点或阈值，混淆矩阵和决策区域会随之变化。点击播放可逐行画出曲线。曲线汇总了各次划分的模型给出的分数，因此不看特征的模型可能低于随机水平。",
  },
  row: { en: "Row", zh: "行" },
  score: { en: "Score", zh: "分数" },

  bands: {
    en: "Each band is a split, with the table's rows from left to right. Coloured rows are tested; dark grey ones validate.",
    zh: "每一条代表一次划分，从左到右是表中各行。彩色的行用于测试，深灰色的用于验证。",
  },
  split: { en: "Split", zh: "划分" },
  trainedOn: { en: "Trained on", zh: "训练样本数" },
  testedOn: { en: "Tested on", zh: "测试样本数" },
  testRows: { en: "Test rows", zh: "测试行" },
  firstSplits: (shown: number, count: string): Phrase => ({
    en: `These are the first ${shown} of ${count}.`,
    zh: `共 ${count} 次，只显示前 ${shown} 次。`,
  }),

  typed: { en: "Type", zh: "输入" },
  typedKinds: {
    "by-hand": { en: "A confusion matrix", zh: "混淆矩阵" },
    "by-hand-curves": { en: "Scores and labels", zh: "分数和标签" },
  },
  classCount: { en: "Classes", zh: "类别数" },
  badCounts: { en: "Counts cannot be negative, or all 0.", zh: "计数不能为负，也不能全为 0。" },
  noScores: {
    en: "Type a score and a label on each line, such as 0.8 +",
    zh: "每行输入一个分数和一个标签，例如 0.8 +",
  },
  badScore: (line: number): Phrase => ({
    en: `Line ${line} needs a score and a label: + or −, 1 or 0, P or N, yes or no.`,
    zh: `第 ${line} 行需要一个分数和一个标签：+ 或 −、1 或 0、P 或 N、是或否。`,
  }),
};
