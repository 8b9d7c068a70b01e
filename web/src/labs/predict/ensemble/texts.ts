import type { Phrase } from "goldpan";

import { formatCount } from "../../../texts/format.js";
import { type Fit, isRegression } from "../fit.js";
import { sidesOf } from "../regions.js";
import { listedRows } from "./members.js";

function legendFor(fit: Fit, member: number): Phrase {
  if (fit.job.algorithm === "one-vs-one") {
    return { en: "The classes that it never saw are faint.", zh: "它没见过的类别以淡化表示。" };
  }
  if (sidesOf(fit, member))
    return { en: "A side of several classes is grey.", zh: "含多个类别的一侧为灰色。" };
  if (listedRows(fit).length === 0) return { en: "", zh: "" };
  if (fit.job.algorithm === "adaboost" && isRegression(fit))
    return {
      en: "Each point's area is its weight in this round.",
      zh: "点的面积表示该样本在这一轮的权重。",
    };
  return fit.job.algorithm === "adaboost"
    ? {
        en: "Each point's area is its weight in this round. Those that it gets wrong are ringed.",
        zh: "点的面积表示该样本在这一轮的权重，分错的点带有圆圈。",
      }
    : {
        en: "Each point's area is how often it was drawn. Faint ones are out of its bag.",
        zh: "点的面积表示该样本被抽到的次数，淡化的点是袋外样本。",
      };
}

export const ensembleTexts = {
  members: { en: "Members", zh: "成员数" },
  member: (member: number): Phrase => ({ en: `Member ${member + 1}`, zh: `成员 ${member + 1}` }),
  vote: (count: number): Phrase => ({
    en: `The vote of ${formatCount(count)}`,
    zh: `${formatCount(count)} 个成员的投票`,
  }),
  together: (count: number): Phrase => ({
    en: count === 1 ? "The first member" : `All ${formatCount(count)} together`,
    zh: `${formatCount(count)} 个成员的综合结果`,
  }),
  earlier: { en: "Earlier members", zh: "前面的成员" },
  later: { en: "Later members", zh: "后面的成员" },
  outOfBag: { en: "Out of bag", zh: "袋外" },
  jointError: { en: "Training error of all members so far", zh: "目前整个集成的训练误差" },
  caption: (fit: Fit, member: number): Phrase => {
    const { en, zh } = legendFor(fit, member);
    return { en: `Member ${member + 1} alone. ${en}`, zh: `图中只有成员 ${member + 1}。${zh}` };
  },
};
