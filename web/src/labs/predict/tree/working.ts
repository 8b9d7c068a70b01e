import { sum } from "d3-array";
import type { Phrase, SplitCandidates } from "goldpan";

import { unbroken } from "../../../steps/explanation.js";
import { formatFactor, formatNumber, formatShare } from "../../../texts/format.js";
import type { PredictContext } from "../context.js";
import { type Fit, isRegression } from "../fit.js";
import { type Test, testAt } from "./tests.js";
import { treeTexts } from "./texts.js";
import { formatWeight, type Group, groupAt } from "./tree.js";

// The arithmetic of a split, as a student would write it.

export interface Candidate {
  test: Test;
  /** The rows that took part in weighing it. */
  known: Group;
  branches: Group[];
  gain: number;
  penalty: number;
  /** 0 unless the gain ratio decides. */
  splitInformation: number;
}

export function candidatesOf(
  fit: Fit,
  { tests, groups, gains, penalties, splitInformations }: SplitCandidates,
): Candidate[] {
  let next = 0;
  return Array.from(gains, (gain, index) => {
    const test = testAt(fit, tests, index);
    const [known, ...branches] = Array.from({ length: test.branchCount + 1 }, () =>
      groupAt(fit, groups, next++),
    );
    return {
      test,
      known,
      branches,
      gain,
      penalty: penalties[index],
      splitInformation: splitInformations[index],
    };
  });
}

const MOST_TERMS = 6;
/** Not "yes" and "no", which are often the classes too. */
export const SIDES: Phrase[] = [
  { en: "left", zh: "左" },
  { en: "right", zh: "右" },
];
export const SPLIT_INFORMATION = { en: "SplitInfo", zh: "分裂信息" };
export const GAIN_RATIO = { en: "Gain ratio", zh: "增益率" };
const KNOWN = { en: "known", zh: "无缺失" };

function isGini({ fit }: PredictContext): boolean {
  return fit.model.params.criterion === "gini";
}

export function measureOf(context: PredictContext): string {
  if (isRegression(context.fit)) return "MSE";
  return isGini(context) ? "Gini" : context.t({ en: "Entropy", zh: "Ent" });
}

/** A squared error may be of any size. */
export function formatImpurity(value: number, { fit }: PredictContext): string {
  const [least, most] = fit.job.scene.range ?? [];
  if (least === undefined || most === undefined) return formatShare(value);
  return formatNumber(Math.abs(value) > 1e-12 * (most - least) ** 2 ? value : 0);
}

function joined(terms: readonly string[]): string {
  return [
    ...terms.slice(0, MOST_TERMS).map(unbroken),
    ...(terms.length > MOST_TERMS ? ["− …"] : []),
  ].join(" ");
}

function sharesOf(parts: Iterable<number>, whole: number): string[] {
  return [...parts]
    .filter((part) => part > 1e-9 * whole)
    .map((part) => `${formatWeight(part)}/${formatWeight(whole)}`);
}

const entropyTerm = (share: string): string => `− (${share}) log₂(${share})`;
const equals = (value: number, context: PredictContext): string =>
  unbroken(`= ${formatImpurity(value, context)}`);

/** Gini = 1 − (3/10)² − (7/10)² = 0.420 */
export function impurityWorking(
  { counts, weight, impurity, mean }: Group,
  of: string,
  context: PredictContext,
): string {
  const name = `${measureOf(context)}${of && `(${of})`}`;
  if (mean !== undefined)
    return `${name} = Σ(y − ${formatFactor(mean)})² / ${formatWeight(weight)} ${equals(impurity, context)}`;
  const shares = sharesOf(counts, weight);
  const terms = isGini(context)
    ? `1 ${joined(shares.map((share) => `− (${share})²`))}`
    : joined(shares.map(entropyTerm));
  return `${name} ${shares.length > 1 ? `= ${terms} ` : ""}${equals(impurity, context)}`;
}

function gainWorking(
  { known, branches, gain, penalty }: Candidate,
  node: Group,
  context: PredictContext,
): string {
  const terms = branches
    .filter(({ weight }) => weight > 0)
    .map(
      ({ weight, impurity }) =>
        `− ${sharesOf([weight], known.weight).join()} × ${formatImpurity(impurity, context)}`,
    );
  const fall = `${formatImpurity(known.impurity, context)} ${joined(terms)}`;
  const scaled = isPartly(known, node)
    ? `${sharesOf([known.weight], node.weight).join()} × (${fall})`
    : fall;
  return `${context.t(treeTexts.gain)} = ${scaled} ${penalty > 0 ? `− ${formatShare(penalty)} ` : ""}${equals(gain, context)}`;
}

/** Some of the node's rows lack the value, and took no part. */
export function isPartly(known: Group, node: Group): boolean {
  return known.weight < node.weight * (1 - 1e-9);
}

function ratioWorking(
  { branches, gain, splitInformation }: Candidate,
  node: Group,
  context: PredictContext,
): string[] {
  if (splitInformation === 0) return [];
  const weights = branches.map(({ weight }) => weight);
  const shares = sharesOf([...weights, node.weight - sum(weights)], node.weight);
  return [
    `${context.t(SPLIT_INFORMATION)} = ${joined(shares.map(entropyTerm))} ${equals(splitInformation, context)}`,
    `${context.t(GAIN_RATIO)} = ${formatShare(gain)} / ${formatShare(splitInformation)} ${equals(gain / splitInformation, context)}`,
  ];
}

export function splitWorking(candidate: Candidate, node: Group, context: PredictContext): string[] {
  const { test, known, branches } = candidate;
  const { column } = test;
  const nameOfBranch = (branch: number): string =>
    test.kind === "each-level" && column.kind === "nominal"
      ? context.nameOf(column.levels[branch])
      : context.t(SIDES[branch]);
  const ofBranches = [...branches.entries()]
    .filter(([, { weight }]) => weight > 0)
    .slice(0, MOST_TERMS);
  return [
    impurityWorking(known, isPartly(known, node) ? context.t(KNOWN) : "", context),
    ...ofBranches.map(([branch, group]) => impurityWorking(group, nameOfBranch(branch), context)),
    gainWorking(candidate, node, context),
    ...ratioWorking(candidate, node, context),
  ];
}
