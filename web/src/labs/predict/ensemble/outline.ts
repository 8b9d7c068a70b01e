import type { Phrase } from "goldpan";

import type { Explanation } from "../../../steps/explanation.js";
import { type Fit, isRegression } from "../fit.js";
import { sidesOf } from "../regions.js";

const BAGGING: Phrase[] = [
  { en: "Start with the whole table.", zh: "从完整的训练集开始。" },
  {
    en: "Draw a sample of the rows, and train a member on it.",
    zh: "抽取一个采样集，用它训练一个成员。",
  },
  { en: "Repeat, and let the members vote.", zh: "重复多次，再由各成员投票。" },
];
const BOOSTING: Phrase[] = [
  { en: "Give every row the same weight.", zh: "给每个样本相同的权重。" },
  {
    en: "Train a member, find its error ε and its say α, and reweight the rows.",
    zh: "训练一个成员，求出错误率 ε 和它的权重 α，再更新样本权重。",
  },
  { en: "Repeat, and let the members vote by their α.", zh: "重复多轮，再由各成员按 α 加权投票。" },
];
const CODES: Phrase[] = [
  { en: "Plan which classes each member tells apart.", zh: "安排每个成员区分哪些类别。" },
  { en: "Train each member on its two sides.", zh: "用各自的两组类别训练每个成员。" },
  {
    en: "Predict the class that the most answers agree with.",
    zh: "预测为与最多成员的回答一致的类别。",
  },
];

export function outlineAt(current: number, fit: Fit): Explanation["outline"] {
  if (sidesOf(fit, 0)) return { lines: CODES, current };
  const isBoosting = fit.job.algorithm === "adaboost";
  const lines = isBoosting ? BOOSTING : BAGGING;
  const last = isBoosting
    ? {
        en: "Repeat, and take the members' median, weighted by α.",
        zh: "重复多轮，再按 α 取各成员的加权中位数。",
      }
    : { en: "Repeat, and take the members' mean.", zh: "重复多次，再取各成员的均值。" };
  return { lines: isRegression(fit) ? [...lines.slice(0, -1), last] : lines, current };
}
