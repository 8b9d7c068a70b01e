import type { Step } from "goldpan";

import type { Fit } from "../fit.js";
import { testAt } from "./tests.js";
import { branchOut, groupAt, leafFor, type Tree, type TreeNode } from "./tree.js";

function grow(fit: Fit, nodes: TreeNode[], step: Step): void {
  if (step.code === "tree.root") nodes.push(leafFor(0, groupAt(fit, step.details.root, 0)));
  if (step.code !== "tree.split") return;
  const { node, candidates, threshold, children } = step.details;
  const test = testAt(fit, candidates.tests, candidates.chosen);
  const made = Array.from(children.weights, (_, branch) =>
    leafFor(nodes.length + branch, groupAt(fit, children, branch)),
  );
  branchOut(nodes[node], test.kind === "threshold" ? { ...test, values: [threshold] } : test, made);
  for (const child of made) nodes.push(child);
}

function makesLeaf(step: Step): boolean {
  return (
    (step.code === "tree.prune" && step.details.pruned) ||
    (step.code === "tree.estimate" && step.details.action === "prune")
  );
}

function nodeOf(nodes: TreeNode[], { details }: Step): TreeNode | undefined {
  return "node" in details ? nodes[details.node] : undefined;
}

function prune(fit: Fit, nodes: TreeNode[], step: Step): void {
  const node = nodeOf(nodes, step);
  if (node && makesLeaf(step)) branchOut(node, undefined, []);
  if (!node || step.code !== "tree.estimate" || step.details.action !== "raise") return;
  const { branch, raisedNodes, raisedGroups } = step.details;
  branchOut(node, node.children[branch].test, node.children[branch].children);
  raisedNodes.forEach((id, index) => Object.assign(nodes[id], groupAt(fit, raisedGroups, index)));
}

let last: { position: number; tree: Tree } | undefined;

/** A split shows at its own step. What is pruned stays in view for its step, and goes at the next. */
export function treeAt(fit: Fit, position: number): Tree {
  if (last?.tree.fit === fit && last.position === position) return last.tree;
  const steps = (fit.model.steps ?? []).slice(0, position + 1);
  const nodes: TreeNode[] = [];
  steps.forEach((step, index) => {
    grow(fit, nodes, step);
    if (index < position) prune(fit, nodes, step);
  });
  const step = steps[position];
  last = { position, tree: { fit, nodes, focus: nodeOf(nodes, step), isCutting: makesLeaf(step) } };
  return last.tree;
}
