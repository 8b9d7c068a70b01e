import { checkLimit, fail } from "../error.js";
import { check, isList, isRecord } from "../options.js";
import { nominalColumn } from "./nominal.js";
import { requireColumn, type Cell, type Column, type Table } from "./table.js";

export type ColumnSources = Readonly<Record<string, ArrayLike<Cell>>>;

function isMissing(cell: Cell): cell is null | undefined {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

function numbersOf(cells: readonly Cell[]): Float64Array {
  return Float64Array.from(cells, (cell) => Number(cell ?? NaN));
}

function buildColumn(name: string, source: ArrayLike<Cell>): Column {
  if (!isList(source)) fail("bad-column", { column: name });
  if (source instanceof Float64Array) return { name, kind: "numeric", values: source.slice() };
  const cells = Array.from(source);
  const present = cells.filter((cell) => !isMissing(cell));
  if (present.every((cell) => typeof cell === "number")) {
    return { name, kind: "numeric", values: numbersOf(cells) };
  }
  if (present.every((cell) => cell instanceof Date)) {
    return { name, kind: "numeric", values: numbersOf(cells), mark: "date" };
  }
  // Numbers among strings are more likely a mistake than a list of categories.
  if (!present.every((cell) => typeof cell === "string" || typeof cell === "boolean")) {
    fail("bad-column", { column: name });
  }
  return nominalColumn(
    name,
    cells.map((cell) => (isMissing(cell) ? null : String(cell))),
  );
}

export function buildTable(sources: ColumnSources): Table {
  check(isRecord(sources), "columns", "record");
  checkLimit("columns", Object.keys(sources).length);
  const columns = Object.entries(sources).map(([name, source]) => buildColumn(name, source));
  const table = { rowCount: columns.at(0)?.values.length ?? 0, columns, notes: [] };
  checkLimit("rows", table.rowCount);
  for (const { name } of columns) requireColumn(table, name);
  return table;
}
