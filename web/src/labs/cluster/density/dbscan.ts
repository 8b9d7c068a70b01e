import type { Phrase, StepOf } from "goldpan";

import { ringRows } from "../../../plot/points.js";
import type { Block, Explainers } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import type { Paint } from "../../table/scatter.js";
import { tableTexts } from "../../table/texts.js";
import { type ClusterContext, nameOfRow, nameOfRows } from "../context.js";
import type { Moment, Playback } from "../moment.js";
import { clusterTexts } from "../texts.js";
import { drawBall } from "./neighborhoods.js";

const OUTLINE: Phrase[] = [
  {
    en: "A row with at least MinPts neighbours within ε is a core row.",
    zh: "ε 邻域内至少有 MinPts 个样本的点是核心点。",
  },
  { en: "A core row that has no cluster starts one.", zh: "尚未归属的核心点开启一个新的簇。" },
  {
    en: "Each core row in the cluster brings in its neighbours.",
    zh: "簇中的每个核心点把它的邻居加入簇中。",
  },
  { en: "Rows that no cluster takes are noise.", zh: "没有被任何簇接纳的点是噪声。" },
];

const KINDS = {
  core: { en: "Core", zh: "核心点" },
  border: { en: "Border", zh: "边界点" },
};

export function dbscanMoment({ found, step, soFar }: Playback): Moment {
  const { labels: final, isCore = final, eps = 0 } = found.clustering;
  const sizes = Float64Array.from(isCore, (core) => (core ? 1.15 : 0.4));
  const legend = {
    en: "Core rows are large, border rows small, and noise grey.",
    zh: "大点是核心点，小点是边界点，灰点是噪声。",
  };
  if (!step) return { labels: final, sizes, legend };
  const doneCount = soFar.filter(({ code }) => code === "dbscan.cluster").length;
  const labels = final.map((label) => (label < doneCount ? label : -1));
  for (const each of soFar)
    if (each.code === "dbscan.visit")
      for (const row of each.details.joined) labels[row] = each.details.cluster;
  const above: Paint = (pen, plane) => {
    if (step.code !== "dbscan.visit") return;
    drawBall(pen, plane, found, step.details.row, eps);
    ringRows(pen, plane, step.details.joined);
    ringRows(pen, plane, [step.details.row], pen.theme.accent);
  };
  return { labels, sizes, above };
}

/** The rows of each kind, within one cluster or in all. */
export function kindGrid({ found, t }: ClusterContext, cluster?: number): Block {
  const { labels, isCore = labels } = found.clustering;
  const rows = [...labels.keys()].filter((row) => cluster === undefined || labels[row] === cluster);
  const kinds: [Phrase, number[]][] = [
    [KINDS.core, rows.filter((row) => isCore[row])],
    [KINDS.border, rows.filter((row) => !isCore[row] && labels[row] >= 0)],
    [clusterTexts.noise, rows.filter((row) => labels[row] < 0)],
  ];
  const isSmall = labels.length <= 24;
  const lines = kinds.slice(0, cluster === undefined ? 3 : 2).map(([kind, own]) => ({
    cells: [
      t(kind),
      ...(isSmall ? [own.map((row) => nameOfRow(row, { found })).join(", ")] : []),
      formatCount(own.length),
    ],
    rows: own,
  }));
  return {
    grid: {
      head: ["", ...(isSmall ? [""] : []), t(clusterTexts.size)],
      lines,
      textColumns: isSmall ? 2 : 1,
    },
  };
}

function titleOfVisit(
  { row, cluster, starts }: StepOf<"dbscan.visit">["details"],
  context: ClusterContext,
): Phrase {
  const name = nameOfRow(row, context);
  if (starts)
    return {
      en: `Row ${name} starts cluster ${cluster + 1}`,
      zh: `样本 ${name} 开启簇 ${cluster + 1}`,
    };
  if (cluster < 0) return { en: `Row ${name} is noise, for now`, zh: `样本 ${name} 暂记为噪声` };
  return context.found.clustering.isCore?.[row]
    ? { en: `Row ${name} is a core row`, zh: `样本 ${name} 是核心点` }
    : { en: `Row ${name} is a border row`, zh: `样本 ${name} 是边界点` };
}

export const dbscanExplainers: Explainers<
  `dbscan.${"count" | "visit" | "cluster"}`,
  ClusterContext
> = {
  "dbscan.count": ({ eps }, context) => ({
    title: { en: "Count each row's neighbours", zh: "统计每个样本的邻居" },
    blocks: [
      {
        working: [
          `N(x) = { y : d(x, y) ≤ ${formatNumber(eps)} }`,
          `MinPts = ${Number(context.found.clustering.params.minSamples)}`,
        ],
      },
      kindGrid(context),
    ],
    outline: { lines: OUTLINE, current: 0 },
  }),

  "dbscan.visit": (details, context) => {
    const { row, cluster, starts, neighbors, distances, weight, joined } = details;
    const { isCore, params } = context.found.clustering;
    const name = nameOfRow(row, context);
    const working = [
      `N(${name}) = ${nameOfRows(neighbors, context, 20)}`,
      `|N(${name})| = ${formatNumber(weight)} ${isCore?.[row] ? "≥" : "<"} ${Number(params.minSamples)}`,
      ...(joined.length > 0
        ? [`${context.t({ en: "Joining", zh: "新加入" })}: ${nameOfRows(joined, context, 20)}`]
        : []),
    ];
    const lines = Array.from(distances, (distance, i) => ({
      cells: [nameOfRow(neighbors[i], context), formatNumber(distance)],
      rows: [neighbors[i]],
    }));
    return {
      title: titleOfVisit(details, context),
      blocks: [
        { working },
        ...(lines.length > 0
          ? [{ grid: { head: [context.t(tableTexts.row), `d(${name}, ·)`], lines } }]
          : []),
      ],
      outline: { lines: OUTLINE, current: cluster < 0 ? 3 : starts ? 1 : 2 },
    };
  },

  "dbscan.cluster": ({ cluster }, context) => ({
    title: { en: `Cluster ${cluster + 1} can grow no further`, zh: `簇 ${cluster + 1} 无法再扩展` },
    blocks: [kindGrid(context, cluster)],
    outline: { lines: OUTLINE, current: 2 },
  }),
};
