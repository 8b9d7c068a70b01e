import {
  check,
  checkNames,
  isListOfText,
  isRecord,
  type CallOptions,
  type FitOptions,
  BINNINGS,
  type Binning,
} from "../options.js";
import type { Caller, Session } from "../session.js";
import { defaultFeatures } from "./features.js";
import { toCoreColumn } from "./schema.js";
import { cutAt, roundedEdges } from "./stretches.js";
import { checkTable, type Column, type NumericColumn, requireColumn, type Table } from "./table.js";

export const MOST_BINS = 1000;

export interface BinOptions extends Binning, Pick<FitOptions, "target" | "features">, CallOptions {}

export function checkBinning(binning: Binning): void {
  check(isRecord(binning), "binning", "record");
  checkNames(binning, ["method", "count"]);
  const { method, count } = binning;
  check(BINNINGS.includes(method), "method", BINNINGS);
  check(Number.isInteger(count) && count >= 2 && count <= MOST_BINS, "count", "bin-count");
}

/** Each number is cut at edges that the rows with weight decide. Counts of words stay as they are. */
export async function binColumns(
  call: Caller,
  columns: readonly Column[],
  { method, count }: Binning,
  weights: Float64Array | null,
): Promise<Column[]> {
  const numeric = columns.filter(
    (column): column is NumericColumn => column.kind === "numeric" && !("word" in column),
  );
  if (numeric.length === 0) return [...columns];
  const { result } = await call("binEdges", {
    features: numeric.map(toCoreColumn),
    weights,
    binCount: count,
    byFrequency: method === "equal-frequency",
  });
  const binned = new Map<Column, Column>(
    numeric.map((column, index) => [column, cutAt(column, roundedEdges(result[index]))]),
  );
  return columns.map((column) => binned.get(column) ?? column);
}

export async function binTable(
  session: Session,
  table: Table,
  options: BinOptions,
): Promise<Table> {
  checkTable(table);
  checkNames(options, ["method", "count", "target", "features"]);
  const { method, count, features = defaultFeatures(table, options.target).features } = options;
  checkBinning({ method, count });
  check(isListOfText(features), "features", "column-names");
  const chosen = features.map((name) => requireColumn(table, name));
  const binned = await binColumns(session.callerFor(options), chosen, options, null);
  const byName = new Map(binned.map((column) => [column.name, column]));
  return { ...table, columns: table.columns.map((column) => byName.get(column.name) ?? column) };
}
