import { range, sum } from "d3-array";

// A table has a row for each combination of the parents' states, and every row adds up to 1.

const ROUNDING = 1e-9;

/** Without the noise of binary arithmetic, which would lengthen links and files. */
function tidy(share: number): number {
  return Number(share.toFixed(14));
}

/** In the same proportions, or equal if they have none. */
function scaledTo(total: number, shares: Float64Array): Float64Array {
  const present = sum(shares);
  return shares.map((share) => tidy(total * (present > 0 ? share / present : 1 / shares.length)));
}

export function uniformRows(rowCount: number, width: number): Float64Array {
  return new Float64Array(rowCount * width).fill(1 / width);
}

export function withRowsSummingToOne(table: Float64Array, width: number): Float64Array {
  const scaled = new Float64Array(table.length);
  for (const start of range(0, table.length, width)) {
    scaled.set(scaledTo(1, table.subarray(start, start + width)), start);
  }
  return scaled;
}

/**
 * Gives one of a table's variables new states, each the mean of some old ones. `stride` is how many
 * entries pass before that variable changes.
 */
export function restated(
  table: Float64Array,
  { stateCount, stride }: { stateCount: number; stride: number },
  sources: readonly (readonly number[])[],
): Float64Array {
  const length = (table.length / stateCount) * sources.length;
  return Float64Array.from({ length }, (_, place) => {
    const outer = Math.floor(place / stride / sources.length);
    const old = sources[Math.floor(place / stride) % sources.length];
    const total = sum(
      old,
      (state) => table[(outer * stateCount + state) * stride + (place % stride)],
    );
    return old.length > 1 ? tidy(total / old.length) : total;
  });
}

/**
 * The row with these shares from `start` on. The cells to their right make up the difference if they
 * can, so that a row can be typed from left to right. Undefined if no row could hold them.
 */
export function withShares(
  row: Float64Array,
  start: number,
  shares: readonly number[],
): Float64Array | undefined {
  const end = start + shares.length;
  const left = 1 - sum(shares);
  // Printed tables are rounded: three times 0.33 is meant to be 1.
  if (shares.length === row.length)
    return Math.abs(left) <= 0.01 + ROUNDING ? scaledTo(1, Float64Array.from(shares)) : undefined;
  if (end > row.length || left < -ROUNDING) return undefined;
  const [before, after] = [row.subarray(0, start), row.subarray(end)];
  const room = left - sum(before);
  const others =
    after.length > 0 && room > -ROUNDING
      ? [...before, ...scaledTo(Math.max(0, room), after)]
      : [...scaledTo(Math.max(0, left), Float64Array.of(...before, ...after))];
  return Float64Array.of(...others.slice(0, start), ...shares, ...others.slice(start));
}
