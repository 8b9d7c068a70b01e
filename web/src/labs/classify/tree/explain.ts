import { sum } from "d3-array";
import type { Phrase, StepOf } from "goldpan";

import type { Block, Explainers, Explanation, Grid } from "../../../steps/explanation.js";
import { formatNumber, formatPercent, formatShare } from "../../../texts/format.js";
import type { ClassifyContext } from "../context.js";
import { candidatesOf, treeOf, type Tree } from "./tree.js";

type Split = StepOf<"tree.split">["details"];
type Context = ClassifyContext & { tree: Tree };

const OUTLINE: Phrase[] = [
  { en: "Put every row in the root.", zh: "把所有样本放入根结点。" },
  {
    en: "If a node is pure, or may not be split, make it a leaf.",
    zh: "若结点已纯或不能再划分，则标记为叶结点。",
  },
  {
    en: "Otherwise weigh each split, and take the greatest gain.",
    zh: "否则评估每种划分，选择增益最大的一种。",
  },
  { en: "Do the same for both children.", zh: "对两个子结点重复上述过程。" },
];

const LEAF_REASONS: Partial<Record<string, Phrase>> = {
  pure: { en: "All its rows are of one class.", zh: "它的样本都属于同一类别。" },
  "max-depth": { en: "It is at the maximum depth.", zh: "它已达到最大深度。" },
  "too-few-rows": {
    en: "It has too few rows for two leaves.",
    zh: "它的样本太少，不足以分成两个叶结点。",
  },
  "no-split": { en: "No allowed test separates its rows.", zh: "没有可用的划分能把它的样本分开。" },
};

const MOST_TERMS = 6;
/** Not "yes" and "no", which are often the classes too. */
const [LEFT, RIGHT] = [
  { en: "left", zh: "左" },
  { en: "right", zh: "右" },
];

function isGini({ fit }: Context): boolean {
  return fit.model.params.criterion === "gini";
}

function measureOf(context: Context): string {
  return isGini(context) ? "Gini" : context.t({ en: "Entropy", zh: "Ent" });
}

/** Gini = 1 − (3/10)² − (7/10)² = 0.420 */
function impurityWorking(
  counts: Float64Array,
  impurity: number,
  of: string,
  context: Context,
): string {
  const shares = [...counts]
    .filter((count) => count > 0)
    .map((count) => `${formatNumber(count)}/${formatNumber(sum(counts))}`);
  const terms = shares.map((share) =>
    isGini(context) ? `− (${share})²` : `− (${share}) log₂(${share})`,
  );
  const unbroken = terms.slice(0, MOST_TERMS).map((term) => term.replaceAll(" ", "\u00a0"));
  const written = [
    ...(isGini(context) ? ["1"] : []),
    ...unbroken,
    ...(terms.length > MOST_TERMS ? ["− …"] : []),
  ];
  return `${measureOf(context)}${of && `(${of})`} = ${written.join(" ")} =\u00a0${formatShare(impurity)}`;
}

function classGrid(node: number, { tree, fit, nameOf, t }: Context): Grid {
  const counts = tree.countsOf(node);
  return {
    head: [
      t({ en: "Class", zh: "类别" }),
      t({ en: "Rows", zh: "样本数" }),
      t({ en: "Share", zh: "比例" }),
    ],
    lines: [...counts.entries()]
      .filter(([, count]) => count > 0)
      .map(([label, count]) => ({
        cells: [
          { text: nameOf(fit.model.classes[label]), swatch: label },
          formatNumber(count),
          formatPercent(count / sum(counts)),
        ],
      })),
  };
}

function candidateGrid(split: Split, context: Context): Grid {
  const { tree, nameOf, t } = context;
  const counts = tree.countsOf(split.node);
  const tally = (values: Float64Array): string =>
    values.length <= 4 ? Array.from(values, formatNumber).join(":") : formatNumber(sum(values));
  return {
    head: [t({ en: "Test", zh: "划分" }), t(LEFT), t(RIGHT), t({ en: "Gain", zh: "增益" })],
    lines: candidatesOf(split).map((test, index) => {
      const yes = split.yesCounts.subarray(index * counts.length, (index + 1) * counts.length);
      const no = counts.map((count, label) => count - yes[label]);
      const cells = [
        tree.describe(test, nameOf).join(" "),
        tally(yes),
        tally(no),
        formatShare(split.gains[index]),
      ];
      return { cells, isMarked: index === split.chosen };
    }),
  };
}

function gainWorking({ node, gains, chosen }: Split, context: Context): string[] {
  const { tree, t } = context;
  const total = formatNumber(sum(tree.countsOf(node)));
  const children = tree.childrenOf(node);
  const weighted = children.map((child) =>
    [
      "−",
      `${formatNumber(sum(tree.countsOf(child)))}/${total}`,
      "×",
      formatShare(tree.impurityOf(child)),
    ].join("\u00a0"),
  );
  const sides = ["", t(LEFT), t(RIGHT)];
  return [
    ...[node, ...children].map((each, i) =>
      impurityWorking(tree.countsOf(each), tree.impurityOf(each), sides[i], context),
    ),
    `${t({ en: "Gain", zh: "增益" })} = ${formatShare(tree.impurityOf(node))} ${weighted.join(" ")} =\u00a0${formatShare(gains[chosen])}`,
  ];
}

function explainSplit(split: Split, context: Context): Explanation {
  const test = context.tree.describe(context.tree.testOf(split.node), context.nameOf).join(" ");
  const listed = split.complete
    ? {
        en: "Every candidate, with the class counts on each side:",
        zh: "全部候选划分，以及两侧各类别的样本数：",
      }
    : {
        en: "Each feature's best candidate, with the class counts on each side:",
        zh: "每个特征的最佳划分，以及两侧各类别的样本数：",
      };
  const tie = {
    en: "The best gain is tied. The first column wins, then the lowest threshold.",
    zh: "最大增益出现并列：取靠前的列，同一列中取较小的阈值。",
  };
  return {
    title: { en: `Split on ${test}`, zh: `按 ${test} 划分` },
    blocks: [
      { working: gainWorking(split, context) },
      { text: listed },
      { grid: candidateGrid(split, context) },
      ...(split.tied ? [{ text: tie }] : []),
    ],
    outline: { lines: OUTLINE, current: 2 },
  };
}

/** The conditions that lead to a node, and what it holds. */
export function explainNode(node: number, context: Context): Explanation {
  const { tree, fit, nameOf } = context;
  const conditions = tree
    .conditionsFor(node)
    .map(({ test, answer }) => tree.describe(test, nameOf, answer).join(" "));
  const shown =
    conditions.length > 12 ? [...conditions.slice(0, 4), "…", ...conditions.slice(-7)] : conditions;
  const blocks: Block[] = [{ grid: classGrid(node, context) }];
  if (shown.length > 0)
    blocks.unshift({ text: { en: `If ${shown.join(", and ")}`, zh: `若 ${shown.join("，且 ")}` } });
  const name = nameOf(fit.model.classes[tree.labelOf(node)]);
  const title =
    tree.childrenOf(node).length === 0
      ? { en: `Predicts ${name}`, zh: `预测为${name}` }
      : { en: "The rows at this node", zh: "这个结点的样本" };
  return { title, blocks };
}

function withTree<Details>(explain: (details: Details, context: Context) => Explanation) {
  return (details: Details, context: ClassifyContext): Explanation => {
    const tree = treeOf(context.fit, null);
    if (!tree) throw new Error("Only a tree has these steps.");
    return explain(details, { ...context, tree });
  };
}

export const treeExplainers: Explainers<
  "tree.root" | "tree.split" | "tree.leaf" | "tree.path",
  ClassifyContext
> = {
  "tree.root": withTree((_, context) => ({
    title: { en: "Start with every row in one node", zh: "从包含全部样本的根结点开始" },
    blocks: [
      { grid: classGrid(0, context) },
      {
        working: [
          impurityWorking(context.tree.countsOf(0), context.tree.impurityOf(0), "", context),
        ],
      },
    ],
    outline: { lines: OUTLINE, current: 0 },
  })),
  "tree.split": withTree(explainSplit),
  "tree.leaf": withTree(({ node, reason }, context) => {
    const name = context.nameOf(context.fit.model.classes[context.tree.labelOf(node)]);
    const text = LEAF_REASONS[reason];
    return {
      title: { en: `Make a leaf: ${name}`, zh: `生成叶结点：${name}` },
      blocks: [...(text ? [{ text }] : []), { grid: classGrid(node, context) }],
      outline: { lines: OUTLINE, current: 1 },
    };
  }),
  "tree.path": withTree(({ nodes }, context) => explainNode(nodes[nodes.length - 1], context)),
};
