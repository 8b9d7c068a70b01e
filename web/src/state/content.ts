import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { shapes, type Column } from "goldpan";
import * as v from "valibot";

import { NETWORK_IDS, TABLE_IDS } from "../datasets/built-in.js";
import type { OwnNetwork, OwnTable } from "./state.js";

// The user's own table or network, as it travels in a link: JSON, compressed, in base64url.

/** Longer links get cut short by chat programs. It also caps what a link can unpack to. */
const MOST_CHARACTERS = 32_000;
/** More numbers than this would never fit, so there is no use in compressing them to see. */
const MOST_NUMBERS = 100_000;

const finite = v.pipe(v.number(), v.finite());
const numbers = v.pipe(
  v.array(v.nullable(finite)),
  v.transform((cells) => Float64Array.from(cells, (cell) => cell ?? NaN)),
);
const indexes = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(-1))),
  v.transform((cells) => Int32Array.from(cells)),
);
const names = v.array(v.string());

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
    c.kind === "numeric" || c.values.every((level) => level < c.levels.length);
  return columns.every((c) => c.values.length === columns[0].values.length && fitsLevels(c));
}

const tableContent = v.object({
  name: v.string(),
  origin: v.optional(v.picklist([...TABLE_IDS, ...shapes])),
  bounds: v.optional(v.array(v.tuple([v.string(), finite, finite]))),
  columns: v.pipe(
    v.array(column),
    v.minLength(1),
    v.check((columns) => isSound(columns)),
  ),
});

const networkContent = v.object({
  name: v.string(),
  origin: v.optional(v.picklist(NETWORK_IDS)),
  nodes: v.array(
    v.object({
      name: v.string(),
      states: names,
      parents: names,
      table: numbers,
      position: v.optional(v.object({ x: finite, y: finite })),
    }),
  ),
});

function plainArrays(_: string, value: unknown): unknown {
  return value instanceof Float64Array || value instanceof Int32Array ? [...value] : value;
}

/** Undefined if it is too large for a link. */
export function packContent(own: OwnTable | OwnNetwork): string | undefined {
  const size =
    "table" in own
      ? own.table.rowCount * own.table.columns.length
      : own.nodes.reduce((total, node) => total + node.table.length, 0);
  if (size > MOST_NUMBERS) return undefined;
  const content =
    "table" in own
      ? { name: own.name, origin: own.origin, bounds: own.bounds, columns: own.table.columns }
      : { name: own.name, origin: own.origin, nodes: own.nodes };
  const packed = toBase64url(zlibSync(strToU8(JSON.stringify(content, plainArrays))));
  return packed.length <= MOST_CHARACTERS ? packed : undefined;
}

/** Undefined if it is damaged. */
export function unpackContent(packed: string): OwnTable | OwnNetwork | undefined {
  if (packed.length > MOST_CHARACTERS) return undefined;
  try {
    const json: unknown = JSON.parse(strFromU8(unzlibSync(fromBase64url(packed))));
    const content = v.parse(v.union([tableContent, networkContent]), json);
    if ("nodes" in content) return { kind: "own", ...content };
    const { columns, ...rest } = content;
    return {
      kind: "own",
      ...rest,
      table: { rowCount: columns[0].values.length, columns, notes: [] },
    };
  } catch {
    return undefined;
  }
}
