import type { Phrase } from "goldpan";

export const classifyTexts = {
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
  accuracy: { en: "Training accuracy", zh: "训练集准确率" },
  predicted: { en: "Predicted", zh: "预测" },
  outOfBag: { en: "Out of bag", zh: "袋外准确率" },
  views: { en: "View", zh: "视图" },
  treeHint: {
    en: "Point at the plot to see a row's path, or at a node to see its rows. Click a node to fold or unfold it.",
    zh: "指向图中任意位置可查看决策路径，指向结点可查看它的样本。点击结点可以折叠或展开。",
  },
  membersHint: {
    en: "Point at a member to see it large, or at the plot to see how they vote there.",
    zh: "指向某个成员可以放大查看，指向图中任意位置可查看它们的投票。",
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
