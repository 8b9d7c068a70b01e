import type { Phrase } from "goldpan";

import type { Block, Explainers, Explanation } from "../../../steps/explanation.js";
import { formatNumber, formatPercent } from "../../../texts/format.js";
import { describeAll, describeCondition } from "../conditions.js";
import { classCell, classGrid, type PredictContext, winnerOf } from "../context.js";
import { isRegression } from "../fit.js";
import { predictTexts } from "../texts.js";
import { treeAt } from "./replay.js";
import { outlineAt } from "./texts.js";
import {
  conditionsOf,
  finalTree,
  formatWeight,
  outcomeAt,
  tallyOf,
  type TreeNode,
} from "./tree.js";
import { formatImpurity, impurityWorking } from "./working.js";

const EMPTY = {
  en: "No training row comes this way, so it takes its parent's class.",
  zh: "没有训练样本进入这个分支，因此取父结点中最多的类别。",
};

function reasonFor(reason: string, gain: number, context: PredictContext): Phrase {
  const reasons: Partial<Record<string, Phrase>> = {
    empty: EMPTY,
    pure: isRegression(context.fit)
      ? { en: "All its rows have one value.", zh: "它的样本目标值都相同。" }
      : { en: "All its rows are of one class.", zh: "它的样本都属于同一类别。" },
    "max-depth": { en: "It is at the maximum depth.", zh: "它已达到最大深度。" },
    "too-few-rows": { en: "It has too few rows to be split.", zh: "它的样本太少，不能再划分。" },
    "low-gain": {
      en: `Its best split gains only ${formatImpurity(gain, context)}, which is too little.`,
      zh: `它的最佳划分增益只有 ${formatImpurity(gain, context)}，达不到要求。`,
    },
  };
  return (
    reasons[reason] ?? {
      en: "No allowed test separates its rows.",
      zh: "没有可用的划分能把它的样本分开。",
    }
  );
}

function contentsOf(node: TreeNode, context: PredictContext): Block[] {
  if (node.mean !== undefined) {
    const head = [predictTexts.rows, { en: "Mean", zh: "均值" }, predictTexts.squaredError].map(
      context.t,
    );
    const cells = [
      formatWeight(node.weight),
      outcomeAt(node, context),
      formatNumber(node.impurity),
    ];
    return [{ grid: { head, lines: [{ cells }], textColumns: 0 } }];
  }
  return node.weight > 0 ? [{ grid: classGrid(node.counts, context) }] : [];
}

/** Which node a step is about, for a reader with no tree to look at. */
export function placeOf(node: TreeNode, { nameOf }: PredictContext): Block[] {
  const path = describeAll(conditionsOf(node), nameOf);
  return node.parent
    ? [{ text: { en: `At the node where ${path}:`, zh: `在 ${path} 的结点：` } }]
    : [];
}

/** The conditions that lead to a node, and what it holds. */
export function explainNode(node: TreeNode, context: PredictContext): Explanation {
  const conditions = conditionsOf(node).map((condition) =>
    describeCondition(condition, context.nameOf),
  );
  const path = { en: `If ${conditions.join(", and ")}`, zh: `若 ${conditions.join("，且 ")}` };
  return {
    title: node.test
      ? { en: "The rows at this node", zh: "这个结点的样本" }
      : predictTexts.predicts(outcomeAt(node, context)),
    blocks: [
      ...(node.parent ? [{ text: path }] : []),
      ...(node.weight > 0 ? contentsOf(node, context) : [{ text: EMPTY }]),
    ],
  };
}

function explainBlend(
  leaves: TreeNode[],
  shares: Float64Array,
  context: PredictContext,
): Explanation {
  const blend = leaves[0].counts.map((_, label) =>
    leaves.reduce(
      (total, { counts, weight }, index) => total + (shares[index] * counts[label]) / weight,
      0,
    ),
  );
  const text = {
    en: "It lacks a value that the tree asks about, so it goes down every branch there, and the leaves are blended.",
    zh: "它缺少树要询问的值，因此在那里按比例进入各个分支，再把各叶结点的结果加权合并。",
  };
  const lines = leaves.slice(0, 20).map((leaf, index) => ({
    cells: [
      describeAll(conditionsOf(leaf), context.nameOf),
      tallyOf(leaf),
      formatPercent(shares[index]),
    ],
  }));
  const head = [{ en: "Leaf", zh: "叶结点" }, predictTexts.rows, predictTexts.share].map(context.t);
  return {
    title: predictTexts.predicts(classCell(winnerOf(blend), context).text),
    blocks: [{ text }, { grid: { head, lines, wraps: true } }],
  };
}

export const nodeExplainers: Explainers<"tree.root" | "tree.leaf" | "tree.path", PredictContext> = {
  "tree.root": ({ heldOutRows: { length: count } }, context) => {
    const [root] = treeAt(context.fit, 0).nodes;
    const heldOut = {
      en: `Held out to check the tree, and drawn faint: ${count} of the rows.`,
      zh: `留出 ${count} 个样本用于验证，图中以淡化表示。`,
    };
    return {
      title: { en: "Start with every row in one node", zh: "从包含全部样本的根结点开始" },
      blocks: [
        ...(count > 0 ? [{ text: heldOut }] : []),
        ...contentsOf(root, context),
        { working: [impurityWorking(root, "", context)] },
      ],
      outline: outlineAt("root", context.fit),
    };
  },
  "tree.leaf": ({ node: id, reason, gain }, context) => {
    const node = treeAt(context.fit, context.position ?? 0).nodes[id];
    const name = outcomeAt(node, context);
    return {
      title: { en: `Make a leaf: ${name}`, zh: `生成叶结点：${name}` },
      blocks: [
        ...placeOf(node, context),
        { text: reasonFor(reason, gain, context) },
        ...contentsOf(node, context),
      ],
      outline: outlineAt("leaf", context.fit),
    };
  },
  "tree.path": ({ leaves: ids, shares }, context) => {
    const leaves = Array.from(ids, (id) => finalTree(context.fit).nodes[id]);
    return leaves.length === 1
      ? explainNode(leaves[0], context)
      : explainBlend(leaves, shares, context);
  },
};
