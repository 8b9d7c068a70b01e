import { checkLimit, fail } from "../error.js";
import type { Note } from "../events.js";
import { check, isListOfText, isRecord } from "../options.js";

export interface NumericColumn {
  name: string;
  kind: "numeric";
  /** NaN where missing. */
  values: Float64Array;
  /** Dates are milliseconds since 1970, in UTC. */
  mark?: "date";
  /** What every cell carried in the file, such as "K" or "%". */
  unit?: string;
}

export interface NominalColumn {
  name: string;
  kind: "nominal";
  /** Indexes into `levels`; -1 where missing. */
  values: Int32Array;
  levels: string[];
  /** Free text. */
  mark?: "text";
  /** Of a number that was cut into bins: the top of each but the last. */
  edges?: number[];
}

export type Column = NumericColumn | NominalColumn;

/** Plain data: it can be cloned, sent to a worker, or written by hand. */
export interface Table {
  rowCount: number;
  columns: Column[];
  notes: Note[];
}

export type Cell = number | string | boolean | Date | null | undefined;

export function checkTable(table: Table): void {
  check(isRecord(table) && Array.isArray(table.columns), "table", "table");
  check(table.columns.every(isRecord), "table", "table");
  checkLimit("rows", table.rowCount);
}

export function findColumn(table: Table, name: string): Column | undefined {
  return table.columns.find((column) => column.name === name);
}

function isSound(column: Column): boolean {
  if (column.kind === "numeric") return column.values instanceof Float64Array;
  if (!(column.values instanceof Int32Array) || !isListOfText(column.levels)) return false;
  return column.values.every((level) => level >= -1 && level < column.levels.length);
}

/** The core trusts what it is sent, so every column on its way there comes through here. */
export function requireColumn(table: Table, name: string, found = findColumn(table, name)): Column {
  const column =
    found ??
    fail("unknown-column", { column: name, known: table.columns.map((other) => other.name) });
  if (!isSound(column)) fail("bad-column", { column: name });
  const { length } = column.values;
  if (length !== table.rowCount) {
    fail("uneven-columns", { column: name, length, expected: table.rowCount });
  }
  return column;
}
