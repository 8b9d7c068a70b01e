import { range } from "d3-array";
import type { Phrase, Step } from "goldpan";

import { useApp } from "../../base/use-app.js";
import type { Namer } from "../../datasets/names.js";
import { type Block, type GridCell, progressChart } from "../../steps/explanation.js";
import { formatCount, formatNumber } from "../../texts/format.js";
import { rowName } from "../table/scene.js";
import { tableTexts } from "../table/texts.js";
import type { Found } from "./found.js";
import { groupRows } from "./hulls.js";
import { clusterTexts } from "./texts.js";

/** What explaining a clustering's step takes, besides the step. */
export interface ClusterContext {
  found: Found;
  /** The step's place among the clustering's; null for the result. */
  position: number | null;
  nameOf: Namer;
  t: (phrase: Phrase) => string;
}

export const MOST_LISTED = 50;

export function useClusterContext(found: Found, position: number | null = null): ClusterContext {
  const { workbench, t } = useApp();
  return { found, position, nameOf: workbench.nameOf.value, t };
}

export function badge(cluster: number): GridCell {
  return { text: cluster < 0 ? "–" : String(cluster + 1), swatch: cluster };
}

export function nameOfRow(row: number, { found }: Pick<ClusterContext, "found">): string {
  return rowName(found.job.scene, row);
}

/** "{1,4,5}", cut short if there are many. */
export function nameOfRows(rows: ArrayLike<number>, context: ClusterContext, most = 8): string {
  const names = Array.from(Int32Array.from(rows).sort().subarray(0, most), (row) =>
    nameOfRow(row, context),
  );
  return `{${rows.length > most ? `${names.slice(0, most / 2).join()},…` : names.join()}}`;
}

/** Rows by clusters, with each row's own cell marked. */
export function rowsByClusters(
  values: Float64Array,
  {
    width,
    labels,
    format = formatNumber,
    head = range(width).map(badge),
  }: {
    width: number;
    labels?: ArrayLike<number>;
    format?: (value: number) => string;
    head?: GridCell[];
  },
  context: ClusterContext,
): Block[] {
  const lines = range(Math.min(4 * MOST_LISTED, values.length / width)).map((row) => ({
    rows: [row],
    cells: [
      nameOfRow(row, context),
      ...range(width).map((cluster) => ({
        text: format(values[row * width + cluster]),
        isMarked: cluster === labels?.[row],
      })),
    ],
  }));
  return lines.length > 0 ? [{ grid: { head: [context.t(tableTexts.row), ...head], lines } }] : [];
}

/** Each cluster's size, and the noise's. */
export function sizeGrid({ found, t }: ClusterContext): Block {
  const { labels, clusterCount } = found.clustering;
  const noise = [...labels.keys()].filter((row) => labels[row] < 0);
  const lines = [
    ...groupRows(labels, clusterCount).slice(0, MOST_LISTED).entries(),
    ...(noise.length > 0 ? [[-1, noise] as const] : []),
  ].map(([label, rows]) => ({
    cells: [
      label < 0 ? { text: t(clusterTexts.noise), swatch: label } : badge(label),
      { text: "", bar: rows.length / labels.length },
      formatCount(rows.length),
    ],
    rows,
  }));
  return { grid: { head: [t(clusterTexts.cluster), "", t(clusterTexts.size)], lines } };
}

/** How one of the steps' numbers ran, with the step on show marked. */
export function runChart(
  name: Phrase,
  valueOf: (step: Step) => number | false,
  { found, position, t }: ClusterContext,
): Block[] {
  const values = (found.clustering.steps ?? []).map(valueOf);
  const isNumber = (value: number | false): value is number => value !== false;
  const ys = values.filter(isNumber);
  const marked =
    position === null
      ? undefined
      : Math.max(0, values.slice(0, position + 1).filter(isNumber).length - 1);
  return ys.length > 1
    ? [progressChart(t(clusterTexts.round), t(name), [{ name: t(name), ys }], marked, 1)]
    : [];
}

export interface FigureProps {
  found: Found;
  /** Undefined for the result. */
  step?: Step;
}
