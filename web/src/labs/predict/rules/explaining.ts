import type { Phrase, Rule } from "goldpan";

import type { Explanation, Grid } from "../../../steps/explanation.js";
import { describeAll, rowsUnder } from "../conditions.js";
import { classCell, type PredictContext } from "../context.js";
import { formatWeight } from "../tree/tree.js";
import { ruleFrom } from "./rules.js";
import { rulesTexts } from "./texts.js";

// What the explanations of all rule learners share.

const MOST_ROWS_LIT = 4000;

const STAGES = {
  class: { en: "Take the classes in turn, from the rarest.", zh: "从最少见的类别起，逐类处理。" },
  grow: {
    en: "Grow a rule, adding the best condition each time.",
    zh: "生长一条规则：每次加入最好的条件。",
  },
  prune: { en: "Prune it on rows that it did not grow on.", zh: "用未参与生长的样本为它剪枝。" },
  add: {
    en: "Add it, remove the rows that it covers, and repeat.",
    zh: "加入规则，去掉它覆盖的样本，再重复。",
  },
  revise: { en: "Try to replace or revise each rule.", zh: "尝试替换或修订每条规则。" },
  feature: {
    en: "For each feature, give each value its commonest class.",
    zh: "对每个特征，把每个取值对应到最多的类别。",
  },
  choose: { en: "Keep the feature with the fewest errors.", zh: "保留错误最少的特征。" },
  path: { en: "Write each path of the tree as a rule.", zh: "把决策树的每条路径写成规则。" },
  simplify: {
    en: "Drop conditions while the estimated error does not rise.",
    zh: "只要估计的错误率不上升，就删去条件。",
  },
  drop: {
    en: "Drop the rules that cost more bits than they save.",
    zh: "删去花费的比特多于节省的规则。",
  },
  finish: { en: "Settle the order, and add a default rule.", zh: "确定顺序，并加上默认规则。" },
};

type Stage = keyof typeof STAGES;

const STAGES_OF: Partial<Record<string, Stage[]>> = {
  "one-r": ["feature", "choose", "finish"],
  "sequential-covering": ["class", "grow", "add", "finish"],
  ripper: ["class", "grow", "prune", "add", "revise", "drop", "finish"],
  "c45-rules": ["path", "simplify", "drop", "finish"],
};

export function outlineAt(stage: Stage, { fit }: PredictContext): Explanation["outline"] {
  const stages = STAGES_OF[fit.job.algorithm] ?? [];
  return { lines: stages.map((each) => STAGES[each]), current: stages.indexOf(stage) };
}

export function conditionsText(rule: Rule, { fit, nameOf, t }: PredictContext): string {
  return describeAll(ruleFrom(fit, rule).conditions, nameOf) || t(rulesTexts.always);
}

export function ruleText(rule: Rule, context: PredictContext): string {
  return `${conditionsText(rule, context)} → ${classCell(rule.label, context).text}`;
}

export function rowsOf(rule: Rule, { fit }: PredictContext): number[] | undefined {
  const { scene } = fit.job;
  return scene.table.rowCount <= MOST_ROWS_LIT
    ? rowsUnder(scene, ruleFrom(fit, rule).conditions)
    : undefined;
}

/** "3/4", of the rows that it covers. */
export function accuracyFraction({ positives, negatives }: Rule): string {
  return `${formatWeight(positives)}/${formatWeight(positives + negatives)}`;
}

export interface Comparison {
  heads: readonly [versions: Phrase, score: Phrase];
  versions: readonly Rule[];
  names?: readonly string[];
  scores: readonly string[];
  chosen: number;
}

/** Versions of a rule, each with the positive and negative rows that it covers, and its score. */
export function versionGrid(
  { heads, versions, names, scores, chosen }: Comparison,
  context: PredictContext,
): Grid {
  return {
    head: [context.t(heads[0]), "p", "n", context.t(heads[1])],
    wraps: true,
    lines: versions.map((rule, index) => ({
      cells: [
        names?.[index] ?? conditionsText(rule, context),
        formatWeight(rule.positives),
        formatWeight(rule.negatives),
        scores[index],
      ],
      isMarked: index === chosen,
      rows: rowsOf(rule, context),
    })),
  };
}
