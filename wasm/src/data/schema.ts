import type { CoreColumn } from "../compute/operations.js";
import { fail } from "../error.js";
import type { NoteEvent } from "../events.js";
import { asNominal, spellingKey } from "./nominal.js";
import { cutAt } from "./stretches.js";
import { findColumn, requireColumn, type Column, type Table } from "./table.js";
import { countWords, type WordColumn } from "./words.js";

/** A feature as a model knows it. The core sees only positions; names are matched here. */
export type Feature = { name: string } & (
  | { kind: "numeric"; unit?: string; word?: WordColumn["word"] }
  | { kind: "nominal"; levels: readonly string[]; edges?: number[] }
);

export function featureOf(column: Column | WordColumn): Feature {
  const { name, kind } = column;
  return kind === "numeric"
    ? {
        name,
        kind,
        ...(column.unit && { unit: column.unit }),
        ...("word" in column && { word: column.word }),
      }
    : { name, kind, levels: [...column.levels], ...(column.edges && { edges: column.edges }) };
}

export function toCoreColumn(column: Column): CoreColumn {
  const levelCount = column.kind === "nominal" ? column.levels.length : 0;
  return { name: column.name, values: column.values, levelCount };
}

/** Exactly, or else as another file may have spelt it: "yes" for "Yes", or 1 for "01". */
export function levelMatcher(known: readonly string[]): (level: string) => number {
  const looseKey = (level: string): string =>
    /^\d{1,15}(\.\d+)?$/.test(level) ? String(Number(level)) : spellingKey(level);
  const exact = new Map(known.map((level, index) => [level, index]));
  const loose = new Map(known.map((level, index) => [looseKey(level), index] as const).reverse());
  return (level) => exact.get(level) ?? loose.get(looseKey(level)) ?? -1;
}

function alignColumn(column: Column, feature: Feature, notes: NoteEvent[]): CoreColumn {
  if (feature.kind === "numeric") {
    if (column.kind === "nominal" && column.values.some((level) => level >= 0)) {
      fail("column-kind-changed", { column: column.name });
    }
    const [trained, found] = [feature.unit, column.kind === "numeric" ? column.unit : undefined];
    if (trained && found && trained.toLowerCase() !== found.toLowerCase()) {
      fail("column-unit-changed", { column: column.name, trained, found });
    }
    return { ...toCoreColumn(column), levelCount: 0 };
  }
  if (feature.edges && column.kind === "numeric") return toCoreColumn(cutAt(column, feature.edges));
  const { levels, values } = asNominal(column);
  const indexes = levels.map(levelMatcher(feature.levels));
  const used = new Set(values);
  const unseen = levels.filter((_, index) => indexes[index] < 0 && used.has(index));
  if (unseen.length > 0) {
    notes.push({ code: "unseen-levels", details: { column: column.name, levels: unseen } });
  }
  return {
    name: column.name,
    values: values.map((index) => (index < 0 ? -1 : indexes[index])),
    levelCount: feature.levels.length,
  };
}

/** Each text is read once, for all of its words. */
function countedWords(table: Table, features: readonly Feature[]): Map<Feature, Float64Array> {
  const words = features.flatMap((feature) =>
    feature.kind === "numeric" && feature.word ? { feature, ...feature.word } : [],
  );
  const counted = new Map<Feature, Float64Array>();
  for (const name of new Set(words.map(({ column }) => column))) {
    const own = words.filter(({ column }) => column === name);
    // A table may bring the counts in place of the text.
    if (!findColumn(table, name) && findColumn(table, own[0].feature.name)) continue;
    const counts = countWords(
      asNominal(requireColumn(table, name)),
      own.map(({ word }) => word),
    );
    own.forEach(({ feature }, index) => counted.set(feature, counts[index]));
  }
  return counted;
}

/** A new table's columns in a model's order and levels. A level it never saw counts as missing. */
export function alignColumns(
  table: Table,
  features: readonly Feature[],
): { columns: CoreColumn[]; notes: NoteEvent[] } {
  const notes: NoteEvent[] = [];
  const counted = countedWords(table, features);
  const byName = new Map(table.columns.map((column) => [column.name, column] as const).reverse());
  const columns = features.map((feature) => {
    const { name } = feature;
    const values = counted.get(feature);
    return values
      ? { name, values, levelCount: 0 }
      : alignColumn(requireColumn(table, name, byName.get(name)), feature, notes);
  });
  return { columns, notes };
}
