import { sum } from "d3-array";
import type { Rule as IndexedRule, RuleSetStructure } from "goldpan";

import type { Answer } from "../answers.js";
import { columnOf, type Condition, describeBound } from "../conditions.js";
import type { PredictContext } from "../context.js";
import { type Fit, oncePerFit } from "../fit.js";
import { finalTree, labelOf, leavesUnder } from "../tree/tree.js";
import { rulesTexts } from "./texts.js";

export interface Rule {
  conditions: readonly Condition[];
  label: number;
}

/** With the weight of the rows that it covers: of its own class, and of the others. */
export interface CountedRule extends Rule {
  positives: number;
  negatives: number;
  /** In a list, where earlier rules take some of its rows: what is left for it to decide. */
  decided?: { right: number; total: number };
}

export function ruleFrom(
  fit: Fit,
  { conditions, label, positives, negatives }: IndexedRule,
): CountedRule {
  const named = conditions.map(({ feature, relation, value }) => ({
    column: columnOf(fit, feature),
    relation,
    values: [value],
  }));
  return { conditions: named, label, positives, negatives };
}

/** A tree has one for each leaf. */
export const rulesOf = oncePerFit((fit): CountedRule[] => {
  const { structure } = fit.model;
  if (structure.kind === "rules") {
    const { rules, claimed, classCount, ordered } = structure;
    return rules.map((rule, place) => {
      const counts = claimed.subarray(place * classCount, (place + 1) * classCount);
      const isShadowed = ordered && sum(counts) < (rule.positives + rule.negatives) * (1 - 1e-9);
      return {
        ...ruleFrom(fit, rule),
        ...(isShadowed && { decided: { right: counts[rule.label], total: sum(counts) } }),
      };
    });
  }
  return Array.from(leavesUnder(finalTree(fit).nodes[0]), ([leaf, conditions]) => {
    const label = labelOf(leaf);
    return {
      conditions,
      label,
      positives: leaf.counts[label],
      negatives: leaf.weight - leaf.counts[label],
    };
  });
});

/** Those that had a say in an answer. */
export function firedRules({ fit, steps }: Answer): CountedRule[] {
  const { structure } = fit.model;
  const fired = steps.find((step) => step.code === "rules.fire")?.details.rules;
  if (structure.kind !== "rules" || !fired) return [];
  return Array.from(
    structure.ordered ? fired.subarray(0, 1) : fired,
    (place) => rulesOf(fit)[place],
  );
}

export function defaultRule({ claimed, classCount, defaultLabel }: RuleSetStructure): CountedRule {
  const counts = claimed.subarray(-classCount);
  return {
    conditions: [],
    label: defaultLabel,
    positives: counts[defaultLabel],
    negatives: sum(counts) - counts[defaultLabel],
  };
}

/** In words and signs that any keyboard has. */
export function asTyped(
  conditions: readonly Condition[],
  outcome: string,
  { nameOf, t }: PredictContext,
): string {
  const parts = conditions.map(
    (condition) =>
      `${nameOf(condition.column.name)} ${describeBound(condition, nameOf).replace(/^[≤≥≠]/, condition.relation)}`,
  );
  if (parts.length === 0) return `${t(rulesTexts.always)} -> ${outcome}`;
  return t({
    en: `if ${parts.join(" and ")} then ${outcome}`,
    zh: `若 ${parts.join(" 且 ")} 则 ${outcome}`,
  });
}
