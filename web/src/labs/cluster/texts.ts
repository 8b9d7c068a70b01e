import type { Phrase } from "goldpan";

export const clusterTexts = {
  cluster: { en: "Cluster", zh: "簇" },
  clusterName: (label: number): Phrase => ({ en: `Cluster ${label + 1}`, zh: `簇 ${label + 1}` }),
  clusterCount: (count: number): Phrase => ({
    en: `${count} ${count === 1 ? "cluster" : "clusters"}`,
    zh: `${count} 个簇`,
  }),
  size: { en: "Rows", zh: "样本数" },
  shownOnly: { en: "Clustered on the features shown.", zh: "按图中的特征聚类。" },
  projected: (count: number): Phrase => ({
    en: `Clustered on ${count} features and shown on two, so clusters may seem to overlap.`,
    zh: `按 ${count} 个特征聚类，图中只显示其中两个，因此各簇看起来可能重叠。`,
  }),
  squaredError: { en: "Squared error", zh: "误差平方和" },
  dendrogram: {
    en: "Dendrogram. The up and down keys move the cut.",
    zh: "树状图。用上下方向键移动切割线。",
  },
  height: { en: "distance", zh: "距离" },
  cutHint: {
    en: "Drag the dashed line to cut elsewhere. Point at a branch to see its rows.",
    zh: "拖动虚线可改变切割位置。指向分支可查看它的样本。",
  },
};
