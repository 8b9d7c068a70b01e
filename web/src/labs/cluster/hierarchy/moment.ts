import type { Step } from "goldpan";

import { ringRows } from "../../../plot/points.js";
import type { Found } from "../found.js";
import { hullsOf } from "../hulls.js";
import type { Moment, Playback } from "../moment.js";
import { type Dendrogram, dendrogramOf } from "./dendrogram.js";

export function dendrogramIn({ clustering }: Found): Dendrogram {
  return dendrogramOf(clustering.merges ?? new Float64Array());
}

/** How many of the merges stand at a step. DIANA undoes them from the top. */
export function mergeCountAt(step: Step, { rowCount }: Dendrogram): number {
  if (step.code === "agnes.merge") return step.details.merge + 1;
  if (step.code === "diana.move") return rowCount - 1 - step.details.split;
  if (step.code === "diana.split") return rowCount - 2 - step.details.split;
  return step.code === "agnes.start" ? 0 : rowCount - 1;
}

export function hierarchyMoment({ found, step }: Playback): Moment {
  // Hulls of shapes that wrap around each other would overlap, so the result has none.
  if (!step) return { labels: found.clustering.labels };
  const tree = dendrogramIn(found);
  const mergeCount = mergeCountAt(step, tree);
  const labels = new Int32Array(tree.rowCount).fill(-1);
  const newest =
    step.code === "diana.split"
      ? tree.childrenOf(tree.rowCount + mergeCount)
      : step.code === "agnes.merge"
        ? [tree.rowCount + mergeCount - 1]
        : [];
  const groups = [...new Set([...tree.clustersAfter(mergeCount), ...newest])].map((cluster) => {
    const rows = tree.rowsOf(cluster);
    // A cluster wears the colour that its first leaf ends up with, so that colours hold still.
    const label = found.clustering.labels[rows[0]];
    for (const row of rows) labels[row] = label;
    return { rows, label, isNew: newest.includes(cluster) };
  });
  if (step.code !== "diana.move") return { labels, below: hullsOf(groups) };
  const { splinter } = step.details;
  return {
    labels,
    below: hullsOf([...groups, { rows: splinter, label: -1, isNew: true }]),
    above: (pen, plane) => {
      ringRows(pen, plane, splinter);
    },
    legend: { en: "The splinter group is ringed.", zh: "带圈的是分裂组。" },
  };
}
