import type { Phrase } from "goldpan";

import type { Explanation } from "../../../steps/explanation.js";
import type { Fit } from "../fit.js";

export const treeTexts = {
  figure: {
    en: "The decision tree. Arrow keys move among its nodes, and Enter folds one.",
    zh: "决策树。用方向键在结点间移动，按回车键折叠或展开。",
  },
  yes: { en: "yes", zh: "是" },
  no: { en: "no", zh: "否" },
  unfold: { en: "Unfold all", zh: "全部展开" },
  fold: { en: "Fold", zh: "折叠" },
  gain: { en: "Gain", zh: "增益" },
};

const STAGES = ["root", "leaf", "split", "recur", "prune"] as const;

export function outlineAt(
  stage: (typeof STAGES)[number],
  { job, model }: Fit,
): Explanation["outline"] {
  const merit =
    job.algorithm === "c45" ? { en: "gain ratio", zh: "增益率" } : { en: "gain", zh: "增益" };
  const lines: Phrase[] = [
    { en: "Put every row in the root.", zh: "把所有样本放入根结点。" },
    {
      en: "If a node is pure, or may not be split, make it a leaf.",
      zh: "若结点已纯或不能再划分，则标记为叶结点。",
    },
    {
      en: `Otherwise weigh each split, and take the greatest ${merit.en}.`,
      zh: `否则评估每种划分，选择${merit.zh}最大的一种。`,
    },
    { en: "Do the same for each child.", zh: "对每个子结点重复上述过程。" },
    { en: "Prune each split that does no better than a leaf.", zh: "剪去不比叶结点更好的划分。" },
  ];
  const prunes = model.steps?.some(({ code }) => code === "tree.prune" || code === "tree.estimate");
  return { lines: prunes ? lines : lines.slice(0, -1), current: STAGES.indexOf(stage) };
}
