import { maxIndex } from "d3-array";
import { findColumn, type Phrase, type StepOf } from "goldpan";

import type { Block, Explainers, Explanation, Grid, GridCell } from "../../../steps/explanation.js";
import { formatCount, formatNumber, formatValue } from "../../../texts/format.js";
import { tableTexts } from "../../table/texts.js";
import type { ClusterContext } from "../context.js";
import { groupRows } from "../hulls.js";
import { clusterTexts } from "../texts.js";

const OUTLINE: Phrase[] = [
  { en: "Choose k starting centres.", zh: "选取 k 个初始中心。" },
  {
    en: "Give each row to its nearest centre. If none moved, stop.",
    zh: "把每个样本分给最近的中心；若没有样本改变归属，则停止。",
  },
  {
    en: "Move each centre to the mean of its rows, and assign again.",
    zh: "把每个中心移到其样本的均值处，然后重新分配。",
  },
];

const MOST_LISTED = 50;

function badge(center: number): GridCell {
  return { text: String(center + 1), swatch: center };
}

/** A nominal feature shows its most common level. */
function centerGrid(
  centers: Float64Array,
  { found, nameOf, t }: ClusterContext,
  sizes?: ArrayLike<number>,
): Grid {
  const { columnSources } = found.clustering;
  const columns = found.job.features
    .slice(0, MOST_LISTED)
    .flatMap((name) => findColumn(found.job.scene.table, name) ?? []);
  const cellsOf = (center: number): string[] =>
    columns.map((column, feature) => {
      const first = center * columnSources.length + columnSources.indexOf(feature);
      const value =
        column.kind === "numeric"
          ? centers[first]
          : maxIndex(centers.subarray(first, first + column.levels.length));
      return formatValue(column, value, nameOf);
    });
  return {
    head: [
      t(clusterTexts.cluster),
      ...(sizes ? [t(clusterTexts.size)] : []),
      ...columns.map(({ name }) => nameOf(name)),
    ],
    lines: Array.from(
      { length: Math.min(MOST_LISTED, centers.length / columnSources.length) },
      (_, center) => ({
        cells: [badge(center), ...(sizes ? [formatCount(sizes[center])] : []), ...cellsOf(center)],
      }),
    ),
  };
}

function distanceGrid(
  { labels, distances }: StepOf<"k-means.assign">["details"],
  { t }: ClusterContext,
): Grid {
  const centers = Array.from({ length: distances.length / labels.length }, (_, center) => center);
  return {
    head: [t(tableTexts.row), ...centers.map(badge)],
    lines: Array.from(labels, (label, row) => ({
      rows: [row],
      cells: [
        String(row + 1),
        ...centers.map((center) => ({
          text: formatNumber(distances[row * centers.length + center]),
          isMarked: center === label,
        })),
      ],
    })),
  };
}

function errorWorking(squaredError: number): string {
  return `SSE = Σ ‖x − c‖² = ${formatNumber(squaredError)}`;
}

export function explainCenters(centers: Float64Array, context: ClusterContext): Explanation {
  const { labels, clusterCount, iterations = 0 } = context.found.clustering;
  const groups = groupRows(labels, clusterCount);
  const grid = centerGrid(
    centers,
    context,
    groups.map((rows) => rows.length),
  );
  const text = {
    en: `The trails show how the centres moved in ${iterations} ${iterations === 1 ? "iteration" : "iterations"}.`,
    zh: `图中的轨迹是各中心在 ${iterations} 次迭代中的移动路线。`,
  };
  return {
    title: { en: "The centres", zh: "聚类中心" },
    blocks: [
      {
        grid: {
          ...grid,
          lines: grid.lines.map((line, center) => ({ ...line, rows: groups[center] })),
        },
      },
      { text },
    ],
  };
}

export const centerExplainers: Explainers<
  `k-means.${"start" | "assign" | "reseed" | "update"}`,
  ClusterContext
> = {
  "k-means.start": ({ centers }, context) => {
    const { nInit, init } = context.found.clustering.params;
    const blocks: Block[] = [{ grid: centerGrid(centers, context) }];
    if (typeof init === "string" && typeof nInit === "number" && nInit > 1) {
      blocks.push({
        text: {
          en: `Of ${nInit} starts, this one ended with the least error.`,
          zh: `在 ${nInit} 次尝试中，从这里出发得到的误差最小。`,
        },
      });
    }
    return {
      title: { en: "Choose the starting centres", zh: "选取初始中心" },
      blocks,
      outline: { lines: OUTLINE, current: 0 },
    };
  },
  "k-means.assign": (details, context) => {
    const { iteration, moved, distances, squaredError } = details;
    const text =
      moved === 0
        ? {
            en: "No row changed its cluster, so the centres would not move again.",
            zh: "没有样本改变归属，中心不会再移动，算法收敛。",
          }
        : {
            en: `${formatCount(moved)} ${moved === 1 ? "row went" : "rows went"} to a new centre.`,
            zh: `${formatCount(moved)} 个样本被分给了新的中心。`,
          };
    const heading = { en: "Each row's distance to each centre:", zh: "每个样本到各中心的距离：" };
    return {
      title: { en: `Round ${iteration}: assign the rows`, zh: `第 ${iteration} 轮：分配样本` },
      blocks: [
        { text },
        { working: [errorWorking(squaredError)] },
        ...(distances.length > 0
          ? [{ text: heading }, { grid: distanceGrid(details, context) }]
          : []),
      ],
      outline: { lines: OUTLINE, current: 1 },
    };
  },
  "k-means.reseed": ({ cluster, row }) => ({
    title: { en: `Cluster ${cluster + 1} is empty`, zh: `簇 ${cluster + 1} 是空的` },
    blocks: [
      {
        text: {
          en: `Its centre moves to row ${row + 1}, the furthest from its own centre.`,
          zh: `把它的中心移到第 ${row + 1} 行，即离自身中心最远的样本。`,
        },
      },
    ],
    outline: { lines: OUTLINE, current: 2 },
  }),
  "k-means.update": ({ iteration, centers, weights, squaredError }, context) => ({
    title: { en: `Round ${iteration}: move the centres`, zh: `第 ${iteration} 轮：更新中心` },
    blocks: [
      { working: ["c = Σ x / |C|", errorWorking(squaredError)] },
      { grid: centerGrid(centers, context, weights) },
    ],
    outline: { lines: OUTLINE, current: 2 },
  }),
};
