import { fail } from "../../error.js";
import type { NoteEvent } from "../../events.js";
import { looksLikeDate } from "./dates.js";
import { isGapAmongNumbers, isUsualMissingMark } from "./missing.js";
import { splitNumber } from "./numbers.js";
import { mostCommon, type Row } from "./split.js";

/** The table within a file, without the titles and footnotes around it. */
export interface Frame {
  names: string[];
  body: Row[];
}

const SAMPLE_ROWS = 2000;
const TOTAL_LABEL = /^((grand )?totals?|sum|合计|总计)[:：]?$/i;

function filledCount({ cells }: Row): number {
  return cells.filter((cell) => cell !== "").length;
}

function isQuantity(cell: string): boolean {
  return splitNumber(cell) !== undefined || looksLikeDate(cell);
}

function isWord(cell: string): boolean {
  return !isUsualMissingMark(cell) && !isGapAmongNumbers(cell) && !isQuantity(cell);
}

/** Trailing separators add cells that are empty in every row. */
function widthOf(rows: readonly Row[]): number {
  const lengths = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length);
  const several = lengths.filter((length) => length > 1);
  let width = mostCommon(several.length > 0 ? several : lengths);
  while (rows.every(({ cells }) => !cells[width - 1])) width--;
  return width;
}

/** Whether a row above the table is a title or a remark, and not a header or sparse data. */
function isTitle(row: Row, below: readonly Row[], width: number): boolean {
  if (width === 1 || row.cells[0] === "") return false;
  if (row.cells[0].startsWith("#") && row.cells.length !== width) return true;
  if (!isWord(row.cells[0]) && row.cells.length >= width) return false;
  if (filledCount(row) === 1) return true;
  const isHeader = (other: Row): boolean => other.cells.filter(isWord).length >= width;
  return filledCount(row) < width && below.some(isHeader) && !below.every(isHeader);
}

function isFootnote(row: Row, above: Row, width: number): boolean {
  if (TOTAL_LABEL.test(row.cells[0])) return row.cells.slice(1).every((cell) => !isWord(cell));
  const standsApart = row.number > above.number + 1;
  const isRemark = /^#|[:：]|\s.*\s/.test(row.cells[0]);
  const isNarrow = filledCount(row) === 1 || row.cells.length < width;
  return width > 1 && isNarrow && isWord(row.cells[0]) && (standsApart || isRemark);
}

/** As in "0,1,2", which pandas writes for unnamed columns, or a run of years. */
function countsUp(cells: readonly string[]): boolean {
  const first = Number(cells[0]);
  const isPlausible = (first === 0 && cells.length >= 3) || (first > 1800 && cells.length >= 2);
  return isPlausible && cells.every((cell, index) => cell === String(first + index));
}

function judgeFirstRow([first, ...rest]: readonly Row[]): "header" | "data" | "unsure" {
  const sample = rest.slice(0, SAMPLE_ROWS);
  const overQuantities: string[] = [];
  let recurringCount = 0;
  first.cells.forEach((cell, index) => {
    const below = sample.map((row) => row.cells[index] ?? "").filter((c) => !isUsualMissingMark(c));
    if (below.filter(isQuantity).length > below.length / 2) overQuantities.push(cell);
    else if (below.includes(cell)) recurringCount++;
  });
  if (overQuantities.some(isWord)) return "header";
  const named = overQuantities.filter((cell) => cell !== "");
  if (named.length > 0) return recurringCount === 0 && countsUp(named) ? "header" : "data";
  if (rest.length === 0) return first.cells.some(isQuantity) ? "data" : "header";
  return recurringCount >= first.cells.length / 2 ? "data" : "unsure";
}

/** A second header row, as in ",(cm),(kg)": it has no quantity, where the row below has some. */
function isUnitsRow({ cells }: Row, below: Row | undefined): boolean {
  const isOverQuantity = (index: number): boolean => isQuantity(below?.cells[index] ?? "");
  const isUnit = (cell: string, index: number): boolean =>
    (cell === "-" || isWord(cell)) && isOverQuantity(index);
  return (
    cells.some(isUnit) && cells.every((cell, index) => isUnit(cell, index) || /^-?$/.test(cell))
  );
}

function uniqueNames(cells: readonly string[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    const base = cells.at(index)?.replace(/\s+/g, " ") || `column ${index + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base} (${copy})`;
    taken.add(name);
    return name;
  });
}

function checkWidths(body: readonly Row[], width: number): void {
  for (const { number, cells } of body) {
    if (cells.length < width || (cells.length > width && cells.slice(width).some(Boolean))) {
      fail("ragged-row", { row: number, found: cells.length, expected: width });
    }
  }
}

export function findFrame(
  all: readonly Row[],
  header: boolean | undefined,
  notes: NoteEvent[],
): Frame {
  let width = widthOf(all);
  let start = 0;
  let end = all.length;
  while (start < end - 1 && isTitle(all[start], all.slice(start + 1, start + 9), width)) start++;
  while (end > start + 2 && isFootnote(all[end - 1], all[end - 2], width)) end--;
  const skipped = [...all.slice(0, start), ...all.slice(end)];
  const rows = all.slice(start, end);
  width = widthOf(rows);

  // R leaves the row names' column out of the header.
  if (rows.length > 2 && rows[0].cells.length === width - 1 && rows[0].cells.every(isWord)) {
    const isIndex = new Set(rows.map(({ cells }) => cells[0])).size === rows.length;
    if (isIndex) rows[0].cells.unshift("");
  }
  const verdict = header === undefined ? judgeFirstRow(rows) : header ? "header" : "data";
  if (verdict === "unsure") notes.push({ code: "header-assumed", details: {} });
  if (verdict === "data" && header === undefined) notes.push({ code: "no-header", details: {} });
  checkWidths(rows.slice(0, 1), width);
  const heading = verdict === "data" ? [] : rows[0].cells;

  const body = rows.slice(verdict === "data" ? 0 : 1).filter((row, index) => {
    // Files that were joined end to end repeat their header.
    const repeats = verdict === "header" && heading.every((cell, i) => cell === row.cells[i]);
    const isSkipped =
      repeats || (verdict === "header" && index === 0 && isUnitsRow(row, rows.at(2)));
    if (isSkipped) skipped.push(row);
    return !isSkipped;
  });
  checkWidths(body, width);
  if (skipped.length > 0) {
    notes.push({ code: "rows-skipped", details: { rows: skipped.map(({ number }) => number) } });
  }
  return { names: uniqueNames(heading, width), body };
}
