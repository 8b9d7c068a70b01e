import type { CallOptions, ClusterScores, Tendency } from "goldpan";

import { library } from "../../../base/library.js";
import { type Found, spaceOf } from "../found.js";

/** Silhouettes are found for at most so many rows, and the cophenetic correlation up to so many. */
export const MOST_SILHOUETTES = 2000;
const MOST_ROWS_PAIRED = 20_000;

export interface Judgement extends ClusterScores {
  found: Found;
  /** A distance matrix has no box to draw uniform spots from. */
  tendency: Tendency | undefined;
}

export async function judge(found: Found, options: CallOptions): Promise<Judgement> {
  const { job, clustering } = found;
  const { table, classes, isDistances } = job.scene;
  const gp = await library();
  const merges = table.rowCount <= MOST_ROWS_PAIRED ? clustering.merges : undefined;
  const scores = await gp.judgeClusters(clustering.labels, table, {
    ...spaceOf(job),
    target: classes?.name,
    merges,
    sampleSize: MOST_SILHOUETTES,
    ...options,
  });
  const { features, scale, impute, seed } = job;
  return {
    ...scores,
    found,
    tendency: isDistances
      ? undefined
      : await gp.hopkins(table, { features, scale, impute, seed, ...options }),
  };
}
