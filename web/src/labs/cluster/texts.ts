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
  components: (count: number): Phrase => ({
    en: `Clustered on ${count} features, and shown on their first two principal components.`,
    zh: `按 ${count} 个特征聚类，图中显示的是前两个主成分。`,
  }),
  placed: {
    en: "Clustered on the given distances. The points are placed to keep those as well as a plane can.",
    zh: "按给定的距离聚类。图中各点的位置只是对这些距离的平面近似。",
  },
  needsCoordinates: {
    en: "This method needs coordinates, and the table has only distances. Choose another.",
    zh: "这种方法需要坐标，而表中只有距离。请换一种方法。",
  },
  component: (place: number, share: string): Phrase => ({
    en: `Component ${place + 1} (${share})`,
    zh: `主成分 ${place + 1}（${share}）`,
  }),
  dimension: (place: number): Phrase => ({ en: `Dimension ${place + 1}`, zh: `维度 ${place + 1}` }),
  placeCenters: {
    en: "Click to add a starting centre, or drag one.",
    zh: "点击可添加初始中心，也可以拖动它们。",
  },
  noise: { en: "Noise", zh: "噪声" },
  round: { en: "Round", zh: "轮数" },
  clusters: { en: "Clusters", zh: "簇数" },
  totalDistance: { en: "Total distance", zh: "总距离" },
  cost: { en: "Cost", zh: "总代价" },
  objective: { en: "Objective", zh: "目标函数" },
  logLikelihood: { en: "Log-likelihood", zh: "对数似然" },
  categoryUtility: { en: "Category utility", zh: "分类效用" },
  silhouette: { en: "Silhouette", zh: "轮廓系数" },
  squaredError: { en: "Squared error", zh: "误差平方和" },
  dendrogram: {
    en: "Dendrogram. The up and down keys move the cut.",
    zh: "树状图。用上下方向键移动切割线。",
  },
  height: { en: "distance", zh: "距离" },
  diameter: { en: "diameter", zh: "直径" },
  cutHint: {
    en: "Drag the dashed line to cut elsewhere. Point at a branch to see its rows.",
    zh: "拖动虚线可改变切割位置。指向分支可查看它的样本。",
  },
};
