import { limits } from "../../../generated/catalog.js";
import { checkLimit } from "../../error.js";

/** The cells of many rows, end to end. A string for each cell would swamp the garbage collector. */
interface Block {
  text: string;
  /** Where each cell starts, and then where the last one ends. */
  edges: Uint32Array;
}

export class Row {
  constructor(
    /** As a spreadsheet would number it. */
    readonly number: number,
    readonly width: number,
    private readonly block: Block,
    private readonly firstCell: number,
  ) {}

  /** Empty past the row's end. */
  cell(index: number): string {
    if (index >= this.width) return "";
    const { text, edges } = this.block;
    return text.slice(edges[this.firstCell + index], edges[this.firstCell + index + 1]);
  }

  cells(): string[] {
    return Array.from({ length: this.width }, (_, index) => this.cell(index));
  }
}

const BLOCK_CELLS = 4096;
/** Room for a header, titles and footnotes, which do not count against the limits. */
const ROWS_AROUND = 50;

/** Gathers the rows that have something in them, and refuses as soon as there are too many. */
export class RowList {
  private readonly rows: Row[] = [];
  private cellCount = 0;
  private block: Block = { text: "", edges: new Uint32Array() };
  private unpacked: string[] = [];

  add(number: number, cells: readonly string[]): this {
    checkLimit("columns", cells.length);
    if (cells.every((cell) => cell.trim() === "")) return this;
    this.rows.push(new Row(number, cells.length, this.block, this.unpacked.length));
    for (const cell of cells) this.unpacked.push(cell.trim());
    if (this.unpacked.length >= BLOCK_CELLS) this.pack();
    if (this.rows.length > ROWS_AROUND) {
      checkLimit("rows", this.rows.length - ROWS_AROUND);
      checkLimit("cells", (this.cellCount += cells.length));
    }
    return this;
  }

  /** With their cells trimmed. */
  finish(): Row[] {
    this.pack();
    return this.rows;
  }

  private pack(): void {
    const edges = new Uint32Array(this.unpacked.length + 1);
    this.unpacked.forEach((cell, index) => (edges[index + 1] = edges[index] + cell.length));
    Object.assign(this.block, { text: this.unpacked.join(""), edges });
    this.block = { ...this.block };
    this.unpacked = [];
  }
}

/** For formats that leave cells out, before their rows are filled. */
export function checkSize(rowCount: number, columnCount: number): void {
  checkLimit("rows", rowCount);
  checkLimit("columns", columnCount);
  checkLimit("cells", rowCount * columnCount);
}

/** Refuses a file that is too large even if many of its lines are no rows. One is taken for its header. */
export function checkLineCount(lineCount: number, columnCount: number): void {
  const fewest = lineCount - ROWS_AROUND;
  if (fewest > limits.rows || fewest * columnCount > limits.cells)
    checkSize(lineCount - 1, columnCount);
}

export function mostCommon(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}
