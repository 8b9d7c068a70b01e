import type { Groups } from "goldpan";

import { shadeOf } from "../../../plot/palette.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import type { Answer } from "../answers.js";
import { type Condition, narrowed } from "../conditions.js";
import { outcomeCell, type PredictContext, winnerOf } from "../context.js";
import { type Fit, oncePerFit, structureOf } from "../fit.js";
import { conditionFor, type Test, testAt } from "./tests.js";

/** Some training rows. */
export interface Group {
  weight: number;
  counts: Float64Array;
  impurity: number;
  /** In regression, where `counts` holds only this. */
  mean: number | undefined;
  /** Its commonest class, or its mean's shade. */
  label: number;
}

export interface TreeNode extends Group {
  id: number;
  parent: TreeNode | undefined;
  test: Test | undefined;
  children: TreeNode[];
}

export interface Tree {
  fit: Fit;
  /** By id, from the root. Some may have been cut off. */
  nodes: TreeNode[];
  /** The node that the step is about, and whether what is below it is about to go. */
  focus?: TreeNode;
  isCutting?: boolean;
}

export function groupAt(
  fit: Fit,
  { width, weights, values, impurities }: Groups,
  index: number,
): Group {
  const counts = values.subarray(index * width, (index + 1) * width);
  const { range } = fit.job.scene;
  return {
    weight: weights[index],
    counts,
    impurity: impurities[index],
    mean: range && counts[0],
    label: range ? shadeOf(counts[0], range) : winnerOf(counts),
  };
}

export function leafFor(id: number, group: Group): TreeNode {
  return { id, ...group, parent: undefined, test: undefined, children: [] };
}

export function branchOut(node: TreeNode, test: Test | undefined, children: TreeNode[]): void {
  node.test = test;
  node.children = children;
  for (const child of children) child.parent = node;
}

export const finalTree = oncePerFit((fit): Tree => {
  const { tests, firstChildren, groups } = structureOf(fit, "tree");
  const nodes = Array.from(firstChildren, (_, id) => leafFor(id, groupAt(fit, groups, id)));
  firstChildren.forEach((first, id) => {
    if (first >= 0)
      branchOut(
        nodes[id],
        testAt(fit, tests, id),
        nodes.slice(first, first + tests.branchCounts[id]),
      );
  });
  return { fit, nodes };
});

/** From the root. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let at: TreeNode | undefined = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** Of the branch that leads to it. */
export function conditionInto(node: TreeNode): Condition | undefined {
  return node.parent?.test && conditionFor(node.parent.test, node.parent.children.indexOf(node));
}

export function conditionsOf(node: TreeNode): Condition[] {
  return pathTo(node)
    .flatMap((each) => conditionInto(each) ?? [])
    .reduce<Condition[]>(narrowed, []);
}

/** From left to right, each with the conditions that lead to it. */
export function* leavesUnder(top: TreeNode): Generator<[TreeNode, Condition[]]> {
  const pending: [TreeNode, Condition[]][] = [[top, conditionsOf(top)]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [{ test, children }, conditions] = next;
    if (!test) yield next;
    for (let branch = children.length - 1; test && branch >= 0; branch--) {
      pending.push([children[branch], narrowed(conditions, conditionFor(test, branch))]);
    }
  }
}

/** A branch that no training row took answers as its parent does. */
export function answeringFor(node: TreeNode): TreeNode {
  return node.weight === 0 && node.parent ? node.parent : node;
}

export function labelOf(node: TreeNode): number {
  return answeringFor(node).label;
}

/** What it predicts. */
export function outcomeAt(node: TreeNode, context: PredictContext): string {
  return outcomeCell(answeringFor(node).mean ?? labelOf(node), context).text;
}

/** Parts of rows show to two places. */
export function formatWeight(weight: number): string {
  return formatNumber(Number(weight.toFixed(2)) || weight);
}

/** Each class's rows while they are few enough to read, and otherwise all of them. */
export function tallyOf({ counts, weight, mean }: Group): string {
  if (mean !== undefined) return `n = ${formatWeight(weight)}`;
  return counts.length <= 4
    ? Array.from(counts, formatWeight).join(":")
    : formatCount(Math.round(weight));
}

/** Where a tree's answer ended. */
export function leavesOf({ fit, steps }: Answer): TreeNode[] {
  const path = steps.find((step) => step.code === "tree.path");
  return Array.from(path?.details.leaves ?? [], (leaf) => finalTree(fit).nodes[leaf]);
}
