import { limits } from "../../generated/catalog.js";
import type { Table } from "../data/table.js";
import { check, checkCount, isListOf } from "../options.js";
import type { Session } from "../session.js";
import { isLinkageMatrix } from "./clustering.js";
import { classesOf } from "./fit-request.js";
import { spaceRequest, type SpaceOptions } from "./space.js";

export interface JudgeOptions extends SpaceOptions {
  /** A hierarchy's, for its cophenetic correlation. */
  merges?: Float64Array;
  /** Silhouettes are found for at most so many rows, each against all the others. */
  sampleSize?: number;
}

/** With the target's classes. Noise counts as one more cluster. */
export interface Agreement {
  classes: string[];
  /** Clusters by classes, with a last line for noise. */
  contingency: Float64Array;
  purity: number;
  adjustedRand: number;
  /** Those in one cluster and one class: as found, by chance, and at most. */
  pairs: { together: number; expected: number; most: number };
  /** In bits, as are the entropies of the clusters and of the classes. */
  mutualInformation: number;
  entropies: Float64Array;
  /** Over the mean of those two. */
  normalizedMutualInformation: number;
  bCubedPrecision: number;
  bCubedRecall: number;
}

/** Noise takes no part. A score that does not exist for these clusters or distances is null. */
export interface ClusterScores {
  silhouette: number | null;
  /** For each of these rows: its silhouette, and its mean distances to its own cluster and the nearest other. */
  silhouetteRows: Int32Array;
  silhouettes: Float64Array;
  within: Float64Array;
  nearest: Float64Array;
  /** The sums of squares within the clusters and between them. */
  squaredError: number | null;
  betweenSquares: number | null;
  calinskiHarabasz: number | null;
  daviesBouldin: number | null;
  cophenetic: number | null;
  agreement: Agreement | null;
}

const NONE = {
  squaredError: null,
  betweenSquares: null,
  calinskiHarabasz: null,
  daviesBouldin: null,
  cophenetic: null,
};

export async function judgeClusters(
  session: Session,
  labels: ArrayLike<number>,
  table: Table,
  options: JudgeOptions,
): Promise<ClusterScores> {
  const request = spaceRequest(table, options, ["merges", "sampleSize"]);
  const { merges, sampleSize = table.rowCount || 1 } = options;
  const isLabel = (label: number): boolean =>
    Number.isInteger(label) && label >= -1 && label < limits.rows;
  check(isListOf(labels, isLabel) && labels.length === table.rowCount, "labels", "labels");
  check(
    merges === undefined || (isLinkageMatrix(merges) && merges.length / 4 + 1 === table.rowCount),
    "merges",
    "merges",
  );
  checkCount(sampleSize, "sampleSize");
  const known = options.target === undefined ? undefined : classesOf(table, options);
  const asked = {
    ...request,
    ...known?.target,
    clusters: Int32Array.from(labels),
    merges,
    sampleSize: Math.min(sampleSize, table.rowCount),
  };
  const { agreement, ...scores } = (await session.callCore("judgeClusters", asked, options)).result;
  return {
    ...NONE,
    ...scores,
    agreement: known && agreement ? { ...agreement, classes: known.classes } : null,
  };
}
