import { max, sum } from "d3-array";
import type { Phrase, StepOf } from "goldpan";

import type { Explainers, Explanation } from "../../../steps/explanation.js";
import { formatNumber, formatShare } from "../../../texts/format.js";
import type { PredictContext } from "../context.js";
import { isRegression } from "../fit.js";
import { placeOf } from "./explain-nodes.js";
import { treeAt } from "./replay.js";
import { describeTest } from "./tests.js";
import { outlineAt } from "./texts.js";
import { formatWeight, type TreeNode } from "./tree.js";

const AS_LEAF = { en: "As a leaf", zh: "作为叶结点" };
const AS_SUBTREE = { en: "As a subtree", zh: "保留子树" };
const AS_BRANCH = { en: "Heaviest branch raised", zh: "提升最大的分支" };

const WHAT_COUNTS: Record<string, Phrase> = {
  "cost-complexity": {
    en: "The cost is each leaf's impurity times its share of all rows, plus α for each leaf. The subtree goes once α reaches g.",
    zh: "代价是各叶结点的不纯度乘以样本占比，再为每个叶结点加上 α。α 达到 g 时就剪去子树。",
  },
  entropy: {
    en: "The cost is each leaf's rows times its entropy, plus α for each leaf. The subtree goes once α reaches g.",
    zh: "损失是各叶结点的样本数乘以经验熵，再为每个叶结点加上 α。α 达到 g 时就剪去子树。",
  },
  "reduced-error": {
    en: "These count the held-out rows that each gets wrong.",
    zh: "比较的是两者在验证集上分错的样本数。",
  },
  "validation-check": {
    en: "These count the held-out rows that each gets wrong. A split stays only if it lowers that.",
    zh: "比较的是两者在验证集上分错的样本数。只有减少了错误，划分才会保留。",
  },
  "training-error": {
    en: "These count the training rows that each gets wrong. C4.5 first undoes the splits that mend none.",
    zh: "比较的是两者分错的训练样本数。C4.5 会先撤销没有减少错误的划分。",
  },
};

const HELD_OUT_SQUARES = {
  en: "These are the squared errors of each on the held-out rows.",
  zh: "比较的是两者在验证集上的平方误差。",
};

function nodeAt(id: number, { fit, position }: PredictContext): TreeNode {
  return treeAt(fit, position ?? 0).nodes[id];
}

function titleFor(action: string, { test }: TreeNode, { nameOf }: PredictContext): Phrase {
  const name = test ? describeTest(test, nameOf) : "";
  if (action === "raise")
    return { en: `Raise a branch in place of ${name}`, zh: `用一个分支取代 ${name}` };
  return action === "prune"
    ? { en: `Prune the split on ${name}`, zh: `剪去 ${name} 的划分` }
    : { en: `Keep the split on ${name}`, zh: `保留 ${name} 的划分` };
}

function explainCosts(
  details: StepOf<"tree.prune">["details"],
  context: PredictContext,
): Explanation {
  const { method, asLeaf, asSubtree, leafCount, charge } = details;
  const isCharged = method === "cost-complexity" || method === "entropy";
  const [leaf, subtree] = [asLeaf, asSubtree].map(formatNumber);
  const charged = (cost: number, leaves: number): string =>
    isCharged
      ? ` + ${formatNumber(charge)} × ${leaves} = ${formatNumber(cost + charge * leaves)}`
      : "";
  const weakness = formatNumber(Math.max(0, asLeaf - asSubtree) / (leafCount - 1));
  const working = [
    `${context.t(AS_LEAF)}: ${leaf}${charged(asLeaf, 1)}`,
    `${context.t(AS_SUBTREE)}: ${subtree}${charged(asSubtree, leafCount)}`,
    ...(isCharged ? [`g = (${leaf} − ${subtree}) / (${leafCount} − 1) = ${weakness}`] : []),
  ];
  return {
    title: titleFor(details.pruned ? "prune" : "keep", nodeAt(details.node, context), context),
    blocks: [
      ...placeOf(nodeAt(details.node, context), context),
      { working },
      { text: isRegression(context.fit) && !isCharged ? HELD_OUT_SQUARES : WHAT_COUNTS[method] },
    ],
    outline: outlineAt("prune", context.fit),
  };
}

function explainEstimates(
  details: StepOf<"tree.estimate">["details"],
  context: PredictContext,
): Explanation {
  const { z, asLeaf, ofChildren, asBranch, branch, action } = details;
  const { fit, t } = context;
  const node = nodeAt(details.node, context);
  const errors = node.weight - (max(node.counts) ?? 0);
  const [rows, bound] = [formatWeight(node.weight), formatShare(asLeaf / node.weight)];
  const parts = Array.from(ofChildren.filter(Boolean), formatNumber);
  const isWeka = fit.model.params.preset === "weka";
  const isWilson = errors >= 1;
  const working = [
    `f = ${isWeka && isWilson ? `(${formatWeight(errors)} + 0.5)` : formatWeight(errors)}/${rows},  z = ${formatShare(z)}`,
    `U = ${isWilson ? "(f + z²/2N + z √(f(1 − f)/N + z²/4N²)) / (1 + z²/N) = " : ""}${bound}`,
    `${t(AS_LEAF)}: N × U = ${rows} × ${bound} = ${formatNumber(asLeaf)}`,
    `${t(AS_SUBTREE)}: ${parts.slice(0, 8).join(" + ")}${parts.length > 8 ? " + …" : ""} = ${formatNumber(sum(ofChildren))}`,
    ...(branch >= 0 ? [`${t(AS_BRANCH)}: ${formatNumber(asBranch)}`] : []),
  ];
  const text = {
    en: "These are the errors to expect at worst: each leaf's rows, N, times the upper bound U of its error rate f. Below one error, U comes from the exact binomial bound. The fewest wins.",
    zh: "比较的是悲观估计的错误数：每个叶结点的样本数 N 乘以其错误率 f 的置信上界 U；错误不足一个时，U 取自二项分布的精确上界。取最少的一种。",
  };
  const weka = {
    en: "Weka adds half an error to f, and prefers the smaller tree within 0.1.",
    zh: "Weka 在 f 中多算半个错误，且差距在 0.1 以内时取较小的树。",
  };
  return {
    title: titleFor(action, node, context),
    blocks: [{ working }, { text }, ...(isWeka ? [{ text: weka }] : [])],
    outline: outlineAt("prune", fit),
  };
}

export const pruningExplainers: Explainers<"tree.prune" | "tree.estimate", PredictContext> = {
  "tree.prune": explainCosts,
  "tree.estimate": explainEstimates,
};
