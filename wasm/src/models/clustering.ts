import type { ParamValues } from "../catalog.js";
import type { Feature } from "../data/schema.js";
import type { Table } from "../data/table.js";
import type { Note, Step } from "../events.js";
import { check, checkCount, checkNames, type CallOptions, type FitOptions } from "../options.js";
import type { Session } from "../session.js";
import type { Findings } from "./findings.js";
import { prepareFit, withBins } from "./fit-request.js";

export interface Labelling {
  /** Each row's cluster, or -1 for noise. */
  labels: Int32Array;
  clusterCount: number;
  notes: Note[];
}

export interface Clustering extends Labelling, Partial<Findings> {
  /** Every parameter, defaults included. */
  params: ParamValues;
  features: Feature[];
  /** The feature behind each column of a point. An encoded one has a column for each level. */
  columnSources: Int32Array;
  /** The algorithm saw each numeric feature less its offset, over its scale. */
  scaling: { offsets: Float64Array; scales: Float64Array };
  steps?: Step[];
}

export async function cluster(
  session: Session,
  algorithm: string,
  table: Table,
  options: FitOptions,
): Promise<Clustering> {
  const prepared = prepareFit(algorithm, table, options);
  const { request, features, notes } = await withBins(
    session.callerFor(options),
    prepared,
    options,
  );
  const found = await session.callCore("cluster", request, options);
  const { preprocessor, ...result } = found.result;
  return {
    ...result,
    scaling: { offsets: preprocessor.offsets, scales: preprocessor.scales },
    features,
    notes: session.explain([...notes, ...found.notes]),
    ...(request.trace && { steps: found.steps }),
  };
}

export function isLinkageMatrix(merges: Float64Array): boolean {
  if (!(merges instanceof Float64Array) || merges.length % 4 !== 0) return false;
  const rowCount = merges.length / 4 + 1;
  const merged = merges.filter((_, i) => i % 4 < 2);
  return (
    new Set(merged).size === merged.length &&
    merged.every(
      (cluster, i) => Number.isInteger(cluster) && cluster >= 0 && cluster < rowCount + (i >> 1),
    )
  );
}

export async function cutHierarchy(
  session: Session,
  merges: Float64Array,
  clusterCount: number,
  options: CallOptions,
): Promise<Labelling> {
  checkNames(options, []);
  check(isLinkageMatrix(merges), "merges", "merges");
  checkCount(clusterCount, "nClusters");
  const cut = await session.callCore("cutHierarchy", { merges, clusterCount }, options);
  return { ...cut.result, notes: session.explain(cut.notes) };
}
