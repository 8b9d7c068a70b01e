// What a user's own table, network or lesson must look like when it comes from a link or a saved file.
import { type Column, limits, shapes } from "goldpan";
import * as v from "valibot";

import { NETWORK_IDS, TABLE_IDS } from "../datasets/built-in.js";
import { MOST_LESSON_CHARACTERS, type OwnLesson } from "./course.js";
import type { OwnNetwork, OwnTable } from "./state.js";

export const finite = v.pipe(v.number(), v.finite());
export const names = v.array(v.string());

const numbers = v.union([
  v.instance(Float64Array),
  v.pipe(
    v.array(v.nullable(finite)),
    v.transform((cells) => Float64Array.from(cells, (cell) => cell ?? NaN)),
  ),
]);
const indexes = v.union([
  v.instance(Int32Array),
  v.pipe(
    v.array(v.pipe(v.number(), v.integer())),
    v.transform((cells) => Int32Array.from(cells)),
  ),
]);

const column = v.variant("kind", [
  v.object({
    kind: v.literal("numeric"),
    name: v.string(),
    values: numbers,
    mark: v.optional(v.literal("date")),
    unit: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal("nominal"),
    name: v.string(),
    values: indexes,
    levels: names,
    mark: v.optional(v.literal("text")),
  }),
]);

function isSound(columns: Column[]): boolean {
  const fitsLevels = (c: Column): boolean =>
    c.kind === "numeric" || c.values.every((level) => level >= -1 && level < c.levels.length);
  const rowCount = columns.at(0)?.values.length;
  return columns.every((c) => c.values.length === rowCount && fitsLevels(c));
}

export const tableContent = v.pipe(
  v.object({
    name: v.string(),
    origin: v.optional(v.picklist([...TABLE_IDS, ...shapes])),
    bounds: v.optional(v.array(v.tuple([v.string(), finite, finite]))),
    isEdited: v.optional(v.boolean()),
    columns: v.pipe(
      v.array(column),
      v.minLength(1),
      v.maxLength(limits.columns),
      v.check((columns) => isSound(columns)),
    ),
  }),
  v.transform(({ columns, ...rest }) => ({
    kind: "own" as const,
    ...rest,
    table: { rowCount: columns[0].values.length, columns, notes: [] },
  })),
);

export const networkContent = v.pipe(
  v.object({
    name: v.string(),
    origin: v.optional(v.picklist(NETWORK_IDS)),
    isEdited: v.optional(v.boolean()),
    nodes: v.array(
      v.object({
        name: v.string(),
        states: names,
        parents: names,
        table: numbers,
        position: v.optional(v.object({ x: finite, y: finite })),
      }),
    ),
  }),
  v.transform((content) => ({ kind: "own" as const, ...content })),
);

export const lessonContent = v.pipe(
  v.object({ name: v.string(), text: v.pipe(v.string(), v.maxLength(MOST_LESSON_CHARACTERS)) }),
  v.transform((content) => ({ kind: "own" as const, ...content })),
);

export type Own = OwnTable | OwnNetwork | OwnLesson;

/** What those schemas read back. */
export function contentOf(own: Own): object {
  if ("text" in own) return { name: own.name, text: own.text };
  const { name, origin, isEdited } = own;
  return "table" in own
    ? { name, origin, bounds: own.bounds, isEdited, columns: own.table.columns }
    : { name, origin, isEdited, nodes: own.nodes };
}
