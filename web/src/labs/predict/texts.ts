import type { Phrase } from "goldpan";

export const predictTexts = {
  trueRegions: {
    en: "The model's true regions, fainter where it is less sure.",
    zh: "模型真实的决策区域，颜色越淡表示越不确定。",
  },
  shownOnly: {
    en: "Trained on the two features shown. Regions are fainter where the model is less sure.",
    zh: "只用图中的两个特征训练。区域颜色越淡表示模型越不确定。",
  },
  slice: (count: number): Phrase => ({
    en: `A slice through a model of ${count} features, with the others held at their medians or modes. Points lie off the slice, so their own predictions may differ.`,
    zh: `这是 ${count} 个特征的模型的一个切面，其余特征固定在中位数或众数。样本点不在切面上，其预测结果可能与所在区域不同。`,
  }),
  noTarget: {
    en: "This table has no column of classes. Choose one under Data, or go to Cluster.",
    zh: "这张表没有类别列。请在“数据”中选择一列，或转到“聚类”。",
  },
  curve: { en: "The model's curve through the rows.", zh: "模型拟合出的曲线。" },
  surface: {
    en: "The model's surface, in the same colours as the rows' own targets.",
    zh: "模型拟合出的曲面，配色与样本点的目标值相同。",
  },
  errorPlots: (count: number): Phrase => ({
    en: `A model of ${count} features, on its training rows. A perfect one would put every point on the lines.`,
    zh: `${count} 个特征的模型在训练样本上的表现。完美的模型会让所有点都落在直线上。`,
  }),
  noNumber: {
    en: "This table has no column of numbers to predict. Choose another under Data.",
    zh: "这张表没有可供预测的数值列。请在“数据”中另选一张。",
  },
  unreadable: (column: string, cell: string): Phrase => ({
    en: `“${cell}” is not a value that ${column} can have.`,
    zh: `“${cell}”不是“${column}”的有效取值。`,
  }),
  scaled: { en: "These numbers are for the scaled features.", zh: "这些数值按缩放后的特征计算。" },
  rootError: { en: "Training RMSE", zh: "训练集 RMSE" },
  squaredError: { en: "Mean squared error", zh: "均方误差" },
  probability: { en: "Probability", zh: "概率" },
  heldOutAccuracy: { en: "Held out", zh: "验证集准确率" },
  weight: { en: "Weight", zh: "权重" },
  bias: { en: "bias", zh: "偏置" },
  accuracy: { en: "Training accuracy", zh: "训练集准确率" },
  predicted: { en: "Predicted", zh: "预测" },
  outOfBag: { en: "Out-of-bag accuracy", zh: "袋外准确率" },
  outOfBagError: { en: "Out-of-bag RMSE", zh: "袋外 RMSE" },
  treeHint: {
    en: "Point at the plot to see a row's path, or at a node to see its rows. Click a node to fold or unfold it.",
    zh: "指向图中任意位置可查看决策路径，指向结点可查看它的样本。点击结点可以折叠或展开。",
  },
  membersHint: {
    en: "Point at a member to see it large, or at the plot to see their answers there.",
    zh: "指向某个成员可以放大查看，指向图中任意位置可查看它们的回答。",
  },
  aboutRow: (row: number, { en, zh }: Phrase): Phrase => ({
    en: `Row ${row + 1}: ${en}`,
    zh: `第 ${row + 1} 行：${zh}`,
  }),
  predicts: (name: string): Phrase => ({ en: `Predicts ${name}`, zh: `预测为${name}` }),
  class: { en: "Class", zh: "类别" },
  feature: { en: "Feature", zh: "特征" },
  row: { en: "Row", zh: "行" },
  rows: { en: "Rows", zh: "样本数" },
  share: { en: "Share", zh: "比例" },
  votes: { en: "Votes", zh: "票数" },
  tiedVote: {
    en: "The vote is tied, so the first class wins.",
    zh: "票数相同，取排在前面的类别。",
  },
  error: { en: "Error", zh: "错误率" },
  training: { en: "Training", zh: "训练集" },
};
