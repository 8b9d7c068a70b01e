import type { CoreColumn } from "../compute/operations.js";
import { fail } from "../error.js";
import type { NoteEvent } from "../events.js";
import { asNominal } from "./nominal.js";
import { requireColumn, type Column, type Table } from "./table.js";

/** A feature as a model knows it. The core sees only positions; names are matched here. */
export type Feature = { name: string } & (
  { kind: "numeric" } | { kind: "nominal"; levels: readonly string[] }
);

export function featureOf(column: Column): Feature {
  const { name, kind } = column;
  return kind === "numeric" ? { name, kind } : { name, kind, levels: [...column.levels] };
}

export function toCoreColumn(column: Column): CoreColumn {
  const levelCount = column.kind === "nominal" ? column.levels.length : 0;
  return { name: column.name, values: column.values, levelCount };
}

function alignColumn(column: Column, feature: Feature, notes: NoteEvent[]): CoreColumn {
  if (feature.kind === "numeric") {
    if (column.kind === "nominal" && column.values.some((level) => level >= 0)) {
      fail("column-kind-changed", { column: column.name });
    }
    return { ...toCoreColumn(column), levelCount: 0 };
  }
  const { levels, values } = asNominal(column);
  const indexOfLevel = new Map(feature.levels.map((level, index) => [level, index]));
  const indexes = levels.map((level) => indexOfLevel.get(level) ?? -1);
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

/** A new table's columns in a model's order and levels. A level it never saw counts as missing. */
export function alignColumns(
  table: Table,
  features: readonly Feature[],
): { columns: CoreColumn[]; notes: NoteEvent[] } {
  const notes: NoteEvent[] = [];
  const columns = features.map((feature) =>
    alignColumn(requireColumn(table, feature.name), feature, notes),
  );
  return { columns, notes };
}
