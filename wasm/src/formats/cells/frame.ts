import { fail } from "../../error.js";
import type { NoteEvent } from "../../events.js";
import { isHeaderUnderTitle, isUnitsRow, isWord, judgeFirstRow, uniqueNames } from "./header.js";
import { provenMark, readDigits, splitNumber } from "./numbers.js";
import { mostCommon, RowList, type Row } from "./rows.js";

/** The table within a file, without the titles and footnotes around it. */
export interface Frame {
  names: string[];
  body: Row[];
  /** What was assumed in finding it. */
  notes?: NoteEvent[];
}

const SAMPLE_ROWS = 2000;
const TOTAL_LABEL = /^((grand )?totals?|sum|合计|总计)[:：]?$/i;

function filledCount(row: Row): number {
  return row.cells().filter((cell) => cell !== "").length;
}

/** Trailing separators add cells that are empty in every row. */
function widthOf(rows: readonly Row[]): number {
  const lengths = rows.slice(0, SAMPLE_ROWS).map((row) => row.width);
  const several = lengths.filter((length) => length > 1);
  let width = mostCommon(several.length > 0 ? several : lengths);
  while (rows.every((row) => row.cell(width - 1) === "")) width--;
  return width;
}

/** Whether a row above the table is a title or a remark, and not a header or sparse data. */
function isTitle(row: Row, below: readonly Row[], width: number): boolean {
  if (width === 1 || row.cell(0) === "") return false;
  if (row.cell(0).startsWith("#") && row.width !== width) return true;
  if (!isWord(row.cell(0)) && row.width >= width) return false;
  if (filledCount(row) === 1) return true;
  if (isHeaderUnderTitle(below[0], below.at(1))) return true;
  const isHeader = (other: Row): boolean => other.cells().filter(isWord).length >= width;
  return filledCount(row) < width && below.some(isHeader) && !below.every(isHeader);
}

function numberIn(cell: string): number {
  const digits = splitNumber(cell)?.digits ?? "0";
  return readDigits(digits, provenMark(digits) ?? ".");
}

/** A row called "sum" may be data, so one of its numbers must really be a column's total. */
function isTotal(last: Row, above: readonly Row[]): boolean {
  const cells = last.cells();
  if (!TOTAL_LABEL.test(cells[0]) || cells.slice(1).some(isWord)) return false;
  return cells.some((cell, index) => {
    const total = above.reduce((sum, row) => sum + numberIn(row.cell(index)), 0);
    return total !== 0 && Math.abs(numberIn(cell) / total - 1) < 0.01;
  });
}

function isFootnote(row: Row, above: Row, width: number): boolean {
  const text = row.cell(0);
  const isShort = row.width < width;
  const standsApart = row.number > above.number + 1;
  const isRemark = /^#|[:：]/.test(text) || (isShort && /\s.*\s/.test(text));
  return (
    width > 1 && (isShort || filledCount(row) === 1) && isWord(text) && (standsApart || isRemark)
  );
}

export function checkWidths(body: readonly Row[], width: number): void {
  for (const row of body) {
    if (row.width < width || (row.width > width && row.cells().slice(width).some(Boolean))) {
      fail("ragged-row", { row: row.number, found: row.width, expected: width });
    }
  }
}

export function findFrame(all: readonly Row[], header: boolean | undefined): Frame {
  if (all.length === 0) fail("empty-file", {});
  const notes: NoteEvent[] = [];
  let width = widthOf(all);
  let start = 0;
  let end = all.length;
  while (start < end - 1 && isTitle(all[start], all.slice(start + 1, start + 9), width)) start++;
  while (end > start + 2 && isFootnote(all[end - 1], all[end - 2], width)) end--;
  if (end > start + 2 && isTotal(all[end - 1], all.slice(start, end - 1))) end--;
  const skipped = [...all.slice(0, start), ...all.slice(end)];
  const rows = all.slice(start, end);
  width = widthOf(rows);

  // R leaves the row names' column out of the header.
  if (rows.length > 2 && rows[0].width === width - 1 && rows[0].cells().every(isWord)) {
    const isIndex = new Set(rows.map((row) => row.cell(0))).size === rows.length;
    if (isIndex) [rows[0]] = new RowList().add(rows[0].number, ["", ...rows[0].cells()]).finish();
  }
  const verdict = header === undefined ? judgeFirstRow(rows) : header ? "header" : "data";
  if (verdict === "unsure") notes.push({ code: "header-assumed", details: {} });
  if (verdict === "data" && header === undefined) notes.push({ code: "no-header", details: {} });
  checkWidths(rows.slice(0, 1), width);
  const heading = verdict === "data" ? [] : rows[0].cells();

  const body = rows.slice(verdict === "data" ? 0 : 1).filter((row, index) => {
    // Files that were joined end to end repeat their header.
    const repeats = verdict === "header" && heading.every((cell, i) => cell === row.cell(i));
    const isSkipped =
      repeats || (verdict === "header" && index === 0 && isUnitsRow(row, rows.at(2)));
    if (isSkipped) skipped.push(row);
    return !isSkipped;
  });
  checkWidths(body, width);
  if (skipped.length > 0) {
    notes.push({ code: "rows-skipped", details: { rows: skipped.map(({ number }) => number) } });
  }
  return { names: uniqueNames(heading, width), body, notes };
}
