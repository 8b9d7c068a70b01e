import { checkLimit } from "../../error.js";

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

/** Room for a header, titles and footnotes, which do not count against the limits. */
const ROWS_AROUND = 50;

/** Gathers the rows that have something in them, and refuses as soon as there are too many. */
export class RowList {
  readonly rows: Row[] = [];
  private cellCount = 0;

  /** Trims the cells in place. */
  add(number: number, cells: string[]): void {
    checkLimit("columns", cells.length);
    for (let i = 0; i < cells.length; i++) cells[i] = cells[i].trim();
    if (cells.every((cell) => cell === "")) return;
    if (this.rows.push({ number, cells }) <= ROWS_AROUND) return;
    checkLimit("rows", this.rows.length - ROWS_AROUND);
    checkLimit("cells", (this.cellCount += cells.length));
  }
}

/** For formats that leave cells out, before their rows are filled. */
export function checkSize(rowCount: number, columnCount: number): void {
  checkLimit("rows", rowCount);
  checkLimit("columns", columnCount);
  checkLimit("cells", rowCount * columnCount);
}

export function mostCommon(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}
