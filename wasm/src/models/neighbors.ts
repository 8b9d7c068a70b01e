import type { Params } from "../catalog.js";
import { alignColumns } from "../data/schema.js";
import { checkTable, type Table } from "../data/table.js";
import type { Note } from "../events.js";
import { check, isRecord, type FitOptions } from "../options.js";
import type { Session } from "../session.js";
import { prepareFit, withBins } from "./fit-request.js";

export interface NeighborOptions extends Pick<
  FitOptions,
  "target" | "features" | "scale" | "signal" | "onProgress"
> {
  /** Those of `knn` or, with a `radius`, of `radius-neighbors`. */
  params?: Params<"knn"> | Params<"radius-neighbors">;
  /** Without them, each row is a query and is not its own neighbour, which gives the neighbour graph. */
  queries?: Table;
}

/** Query i has the entries from `starts[i]` up to `starts[i + 1]`, nearest first. */
export interface Neighbors {
  starts: Int32Array;
  rows: Int32Array;
  distances: Float64Array;
  notes: Note[];
}

export async function findNeighbors(
  session: Session,
  table: Table,
  allOptions: NeighborOptions,
): Promise<Neighbors> {
  check(isRecord(allOptions), "options", "record");
  const { queries, ...options } = allOptions;
  const hasRadius = isRecord(options.params) && "radius" in (options.params ?? {});
  const prepared = prepareFit(hasRadius ? "radius-neighbors" : "knn", table, options);
  const { request, features, notes } = await withBins(
    session.callerFor(options),
    prepared,
    options,
  );
  if (queries !== undefined) checkTable(queries);
  const aligned = queries && alignColumns(queries, features);
  const found = await session.callCore(
    "neighbors",
    { ...request, queries: aligned?.columns },
    options,
  );
  return {
    ...found.result,
    notes: session.explain([...notes, ...(aligned?.notes ?? []), ...found.notes]),
  };
}
