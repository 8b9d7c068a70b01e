import { readPlainNumber } from "./numbers.js";
import type { Row } from "./rows.js";

/** A column of nothing but plain numbers and missing cells. */
export interface PlainColumn {
  values: Float64Array;
  /** The missing cells, as they were marked. */
  marks: string[];
}

/** Few enough to stay in the processor's cache while each column is read from them. */
const BLOCK_ROWS = 256;

/** Reads the usual columns among `indexes`, in one pass over the rows. */
export function readPlainColumns(
  body: readonly Row[],
  indexes: readonly number[],
  isMissing: (cell: string) => boolean,
  mayMarkNumbers: boolean,
): Map<number, PlainColumn> {
  const columns = new Map<number, PlainColumn>(
    indexes.map((index) => [index, { values: new Float64Array(body.length), marks: [] }]),
  );
  const readBlock = ({ values, marks }: PlainColumn, index: number, start: number): boolean => {
    const end = Math.min(start + BLOCK_ROWS, body.length);
    for (let row = start; row < end; row++) {
      const cell = body[row].cell(index);
      const value = mayMarkNumbers && isMissing(cell) ? NaN : readPlainNumber(cell);
      values[row] = value;
      if (Number.isFinite(value) || cell === "") continue;
      if (!isMissing(cell)) return false;
      marks.push(cell);
    }
    return true;
  };
  for (let start = 0; start < body.length; start += BLOCK_ROWS) {
    for (const [index, column] of columns) {
      if (!readBlock(column, index, start)) columns.delete(index);
    }
  }
  return columns;
}
