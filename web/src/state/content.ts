import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { sum } from "d3-array";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import * as v from "valibot";

import { contentOf, lessonContent, networkContent, type Own, tableContent } from "./own-data.js";

// The user's own table, network or lesson, as it travels in a link: JSON, compressed, in base64url.

/** Longer links get cut short by chat programs. It also caps what a link can unpack to. */
const MOST_CHARACTERS = 32_000;
/** More numbers than this would never fit, so there is no use in compressing them to see. */
const MOST_NUMBERS = 100_000;

function plainArrays(_: string, value: unknown): unknown {
  return value instanceof Float64Array || value instanceof Int32Array ? [...value] : value;
}

/** Undefined if it is too large for a link. */
export function packContent(own: Own): string | undefined {
  const size =
    "table" in own
      ? own.table.rowCount * own.table.columns.length
      : sum("nodes" in own ? own.nodes : [], ({ table }) => table.length);
  if (size > MOST_NUMBERS) return undefined;
  const packed = toBase64url(zlibSync(strToU8(JSON.stringify(contentOf(own), plainArrays))));
  return packed.length <= MOST_CHARACTERS ? packed : undefined;
}

/** Undefined if it is damaged. */
export function unpackContent(packed: string): Own | undefined {
  if (packed.length > MOST_CHARACTERS) return undefined;
  try {
    const json: unknown = JSON.parse(strFromU8(unzlibSync(fromBase64url(packed))));
    return v.parse(v.union([tableContent, networkContent, lessonContent]), json);
  } catch {
    return undefined;
  }
}
