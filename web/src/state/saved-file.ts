// The whole state as one file: a zip of goldpan.json and of the columns' bytes, which it names.
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import { limits, type Phrase } from "goldpan";
import * as v from "valibot";

import { fileTexts } from "../texts/files.js";
import { contentOf } from "./own-data.js";
import { type Work, workSchema } from "./schema.js";
import { openingState, type State, STATE_VERSION } from "./state.js";

export const SAVED_EXTENSION = "goldpan";
const INDEX = "goldpan.json";
/** The largest table, and room for the rest. */
export const MOST_SAVED_BYTES = 8 * limits.cells + 100_000_000;
/** Packing a longer column would hold up the page. */
const MOST_BYTES_PACKED = 100_000;

export class UnusableFile extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export function looksLikeSavedWork(name: string, opening: string): boolean {
  const isOurZip = opening.startsWith("PK") && opening.slice(0, 60).includes(INDEX);
  return isOurZip || name.toLowerCase().endsWith(`.${SAVED_EXTENSION}`);
}

export function saveWork(state: State): Uint8Array<ArrayBuffer> {
  const arrays: Zippable = {};
  let count = 0;
  const stored = (_: string, value: unknown): unknown => {
    if (!(value instanceof Float64Array || value instanceof Int32Array)) return value;
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const file = `${count++}.${value instanceof Float64Array ? "f64" : "i32"}`;
    arrays[file] = [bytes, { level: bytes.length > MOST_BYTES_PACKED ? 0 : 6 }];
    return { file };
  };
  const [data, network, testTable] = [state.data, state.network, state.testTable].map((source) =>
    source?.kind === "own" ? contentOf(source) : source,
  );
  const work = { ...state, data, network, testTable, shelf: undefined };
  const index = JSON.stringify({ version: STATE_VERSION, state: work }, stored);
  return zipSync({ [INDEX]: strToU8(index), ...arrays }) as Uint8Array<ArrayBuffer>;
}

function indexIn(bytes: Uint8Array): unknown {
  let total = 0;
  const files = new Map(
    Object.entries(
      unzipSync(bytes, {
        filter: ({ originalSize }) => {
          if ((total += originalSize) > MOST_SAVED_BYTES)
            throw new UnusableFile(fileTexts.workTooLarge);
          return true;
        },
      }),
    ),
  );
  // Each file is handed out once, so that a short index cannot name more bytes than there are.
  const take = (name: string): Uint8Array => {
    const file = files.get(name);
    if (!file || !files.delete(name)) throw new UnusableFile(fileTexts.damagedWork);
    return file;
  };
  return JSON.parse(strFromU8(take(INDEX)), (key, value: { file: string }) => {
    if (!["values", "table"].includes(key) || Array.isArray(value)) return value;
    const { buffer } = take(value.file).slice();
    return value.file.endsWith(".f64") ? new Float64Array(buffer) : new Int32Array(buffer);
  });
}

export function openWork(bytes: Uint8Array): Work {
  try {
    const saved = v.parse(v.object({ version: v.number(), state: v.unknown() }), indexIn(bytes));
    if (saved.version > STATE_VERSION) throw new UnusableFile(fileTexts.newerWork);
    return { ...openingState(), ...v.parse(workSchema, saved.state, { abortEarly: true }) };
  } catch (thrown) {
    throw thrown instanceof UnusableFile ? thrown : new UnusableFile(fileTexts.damagedWork);
  }
}
