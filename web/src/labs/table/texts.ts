import type { Phrase } from "goldpan";

import { formatCount } from "../../texts/format.js";

export const tableTexts = {
  data: { en: "Data", zh: "数据" },
  tables: { en: "Tables", zh: "数据集" },
  shapes: { en: "Generated shapes", zh: "生成的形状" },
  own: { en: "Yours", zh: "我的数据" },
  edited: (name: string): Phrase => ({ en: `${name} (edited)`, zh: `${name}（已修改）` }),
  size: { en: "Points", zh: "点数" },
  noise: { en: "Noise", zh: "噪声" },
  x: { en: "x", zh: "横轴" },
  y: { en: "y", zh: "纵轴" },
  target: { en: "Class", zh: "类别" },
  numericTarget: { en: "Target", zh: "目标" },
  noTarget: { en: "None", zh: "无" },
  features: { en: "Learn from", zh: "使用的特征" },
  oneFeature: { en: "One feature: a curve", zh: "一个特征：曲线" },
  twoFeatures: { en: "Two features: a surface", zh: "两个特征：曲面" },
  components: (count: number): Phrase => ({
    en: `All ${count}, on principal components`,
    zh: `全部 ${count} 个，按主成分显示`,
  }),
  chooseFeatures: { en: "Choose the features", zh: "选择特征" },
  shownFeatures: { en: "The two on the axes", zh: "坐标轴上的两个" },
  allFeatures: (count: number): Phrase => ({
    en: `All ${count} features`,
    zh: `全部 ${count} 个特征`,
  }),

  algorithm: { en: "Algorithm", zh: "算法" },
  more: { en: "More", zh: "更多" },
  unlimited: { en: "none", zh: "不限" },
  aNumber: { en: "A number", zh: "指定数值" },
  amount: { integer: { en: "How many", zh: "数值" }, real: { en: "Value", zh: "数值" } },
  givenPoints: { en: "Placed by hand", zh: "手动放置" },
  seed: { en: "Random seed", zh: "随机种子" },
  seedHelp: { en: "The same seed gives the same draws.", zh: "种子相同，随机结果就相同。" },
  scale: { en: "Scaling", zh: "特征缩放" },
  scaleHelp: {
    en: "Keeps a feature with large numbers from ruling the rest.",
    zh: "避免数值大的特征压过其他特征。",
  },
  scales: {
    none: { en: "None", zh: "不缩放" },
    standard: { en: "Standardised", zh: "标准化" },
    "min-max": { en: "From 0 to 1", zh: "归一化到 0–1" },
  },
  impute: { en: "Missing cells", zh: "缺失值处理" },
  imputeHelp: {
    en: "A category's gap takes its most common value.",
    zh: "类别特征的缺失值用众数填补。",
  },
  imputations: {
    auto: { en: "The algorithm's own way", zh: "由算法自行处理" },
    mean: { en: "Fill with the mean", zh: "用均值填补" },
    median: { en: "Fill with the median", zh: "用中位数填补" },
    drop: { en: "Do not learn from those rows", zh: "训练时忽略这些行" },
  },
  binning: { en: "Binning", zh: "分箱" },
  binningHelp: { en: "Cuts each number into categories.", zh: "把每个数值特征离散化为几个区间。" },
  binnings: {
    none: { en: "None", zh: "不分箱" },
    "equal-width": { en: "Equal width", zh: "等宽" },
    "equal-frequency": { en: "Equal frequency", zh: "等频" },
  },
  bins: { en: "Bins", zh: "箱数" },
  roleOf: (column: string): Phrase => ({ en: `Role of ${column}`, zh: `${column}的用途` }),
  roles: {
    feature: { en: "Feature", zh: "特征" },
    target: { en: "Target", zh: "目标" },
    unused: { en: "Left out", zh: "不使用" },
  },
  byModel: { en: "by model", zh: "因模型而异" },
  automatic: (choice: string): Phrase => ({
    en: `Automatic: ${choice.toLowerCase()}`,
    zh: `自动：${choice}`,
  }),

  tools: {
    move: { en: "Move", zh: "移动" },
    paint: { en: "Paint", zh: "添加" },
    erase: { en: "Erase", zh: "擦除" },
    ask: { en: "Ask", zh: "询问" },
    center: { en: "Centres", zh: "放置中心" },
  },
  paintWith: (name: string): Phrase => ({ en: `Paint ${name}`, zh: `添加${name}的点` }),
  newClass: { en: "Paint a new class", zh: "添加新的类别" },
  plot: (x: string, y: string): Phrase => ({
    en: `Plot of ${y} against ${x}. Arrow keys move the cursor, and Enter uses the tool.`,
    zh: `${x}与${y}的散点图。用方向键移动光标，按回车键使用工具。`,
  }),
  hiddenRows: (count: number): Phrase => ({
    en: `${formatCount(count)} ${count === 1 ? "row is" : "rows are"} not drawn, for a missing value.`,
    zh: `${formatCount(count)} 行因缺失值未画出。`,
  }),
  row: { en: "Row", zh: "行" },
};
