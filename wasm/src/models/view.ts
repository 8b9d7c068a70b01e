import type { ViewAxis } from "../compute/operations.js";
import type { Feature } from "../data/schema.js";
import { fail } from "../error.js";
import { check, checkCount, isList, isListOfText, isRecord } from "../options.js";

type Range = readonly [number, number];

/** A plane through a model's features. On a nominal axis, level i spans i - 0.5 to i + 0.5. */
export interface View {
  x: Range;
  y: Range;
  width: number;
  height: number;
  /** The default is the first two features. With only one, the picture is the same at every y. */
  columns?: readonly string[];
  /** Where the other features are held. The default is their medians and modes. */
  at?: Readonly<Record<string, number | string>>;
}

const LARGEST_NUMBER = 1e100;

function isUsable(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= LARGEST_NUMBER;
}

function indexOfFeature(features: readonly Feature[], column: string): number {
  const known = features.map(({ name }) => name);
  return known.includes(column) ? known.indexOf(column) : fail("unknown-column", { column, known });
}

function checkRange(range: Range, option: string): void {
  check(isList(range) && range.every(isUsable) && range[0] < range[1], option, "range");
}

function heldRow(features: readonly Feature[], typical: Float64Array, view: View): Float64Array {
  const { at = {} } = view;
  check(isRecord(at), "at", "record");
  const row = typical.slice();
  for (const [name, value] of Object.entries(at)) {
    const index = indexOfFeature(features, name);
    const feature = features[index];
    if (feature.kind === "nominal") {
      row[index] = feature.levels.indexOf(String(value));
      check(row[index] >= 0, `at.${name}`, feature.levels);
    } else {
      check(isUsable(value), `at.${name}`, "number");
      row[index] = value;
    }
  }
  return row;
}

export function resolveView(
  features: readonly Feature[],
  typicalRow: Float64Array,
  view: View,
): { x: ViewAxis; y: ViewAxis; at: Float64Array } {
  const { x, y, width, height, columns = features.slice(0, 2).map(({ name }) => name) } = view;
  checkRange(x, "x");
  checkRange(y, "y");
  checkCount(width, "width");
  checkCount(height, "height");
  check(isListOfText(columns) && [1, 2].includes(columns.length), "columns", "axes");
  check(columns[0] !== columns[1], "columns", "axes");
  const indexes = columns.map((name) => indexOfFeature(features, name));
  return {
    x: { feature: indexes[0], from: x[0], to: x[1], pixels: width },
    // The top row of pixels has the highest y.
    y: { feature: indexes.at(1) ?? -1, from: y[1], to: y[0], pixels: height },
    at: heldRow(features, typicalRow, view),
  };
}
