import type { Phrase, StepOf } from "goldpan";

import type { Block, Explainers, Grid } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import { type ClusterContext, nameOfRow, nameOfRows } from "../context.js";
import type { Dendrogram } from "./dendrogram.js";
import { dendrogramIn } from "./moment.js";

const OUTLINE: Phrase[] = [
  {
    en: "Make each row a cluster, and measure between every two.",
    zh: "把每个样本看作一个簇，计算两两之间的距离。",
  },
  { en: "Merge the two nearest clusters.", zh: "合并距离最近的两个簇。" },
  {
    en: "Measure from the new cluster to the others, and repeat until one is left.",
    zh: "计算新簇到其他簇的距离，重复到只剩一个簇。",
  },
];

const FORMULAS: Partial<Record<string, string>> = {
  single: "min d(a, b)",
  complete: "max d(a, b)",
  average: "Σ d(a, b) / (|A| |B|)",
  centroid: "‖ā − b̄‖",
  ward: "√(2 |A| |B| / (|A| + |B|)) ‖ā − b̄‖",
};

export function nameOfBranch(cluster: number, context: ClusterContext): string {
  const rows = dendrogramIn(context.found).rowsOf(cluster);
  return rows.length === 1 ? nameOfRow(rows[0], context) : nameOfRows(rows, context, 4);
}

/** The lower triangle, as the textbook prints it. */
function matrixOf(
  tree: Dendrogram,
  { merge, clusters, distances }: StepOf<"agnes.merge">["details"],
  context: ClusterContext,
): Grid {
  const pair: number[] = tree.childrenOf(tree.rowCount + merge);
  const columns = [...clusters].slice(0, -1);
  return {
    head: ["", ...columns.map((cluster) => nameOfBranch(cluster, context))],
    lines: [...clusters].slice(1).map((cluster, index) => ({
      rows: tree.rowsOf(cluster),
      cells: [
        nameOfBranch(cluster, context),
        ...columns.map((other, column) => {
          if (column > index) return "";
          const distance = distances[(index + 1) * clusters.length + column];
          const text = formatNumber(distance >= 1000 ? distance : Number(distance.toPrecision(3)));
          return { text, isMarked: pair.includes(cluster) && pair.includes(other) };
        }),
      ],
    })),
  };
}

function formulaOf({ found }: ClusterContext): string {
  return `d(A, B) = ${FORMULAS[String(found.clustering.params.linkage)] ?? ""}`;
}

export const mergeExplainers: Explainers<"agnes.start" | "agnes.merge", ClusterContext> = {
  "agnes.start": ({ clusterCount }, context) => ({
    title: {
      en: `Start with ${clusterCount} clusters of one row`,
      zh: `从 ${clusterCount} 个单样本的簇开始`,
    },
    blocks: [
      {
        text: {
          en: "Between clusters A and B, with rows a and b, the distance is:",
          zh: "簇 A 与簇 B（样本分别记为 a、b）之间的距离为：",
        },
      },
      { working: [formulaOf(context)] },
    ],
    outline: { lines: OUTLINE, current: 0 },
  }),
  "agnes.merge": (details, context) => {
    const tree = dendrogramIn(context.found);
    const cluster = tree.rowCount + details.merge;
    const [a, b] = tree.childrenOf(cluster).map((child) => nameOfBranch(child, context));
    const [sizeA, sizeB] = tree.childrenOf(cluster).map((child) => tree.sizeOf(child));
    const before = tree.rowCount - details.merge;
    const blocks: Block[] = [
      {
        working: [
          `${formulaOf(context)} =\u00a0${formatNumber(tree.heightOf(cluster))}`,
          `|A| = ${sizeA},  |B| = ${sizeB}`,
        ],
      },
      {
        text: {
          en: `They are the nearest two of ${before} clusters.`,
          zh: `在现有的 ${before} 个簇中，它们的距离最近。`,
        },
      },
    ];
    if (details.clusters.length > 0) blocks.push({ grid: matrixOf(tree, details, context) });
    if (details.tied) {
      blocks.push({
        text: {
          en: "Another pair is as near. The one with the first rows wins.",
          zh: "另有一对簇的距离相同，此时先合并行号靠前的一对。",
        },
      });
    }
    return {
      title: { en: `Merge ${a} and ${b}`, zh: `合并 ${a} 与 ${b}` },
      blocks,
      outline: { lines: OUTLINE, current: 1 },
    };
  },
};
