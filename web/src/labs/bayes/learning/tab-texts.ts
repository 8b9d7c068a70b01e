import type { Phrase } from "goldpan";

import { listed } from "../notation.js";

export const tabTexts = {
  from: { en: "From", zh: "数据" },
  sources: {
    sample: { en: "A sample of this network", zh: "从本网络抽样" },
    table: { en: "A table", zh: "数据表" },
  },
  goal: { en: "Learn", zh: "学习" },
  goals: {
    arcs: { en: "Arcs and tables", zh: "结构和概率表" },
    tables: { en: "Tables for this network's arcs", zh: "仅学习本网络的概率表" },
  },
  size: { en: "Rows", zh: "行数" },
  target: { en: "Class", zh: "类别" },
  noTarget: { en: "None", zh: "无" },
  adopt: { en: "Use this network", zh: "采用此网络" },
  openSample: { en: "Open the sample", zh: "打开样本表" },
  learntName: { en: "Learnt network", zh: "学到的网络" },
  sampleName: { en: "Network sample", zh: "网络样本" },
  score: { en: "Score", zh: "评分" },
  logLikelihood: { en: "Log-likelihood", zh: "对数似然" },
  caption: {
    en: "The learnt network, with its priors. Yours stays as it is until you press “Use this network”.",
    zh: "学到的网络及其先验概率。点击“采用此网络”之前，你的网络保持不变。",
  },
  stepCaption: {
    en: "The arcs so far. This step made the thick arc, or took the dashed one away.",
    zh: "目前已有的边。这一步得到了粗线所示的边，或删去了虚线所示的边。",
  },
  found: (found: number, count: number): Phrase => ({
    en: `It found ${found} of the network's ${count} arcs, one way round or the other.`,
    zh: `原网络的 ${count} 条边中找到了 ${found} 条（不计方向）。`,
  }),
  reversed: (arcs: string[]): Phrase => ({
    en: `Reversed: ${listed(arcs).en}. Data alone often cannot tell an arc's direction.`,
    zh: `方向相反：${listed(arcs).zh}。仅凭数据往往无法确定边的方向。`,
  }),
  missed: (arcs: string[]): Phrase => ({
    en: `Missed: ${listed(arcs).en}.`,
    zh: `遗漏：${listed(arcs).zh}。`,
  }),
  extra: (arcs: string[]): Phrase => ({
    en: `Extra: ${listed(arcs).en}.`,
    zh: `多出：${listed(arcs).zh}。`,
  }),
};
