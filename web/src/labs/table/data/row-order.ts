import type { Column } from "goldpan";

import type { Namer } from "../../../datasets/names.js";

export interface Sorting {
  /** Among the grid's columns. */
  place: number;
  isDescending: boolean;
}

/** Up, then down, then as the table has them. */
export function nextSorting(sorting: Sorting | undefined, place: number): Sorting | undefined {
  if (sorting?.place !== place) return { place, isDescending: false };
  return sorting.isDescending ? undefined : { place, isDescending: true };
}

function keysOf(column: Column, nameOf: Namer, language: string): Float64Array {
  if (column.kind === "numeric") return column.values;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const names = column.levels.map(nameOf);
  const ranks = new Float64Array(names.length);
  [...names.keys()]
    .sort((a, b) => compare(names[a], names[b]))
    .forEach((level, rank) => (ranks[level] = rank));
  return new Float64Array(column.values).map((level) => (level < 0 ? NaN : ranks[level]));
}

/** Missing cells come last either way, and equal ones keep their order. */
export function rowOrder(
  column: Column,
  isDescending: boolean,
  nameOf: Namer,
  language: string,
): Int32Array {
  const keys = keysOf(column, nameOf, language).map((key) =>
    Number.isNaN(key) ? Number.MAX_VALUE : isDescending ? -key : key,
  );
  return new Int32Array(keys.length)
    .map((_, row) => row)
    .sort((a, b) => keys[a] - keys[b] || a - b);
}
