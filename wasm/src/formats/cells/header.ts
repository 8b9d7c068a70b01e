import { looksLikeDate } from "./dates.js";
import { isGapAmongNumbers, isUsualMissingMark } from "./missing.js";
import { isMeasure, splitNumber } from "./numbers.js";
import type { Row } from "./rows.js";

const SAMPLE_ROWS = 2000;

function isQuantity(cell: string): boolean {
  return splitNumber(cell) !== undefined || looksLikeDate(cell);
}

export function isWord(cell: string): boolean {
  return !isUsualMissingMark(cell) && !isGapAmongNumbers(cell) && !isQuantity(cell);
}

/** "0,1,2", which pandas writes for unnamed columns, or rising years. */
function areNumberedNames(cells: readonly string[]): boolean {
  if (cells.length >= 3 && cells.every((cell, index) => cell === String(index))) return true;
  const isLater = (cell: string, index: number): boolean => index === 0 || cell > cells[index - 1];
  return (
    cells.length >= 2 &&
    cells.every((cell, index) => /^(19|20)\d\d$/.test(cell) && isLater(cell, index))
  );
}

/** "5km" or a date above plain numbers is a name, as much as a word is. */
function kindOf(cell: string): string {
  return looksLikeDate(cell) ? "date" : splitNumber(cell)?.unit ? "measure" : "number";
}

export function judgeFirstRow([first, ...rest]: readonly Row[]): "header" | "data" | "unsure" {
  const sample = rest.slice(0, SAMPLE_ROWS);
  const overQuantities: number[] = [];
  let recurringCount = 0;
  for (const [index, cell] of first.cells().entries()) {
    const below = sample.map((row) => row.cell(index)).filter((c) => !isUsualMissingMark(c));
    const quantities = below.filter(isQuantity);
    if (quantities.length <= below.length / 2) {
      if (below.includes(cell)) recurringCount++;
    } else if (
      isWord(cell) ||
      (isQuantity(cell) && quantities.every((c) => kindOf(c) !== kindOf(cell)))
    ) {
      return "header";
    } else if (cell !== "") {
      overQuantities.push(index);
    }
  }
  if (overQuantities.length > 0) {
    const isNumbered = (row: Row): boolean =>
      areNumberedNames(overQuantities.map((index) => row.cell(index)));
    return recurringCount === 0 && isNumbered(first) && !sample.some(isNumbered)
      ? "header"
      : "data";
  }
  if (rest.length === 0) return first.cells().some(isQuantity) ? "data" : "header";
  return recurringCount >= first.width / 2 ? "data" : "unsure";
}

/** A second header row, as in ",(cm),(kg)": it has no quantity, where the row below has some. */
export function isUnitsRow(row: Row, below: Row | undefined): boolean {
  const cells = row.cells();
  const isOverQuantity = (index: number): boolean => isQuantity(below?.cell(index) ?? "");
  const isUnit = (cell: string, index: number): boolean =>
    (cell === "-" || isWord(cell)) && isOverQuantity(index);
  return (
    cells.some(isUnit) && cells.every((cell, index) => isUnit(cell, index) || /^-?$/.test(cell))
  );
}

/** Of two rows of words above numbers, the second is the header unless it shows a sign of units. */
export function isHeaderUnderTitle(row: Row, below: Row | undefined): boolean {
  const isUnit = (cell: string): boolean => isMeasure(cell) || /^[([（]|[/°²³]|^-$/.test(cell);
  return isUnitsRow(row, below) && !row.cells().some(isUnit);
}

export function uniqueNames(cells: readonly string[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    const base = cells.at(index)?.replace(/\s+/g, " ") || `column ${index + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base} (${copy})`;
    taken.add(name);
    return name;
  });
}
