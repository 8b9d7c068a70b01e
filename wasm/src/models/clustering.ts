import type { ParamValues } from "../catalog.js";
import type { Feature } from "../data/schema.js";
import type { Table } from "../data/table.js";
import type { Note, Step } from "../events.js";
import { check, checkCount, checkNames, type CallOptions, type FitOptions } from "../options.js";
import type { Session } from "../session.js";
import { prepareFit } from "./fit-request.js";

export interface Labelling {
  /** Each row's cluster. */
  labels: Int32Array;
  clusterCount: number;
  notes: Note[];
}

export interface Clustering extends Labelling {
  /** Every parameter, defaults included. */
  params: ParamValues;
  features: Feature[];
  /** The feature behind each column of `centers`. A nominal one has a column for each level. */
  columnSources: Int32Array;
  steps?: Step[];

  /** Of a hierarchy: SciPy's linkage matrix, flat, four numbers a merge. */
  merges?: Float64Array;

  /** Of k-means: row-major, in the table's own units even when it was scaled. */
  centers?: Float64Array;
  /** In scaled units. */
  squaredError?: number;
  iterations?: number;
}

export async function cluster(
  session: Session,
  algorithm: string,
  table: Table,
  options: FitOptions,
): Promise<Clustering> {
  const { request, features, notes } = prepareFit(algorithm, table, options);
  const found = await session.callCore("cluster", request, options);
  return {
    ...found.result,
    features,
    notes: session.explain([...notes, ...found.notes]),
    ...(request.trace && { steps: found.steps }),
  };
}

function isLinkageMatrix(merges: Float64Array): boolean {
  if (!(merges instanceof Float64Array) || merges.length % 4 !== 0) return false;
  const rowCount = merges.length / 4 + 1;
  return merges.every(
    (cluster, i) =>
      i % 4 >= 2 || (Number.isInteger(cluster) && cluster >= 0 && cluster < rowCount + (i >> 2)),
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
