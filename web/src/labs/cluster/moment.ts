import type { Step } from "goldpan";

import { spotsOf, trailOf } from "./centers/drawing.js";
import type { Found } from "./cluster-lab.js";
import { dendrogramOf } from "./hierarchy/dendrogram.js";
import { groupRows } from "./hulls.js";

/** A clustering as it stood at one step, or at the end. */
export interface Moment {
  step: Step | undefined;
  /** Undefined before any row has a cluster. */
  labels: Int32Array | undefined;
  /** The rows of each cluster, with the label that colours it. Only a step draws them. */
  groups: { rows: Iterable<number>; label: number; isNew?: boolean }[];
  centers: Float64Array;
  trail: Float64Array[];
  mergeCount?: number;
}

export const NO_CENTERS = new Float64Array();

function groupsOf(labels: Int32Array | undefined, count: number): Moment["groups"] {
  return labels ? groupRows(labels, count).map((rows, label) => ({ rows, label })) : [];
}

function midMerge({ clustering }: Found, merges: Float64Array, step: Step): Moment {
  const tree = dendrogramOf(merges);
  const mergeCount = step.code === "agnes.merge" ? step.details.merge + 1 : 0;
  const labels = new Int32Array(tree.rowCount).fill(-1);
  const groups = tree.clustersAfter(mergeCount).map((cluster) => {
    const rows = tree.rowsOf(cluster);
    // A cluster wears the colour that its first leaf ends up with, so that colours hold still.
    const label = clustering.labels[rows[0]];
    for (const row of rows) labels[row] = label;
    return { rows, label, isNew: cluster === tree.rowCount + mergeCount - 1 };
  });
  return { step, labels, groups, centers: NO_CENTERS, trail: [], mergeCount };
}

export function momentOf(found: Found, position: number | null): Moment {
  const { steps = [], merges, centers, labels, clusterCount } = found.clustering;
  const step = position === null ? undefined : steps.at(position);
  if (position === null || !step || step.code === "trace.cut") {
    const spots = centers ? spotsOf(found, centers) : NO_CENTERS;
    return {
      step,
      labels,
      groups: step ? groupsOf(labels, clusterCount) : [],
      centers: spots,
      trail: trailOf(found, steps),
    };
  }
  if (merges) return midMerge(found, merges, step);
  const soFar = steps.slice(0, position + 1);
  const assigned = soFar.filter((each) => each.code === "k-means.assign").at(-1)?.details.labels;
  const trail = trailOf(found, soFar);
  const spots = trail.pop() ?? NO_CENTERS;
  return {
    step,
    labels: assigned,
    groups: groupsOf(assigned, spots.length / 2),
    centers: spots,
    trail,
  };
}
