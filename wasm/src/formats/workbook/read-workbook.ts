import type { WorkBook } from "@e965/xlsx";

import { fail } from "../../error.js";
import type { ReportProgress } from "../../workers/protocol.js";
import { findFrame } from "../cells/frame.js";
import { readCells, type ParsedTable } from "../cells/read-cells.js";
import type { ReadTableOptions } from "../csv/options.js";
import { openWorkbook } from "./open.js";
import { cellCountOf, rowsOfSheet } from "./sheet.js";

/** A sheet with less than this share of the largest one's cells is taken for a cover or notes. */
const LEAST_SHARE = 0.2;

/** The visible sheets that have cells, with how many. */
function filledSheets({ SheetNames, Sheets, Workbook }: WorkBook): [string, number][] {
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.at(index)?.Hidden)
    .map((name): [string, number] => [name, cellCountOf(Sheets[name])])
    .filter(([, count]) => count > 0);
}

function likelySheet(sheets: readonly [string, number][]): string {
  const most = Math.max(...sheets.map(([, count]) => count));
  return (sheets.find(([, count]) => count >= LEAST_SHARE * most) ?? fail("empty-file", {}))[0];
}

export function readWorkbook(
  content: Uint8Array | string,
  options: ReadTableOptions,
  report: ReportProgress,
): ParsedTable {
  const book = openWorkbook(content);
  const filled = filledSheets(book);
  const sheet = options.sheet ?? likelySheet(filled);
  if (!book.SheetNames.includes(sheet)) fail("unknown-sheet", { sheet, known: book.SheetNames });
  const rows = rowsOfSheet(book.Sheets[sheet], {
    ...options,
    is1904: Boolean(book.Workbook?.WBProps?.date1904),
  });
  const spelling = typeof content === "string" && !book.Workbook ? "text" : "stored";
  const table = readCells(findFrame(rows, options.header), spelling, options, report);
  const sheets = filled.map(([name]) => name);
  if (sheets.length > 1) table.notes.unshift({ code: "sheet-read", details: { sheet, sheets } });
  return table;
}
