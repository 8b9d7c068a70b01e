import { SSF, type CellObject, type WorkSheet } from "@e965/xlsx";

import { fail } from "../../error.js";
import { checkSize, RowList, type Row } from "../cells/rows.js";
import { numberCell } from "../cells/stored.js";
import type { ReadTableOptions } from "../csv/options.js";

/** The library leaves these untyped. */
const formats = SSF as { is_date: (format: string) => boolean };

const DAY = 86_400_000;
/** The 1900 system counts a 29 February 1900 that never was, so it starts a day early from then on. */
const START_1900 = Date.UTC(1899, 11, 30);
const START_1904 = Date.UTC(1904, 0, 1);
const MARCH_1900 = 61;
const YEAR_10000 = 2_958_466;

export interface SheetOptions extends ReadTableOptions {
  is1904: boolean;
}

/** From the day's number itself, so that it is the same in every time zone. */
function dateCell(days: number, format: string, is1904: boolean): string {
  const start = is1904 ? START_1904 : START_1900 + (days < MARCH_1900 ? DAY : 0);
  const [day, time] = new Date(start + Math.round(days * DAY)).toISOString().split(/T|(?:\.000)?Z/);
  if (days < 1 && !/[yd]/i.test(format)) return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}

function textOf(
  { t: type, v: value, z, w: shown = "" }: CellObject,
  options: SheetOptions,
): string {
  if (type === "e") return "#N/A";
  if (type === "z" || value === undefined) return "";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number") return value instanceof Date ? value.toISOString() : value;
  // The library names no format for the dates and times built into East Asian Excel, but shows them.
  const format = String(z ?? (/\d\/\d+\/\d|\d:\d/.test(shown) ? "h:mm" : "General"));
  // A format such as [h]:mm shows a length of time.
  const isDate = format !== "General" && formats.is_date(format) && !/\[[hms]+\]/i.test(format);
  return isDate && value >= 0 && value < YEAR_10000
    ? dateCell(value, format, options.is1904)
    : numberCell(value, options);
}

/** Rows and cells are sparse arrays, whose holes `map`, `forEach` and `reduce` pass over. */
function gridOf(sheet: WorkSheet | undefined): CellObject[][] {
  return sheet?.["!data"] ?? [];
}

export function cellCountOf(sheet: WorkSheet): number {
  return gridOf(sheet).reduce((count, row) => count + row.filter(({ t }) => t !== "z").length, 0);
}

/** A cell that is merged down over several rows belongs to each of them. */
function fillMerged(filled: ReadonlyMap<number, string[]>, sheet: WorkSheet): void {
  for (const { s: start, e: end } of sheet["!merges"] ?? []) {
    const text = filled.get(start.r)?.at(start.c);
    for (let row = start.r + 1; text && row <= end.r; row++) {
      const cells = filled.get(row);
      if (!cells) break;
      cells[start.c] = text;
    }
  }
}

/** The rows and columns that have something in them: a table may stand anywhere on its sheet. */
export function rowsOfSheet(sheet: WorkSheet, options: SheetOptions): Row[] {
  const used = new Set<number>();
  const filled = new Map<number, string[]>();
  gridOf(sheet).forEach((row, index) => {
    const cells = row.map((cell, column) => {
      if (cell.f && cell.t === "z") fail("formula-without-value", { row: index + 1 });
      const text = textOf(cell, options).trim();
      if (text !== "") used.add(column);
      return text;
    });
    if (cells.some((cell) => cell !== "")) filled.set(index, cells);
  });
  checkSize(filled.size, used.size);
  fillMerged(filled, sheet);
  const columns = [...used].sort((a, b) => a - b);
  const list = new RowList();
  for (const [index, cells] of filled) {
    list.add(
      index + 1,
      columns.map((column) => cells.at(column) ?? ""),
    );
  }
  return list.finish();
}
