import { range } from "d3-array";
import type { Phrase } from "goldpan";

import { sumOf, tidied } from "../../../steps/arithmetic.js";
import type { Block, Explainers, Explanation, GridCell } from "../../../steps/explanation.js";
import { formatCount, formatNumber, formatValue } from "../../../texts/format.js";
import {
  badge,
  type ClusterContext,
  MOST_LISTED,
  nameOfRow,
  nameOfRows,
  rowsByClusters,
  runChart,
} from "../context.js";
import { clusterTexts } from "../texts.js";
import { linkedToRows, listedColumns, sizesOf } from "./tables.js";

const OUTLINE: Phrase[] = [
  { en: "Choose k rows as medoids.", zh: "选取 k 个样本作为中心点。" },
  { en: "Give each row to its nearest medoid.", zh: "把每个样本分给最近的中心点。" },
  {
    en: "Make the swap that lowers the total distance most, until none does.",
    zh: "进行使总距离减少最多的替换，直到无法再减少。",
  },
];

function headFor(medoids: Int32Array, context: ClusterContext): GridCell[] {
  return Array.from(medoids, (row, swatch) => ({ text: nameOfRow(row, context), swatch }));
}

function distanceChart(context: ClusterContext): Block[] {
  return runChart(
    clusterTexts.totalDistance,
    (step) => step.code === "pam.swap" && step.details.cost,
    context,
  );
}

export function explainMedoids(context: ClusterContext): Explanation {
  const { found, nameOf, t } = context;
  const columns = found.job.scene.isDistances ? [] : listedColumns(found);
  const sizes = sizesOf(found);
  const lines = Array.from(
    found.clustering.medoids?.subarray(0, MOST_LISTED) ?? [],
    (row, cluster) => ({
      cells: [
        badge(cluster),
        nameOfRow(row, context),
        formatCount(sizes[cluster]),
        ...columns.map((column) => formatValue(column, column.values[row], nameOf)),
      ],
    }),
  );
  const head = [
    t(clusterTexts.cluster),
    t({ en: "Medoid", zh: "中心点" }),
    t(clusterTexts.size),
    ...columns.map(({ name }) => nameOf(name)),
  ];
  return {
    title: { en: "The medoids", zh: "各簇的中心点" },
    blocks: [linkedToRows({ head, lines }, context), ...distanceChart(context)],
  };
}

export const medoidExplainers: Explainers<`pam.${"build" | "assign" | "swap"}`, ClusterContext> = {
  "pam.build": ({ medoids, cost, costs }, context) => {
    const added = medoids[medoids.length - 1];
    const name = nameOfRow(added, context);
    const head = [context.t({ en: "Total distance with it added", zh: "加入后的总距离" })];
    return {
      title: { en: `Row ${name} becomes a medoid`, zh: `样本 ${name} 成为中心点` },
      blocks: [
        { working: [`E = Σ min d(x, m) = ${formatNumber(cost)}`] },
        {
          text: { en: "No other row would leave less.", zh: "选其他任何样本，总距离都不会更小。" },
        },
        ...rowsByClusters(
          costs,
          { width: 1, head, labels: Array.from(costs, (_, row) => (row === added ? 0 : -1)) },
          context,
        ),
      ],
      outline: { lines: OUTLINE, current: 0 },
    };
  },

  "pam.assign": ({ medoids, labels, cost, distances }, context) => ({
    title: {
      en: `Assign the rows to ${nameOfRows(medoids, context)}`,
      zh: `把样本分给 ${nameOfRows(medoids, context)}`,
    },
    blocks: [
      { working: [`E = Σ min d(x, m) = ${formatNumber(cost)}`] },
      ...rowsByClusters(
        distances,
        { width: medoids.length, labels, head: headFor(medoids, context) },
        context,
      ),
    ],
    outline: { lines: OUTLINE, current: 1 },
  }),

  "pam.swap": ({ before, medoids, cost, change, changes }, context) => {
    const place = before.findIndex((row, i) => row !== medoids[i]);
    const [out, into] = [before, medoids].map((rows) =>
      nameOfRow(rows[Math.max(0, place)], context),
    );
    const labels = range(changes.length / before.length).map((row) =>
      row === medoids[place] ? place : -1,
    );
    const heading = {
      en: "The change in E with each row in place of each medoid:",
      zh: "用各样本替换各中心点时 E 的变化：",
    };
    const table = rowsByClusters(
      tidied(changes),
      { width: before.length, labels, head: headFor(before, context) },
      context,
    );
    return {
      title:
        place < 0
          ? { en: "No swap lowers the total", zh: "任何替换都不能减少总距离" }
          : { en: `Swap ${out} for ${into}`, zh: `用 ${into} 替换 ${out}` },
      blocks: [
        {
          working: [
            `E = ${place < 0 ? "" : `${sumOf([cost, change].map(formatNumber))} = `}${formatNumber(cost + change)}`,
          ],
        },
        ...(table.length > 0 ? [{ text: heading }, ...table] : distanceChart(context)),
      ],
      outline: { lines: OUTLINE, current: 2 },
    };
  },
};
