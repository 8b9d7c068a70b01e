import { nominalColumn, spellingKey } from "../../data/nominal.js";
import type { NominalColumn } from "../../data/table.js";

/** "Yes", "yes" and "YES" are one level, spelt as it first appears. */
export function readLevels(
  name: string,
  cells: readonly (string | null)[],
): { column: NominalColumn; isMerged: boolean } {
  const asTyped = nominalColumn(name, cells);
  const firstSpellings = new Map<string, string>();
  const spellings = asTyped.levels.map((level) => {
    const key = spellingKey(level);
    if (!firstSpellings.has(key)) firstSpellings.set(key, level);
    return firstSpellings.get(key) ?? level;
  });
  if (firstSpellings.size === spellings.length) return { column: asTyped, isMerged: false };
  const merged = Array.from(asTyped.values, (level) => (level < 0 ? null : spellings[level]));
  return { column: nominalColumn(name, merged), isMerged: true };
}
