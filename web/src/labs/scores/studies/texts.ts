import type { Phrase } from "goldpan";

export const studyTexts = {
  study: { en: "Show", zh: "内容" },
  studies: {
    parameter: {
      name: { en: "Error against a parameter", zh: "误差随参数的变化" },
      help: {
        en: "Where training error falls and validation error rises, the model over-fits. Of settings that do about as well, take the simplest. The least error here is optimistic, as it was chosen for being least; the grid gives an honest one.",
        zh: "训练误差下降而验证误差上升，就是过拟合。效果相近时应选最简单的设置。这里的最小误差是挑出来的，会偏乐观；网格搜索给出的才是无偏的结果。",
      },
    },
    grid: {
      name: { en: "Grid search", zh: "网格搜索" },
      help: {
        en: "The test rows are set aside first. Each cell is an error by cross-validation on the rest.",
        zh: "先留出测试集；每个格子是在其余样本上交叉验证得到的误差。",
      },
    },
    learning: {
      name: { en: "Learning curve", zh: "学习曲线" },
      help: {
        en: "While the gap between the lines is wide, more rows would help. Once they meet, only another model would.",
        zh: "两条线相距较远时，增加样本会有帮助；两条线会合之后，就只能换模型了。",
      },
    },
    "bias-variance": {
      name: { en: "Bias and variance", zh: "偏差与方差" },
      help: {
        en: "From 30 models, each of a random half of the rows. Variance is how much they disagree. Noise is estimated from how each row differs from its nearest neighbour, so it is too high where rows are far apart. Bias is the rest.",
        zh: "用 30 个模型计算，每个随机使用一半样本。方差是它们之间的分歧；噪声由每个样本与其最近邻的差异估计，样本稀疏时会偏高；其余的是偏差。",
      },
    },
    damage: {
      name: { en: "Noise and missing cells", zh: "噪声与缺失值" },
      help: {
        en: "A noisy cell takes the value of a random row. Features are damaged in the test rows too; targets only in training.",
        zh: "带噪声的单元格取自随机的另一行。特征的损坏同时作用于测试样本，目标值的损坏只作用于训练样本。",
      },
    },
  },
  vary: { en: "Vary", zh: "参数" },
  second: { en: "and", zh: "以及" },
  noSecond: { en: "Nothing else", zh: "无" },
  noParameters: { en: "This algorithm has no parameter to vary.", zh: "这个算法没有可调的参数。" },
  on: { en: "on", zh: "开" },
  off: { en: "off", zh: "关" },
  validation: { en: "Validation", zh: "验证集" },
  trainingRows: { en: "Training rows", zh: "训练样本数" },
  adopt: (value: string): Phrase => ({ en: `Use the best: ${value}`, zh: `采用最优值：${value}` }),
  gridAxes: (loss: string, down: string, across: string | undefined): Phrase => ({
    en: `${loss}. Down: ${down}.${across ? ` Across: ${across}.` : ""}`,
    zh: `${loss}。纵向：${down}。${across ? `横向：${across}。` : ""}`,
  }),
  untouched: (count: string): Phrase => ({
    en: `That is the winner's score on ${count} rows that played no part in choosing it.`,
    zh: `这是最优设置在 ${count} 个未参与选择的样本上的成绩。`,
  }),
  damage: { en: "Add", zh: "加入" },
  damages: {
    "target-noise": { en: "Noise in the target", zh: "目标值噪声" },
    "feature-noise": { en: "Noise in the features", zh: "特征噪声" },
    "missing-cells": { en: "Missing cells", zh: "缺失值" },
  },
  damaged: { en: "Cells hit", zh: "受损比例" },
  part: { en: "Part", zh: "组成" },
  parts: {
    bias: { en: "Bias²", zh: "偏差²" },
    variance: { en: "Variance", zh: "方差" },
    noise: { en: "Noise", zh: "噪声" },
    error: { en: "In all", zh: "合计" },
  },
  spreadCaption: {
    en: "Twelve models, each of a random half of the rows. The more they stray from each other, the greater the variance.",
    zh: "十二个模型，每个随机使用一半样本。它们彼此相差越大，方差就越大。",
  },
};
