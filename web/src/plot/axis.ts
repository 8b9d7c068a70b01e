import { extent, max } from "d3-array";
import type { Column } from "goldpan";

import type { Range } from "../state/state.js";

/** One side of the plot. Level i of a nominal column is the cell from i - 0.5 to i + 0.5. */
export interface Axis {
  /** Undefined on the y axis of a table with one feature. */
  column: Column | undefined;
  domain: Range;
  /** Where each row is drawn; NaN where its cell is missing. */
  positions: ArrayLike<number>;
  isWhole?: boolean;
}

const PADDING = 0.07;
const MOST_ROWS_ON_A_LINE = 16;

export function domainOf(column: Column): Range {
  if (column.kind === "nominal") return [-0.5, Math.max(1, column.levels.length) - 0.5];
  const [least = 0, most = 0] = extent(column.values);
  const padding = (most - least || Math.abs(most) || 1) * PADDING;
  return [least - padding, most + padding];
}

/** Rows that share a cell are spread evenly over it, by steps that line up at no short stride. */
function scatterWithin(row: number, side: "x" | "y"): number {
  return 0.56 * (((0.5 + row * (side === "x" ? 0.618034 : 0.414214)) % 1) - 0.5);
}

export function axisOf(
  column: Column | undefined,
  side: "x" | "y",
  rowCount: number,
  bounds?: Range,
): Axis {
  if (column?.kind === "numeric") {
    return { column, domain: bounds ?? domainOf(column), positions: column.values };
  }
  // A few rows of one feature lie on a line, as in a textbook's figure.
  if (!column && rowCount <= MOST_ROWS_ON_A_LINE) {
    return { column, domain: [-0.5, 0.5], positions: new Float64Array(rowCount) };
  }
  const positions = Float64Array.from({ length: rowCount }, (_, row) => {
    const level = column?.values[row] ?? 0;
    return level < 0 ? NaN : level + scatterWithin(row, side);
  });
  return { column, domain: column ? domainOf(column) : [-0.5, 0.5], positions };
}

/** Rows share so few counts that they are spread, as in a nominal cell. */
export function countAxisOf(column: Column, side: "x" | "y"): Axis {
  return {
    column,
    domain: [-0.5, Math.max(1, max(column.values) ?? 0) + 0.5],
    positions: Float64Array.from(column.values, (count, row) => count + scatterWithin(row, side)),
    isWhole: true,
  };
}

/** The cell's value for a position: the nearest level, or a number with no more digits than show. */
export function valueAt({ column, domain, isWhole }: Axis, position: number): number {
  const inside = Math.min(Math.max(position, domain[0]), domain[1]);
  if (isWhole || column?.kind !== "numeric")
    return Math.min(Math.round(inside), domain[1] - 0.5) + 0;
  return roundedWithin(domain, inside);
}

/** So far along a range, with no more digits than it calls for. */
export function valueAlong([low, high]: Range, share: number): number {
  return roundedWithin([low, high], low + share * (high - low));
}

export function roundedWithin([low, high]: Range, value: number): number {
  const unit = 10 ** (Math.floor(Math.log10(high - low || 1)) - 3);
  return Number((Math.round(value / unit) * unit).toPrecision(15));
}
