// Questions about a table's rows as the clustering methods see them.
import type { Params } from "../catalog.js";
import type { FitRequest } from "../compute/operations.js";
import type { Table } from "../data/table.js";
import { check, checkCount, checkNames, isList, type FitOptions } from "../options.js";
import type { Session } from "../session.js";
import { prepareFit } from "./fit-request.js";

export interface SpaceOptions extends Pick<
  FitOptions,
  "target" | "features" | "scale" | "impute" | "seed" | "signal" | "onProgress"
> {
  /** `metric` and `p` measure the distances. The others matter only to questions of density. */
  params?: Params<"dbscan">;
}

export interface Tendency {
  /** About 0.5 for uniform rows, and near 1 for clustered ones. Null if the rows are all alike. */
  hopkins: number | null;
  /** The distances to the nearest row, from so many uniform spots and from as many rows. */
  sampleSize: number;
  uniformTotal: number;
  rowTotal: number;
}

export interface Projection {
  x: Float64Array;
  y: Float64Array;
  /** Of the variance. */
  shares: Float64Array;
  /** For Euclidean distance: 2 by encoded columns, each row of length 1, for the scaled table. */
  loadings?: Float64Array;
  /** For Euclidean distance: 2 by encoded columns, to take a point in the table's units there, with the offsets added. */
  axes?: Float64Array;
  offsets?: Float64Array;
}

export interface DensityReach {
  distance: number;
  eps: number;
  /** In these, the first is about the first row, or from it to the second. */
  isCore: boolean[];
  directlyReachable: boolean[];
  reachable: boolean[];
  connected: boolean;
  /** A shortest one from the first row to the second, through core rows. Empty if there is none. */
  chain: Int32Array;
}

const NAMES = ["target", "features", "scale", "impute", "seed", "params"];
const MOST_ROWS_ON_A_CURVE = 1000;

export function spaceRequest(
  table: Table,
  options: SpaceOptions,
  ownNames: readonly string[] = [],
): FitRequest {
  checkNames(options, [...NAMES, ...ownNames]);
  const { target, features, scale, impute, seed, params } = options;
  return prepareFit("dbscan", table, { target, features, scale, impute, seed, params }).request;
}

function areRows(rows: ArrayLike<number>, { rowCount }: Table): boolean {
  return (
    isList(rows) &&
    Array.from(rows).every((row) => Number.isInteger(row) && row >= 0 && row < rowCount)
  );
}

export async function hopkins(
  session: Session,
  table: Table,
  options: Omit<SpaceOptions, "params">,
): Promise<Tendency> {
  checkNames(
    options,
    NAMES.filter((name) => name !== "params"),
  );
  return (await session.callCore("hopkins", spaceRequest(table, options), options)).result;
}

export async function project(
  session: Session,
  table: Table,
  options: SpaceOptions,
): Promise<Projection> {
  return (await session.callCore("project", spaceRequest(table, options), options)).result;
}

export async function distances(
  session: Session,
  table: Table,
  options: SpaceOptions & { rows?: ArrayLike<number> },
): Promise<Float64Array> {
  const request = spaceRequest(table, options, ["rows"]);
  const { rows = new Int32Array(table.rowCount).map((_, row) => row) } = options;
  check(areRows(rows, table), "rows", "rows");
  return (await session.callCore("distances", { ...request, rows: Int32Array.from(rows) }, options))
    .result;
}

export async function kDistances(
  session: Session,
  table: Table,
  options: SpaceOptions & { sampleSize?: number },
): Promise<Float64Array> {
  const request = spaceRequest(table, options, ["sampleSize"]);
  const { sampleSize = MOST_ROWS_ON_A_CURVE } = options;
  checkCount(sampleSize, "sampleSize");
  return (
    await session.callCore(
      "kDistances",
      { ...request, sampleSize: Math.min(sampleSize, table.rowCount) },
      options,
    )
  ).result;
}

export async function densityReach(
  session: Session,
  table: Table,
  options: SpaceOptions & { rows: ArrayLike<number> },
): Promise<DensityReach> {
  const request = spaceRequest(table, options, ["rows"]);
  const { rows } = options;
  check(areRows(rows, table) && rows.length === 2 && rows[0] !== rows[1], "rows", "two-rows");
  const { result } = await session.callCore(
    "densityReach",
    { ...request, rows: Int32Array.from(rows) },
    options,
  );
  const { isCore, chain } = result;
  return {
    ...result,
    directlyReachable: isCore.map((core) => core && chain.length === 2),
    reachable: isCore.map((core) => core && chain.length > 0),
    connected: chain.length > 0,
  };
}
