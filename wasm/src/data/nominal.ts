import type { Column, NominalColumn } from "./table.js";

const LEAST_TEXT_LENGTH = 30;

function isFreeText(levels: readonly string[], presentCount: number): boolean {
  const totalLength = levels.reduce((total, level) => total + level.length, 0);
  return levels.length > presentCount / 2 && totalLength >= LEAST_TEXT_LENGTH * levels.length;
}

/** Levels come in the order first seen. Null is missing. */
export function nominalColumn(name: string, cells: readonly (string | null)[]): NominalColumn {
  const indexOfLevel = new Map<string, number>();
  const values = new Int32Array(cells.length).fill(-1);
  let presentCount = 0;
  cells.forEach((cell, row) => {
    if (cell === null) return;
    const index = indexOfLevel.get(cell) ?? indexOfLevel.size;
    if (index === indexOfLevel.size) indexOfLevel.set(cell, index);
    values[row] = index;
    presentCount++;
  });
  const levels = [...indexOfLevel.keys()];
  const column: NominalColumn = { name, kind: "nominal", values, levels };
  return isFreeText(levels, presentCount) ? { ...column, mark: "text" } : column;
}

/** Reads a numeric column as categories: its distinct numbers, ascending. */
export function asNominal(column: Column): NominalColumn {
  if (column.kind === "nominal") return column;
  const numbers = [...new Set(column.values)].filter((value) => !Number.isNaN(value));
  numbers.sort((a, b) => a - b);
  const indexOfNumber = new Map(numbers.map((value, index) => [value, index]));
  const values = new Int32Array(column.values.length);
  for (let row = 0; row < values.length; row++)
    values[row] = indexOfNumber.get(column.values[row]) ?? -1;
  return { name: column.name, kind: "nominal", values, levels: numbers.map(String) };
}

/** The same for "Yes" and "YES". Short codes, such as the genotypes Aa and aa, keep their case. */
export function spellingKey(level: string): string {
  const tidy = level.replace(/[^\S\n]+/g, " ");
  const lower = tidy.toLowerCase();
  const isOrdinaryCase = tidy === tidy.toUpperCase() || !/\p{L}\p{Lu}/u.test(tidy);
  return isOrdinaryCase && (lower.length > 2 || lower === "no") ? lower : tidy;
}
