import { type CallOptions, check, checkNames, isListOfText } from "../options.js";
import type { Session } from "../session.js";
import { asNominal } from "./nominal.js";
import { toCoreColumn } from "./schema.js";
import { checkTable, requireColumn, type Table } from "./table.js";

export interface SummaryOptions extends CallOptions {
  /** By default, all. */
  columns?: readonly string[];
  /** Its classes divide the counts. */
  target?: string;
}

export interface ColumnSummary {
  name: string;
  present: number;
  missing: number;
  distinct: number;
  /** Levels or bins by classes, with one more class for the rows that have none. */
  counts: Float64Array;
  /** These are of a numeric column that has a value. */
  mean?: number;
  /** The sample's: divided by n − 1. */
  deviation?: number;
  /** The least, the three quartiles and the greatest. */
  quartiles?: Float64Array;
  /** Between the histogram's bins, which are of equal width. */
  edges?: Float64Array;
}

const MOST_BARS = 20;

export async function summarize(
  session: Session,
  table: Table,
  options: SummaryOptions,
): Promise<ColumnSummary[]> {
  checkTable(table);
  checkNames(options, ["columns", "target"]);
  const { columns = table.columns.map(({ name }) => name), target } = options;
  check(isListOfText(columns), "columns", "column-names");
  if (columns.length === 0) return [];
  const classes = target === undefined ? undefined : asNominal(requireColumn(table, target));
  const request = {
    features: columns.map((name) => toCoreColumn(requireColumn(table, name))),
    ...(classes && { labels: classes.values, classCount: classes.levels.length }),
    binCount: Math.min(MOST_BARS, Math.max(1, Math.ceil(Math.sqrt(table.rowCount)))),
  };
  const { result } = await session.callCore("profile", request, options);
  return result.map((own, index) => ({
    name: columns[index],
    missing: table.rowCount - own.present,
    ...own,
  }));
}
