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
  pointHint: {
    en: "Point at the plot to see a row's path, or at a node to see its rows.",
    zh: "指向图中任意位置可查看决策路径，指向结点可查看它的样本。",
  },
  tree: { en: "The decision tree", zh: "决策树" },
  yes: { en: "yes", zh: "是" },
  no: { en: "no", zh: "否" },
};
