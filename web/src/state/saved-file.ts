// The whole state as one file: a zip of goldpan.json and of the columns' bytes, which it names.
import crc32 from "crc-32";
import { sum } from "d3-array";
import { strFromU8, strToU8, type Unzipped, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { limits, type Phrase } from "goldpan";
import * as v from "valibot";

import { fileTexts } from "../texts/files.js";
import { contentOf } from "./own-data.js";
import { type Work, workSchema } from "./schema.js";
import { openingState, type State, STATE_VERSION } from "./state.js";

export const SAVED_EXTENSION = "goldpan";
/** Of the script element that holds it in a single file. */
export const WORK_TYPE = "application/x-goldpan";
const INDEX = "goldpan.json";
const CHECKSUM = "checksum";
/** The largest table, and room for the rest. */
export const MOST_SAVED_BYTES = 8 * limits.cells + 100_000_000;
/** Packing more would hold up the page. */
const MOST_BYTES_PACKED = 2_000_000;

export class UnusableFile extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export function looksLikeSavedWork(name: string, opening: string): boolean {
  const isOurZip = opening.startsWith("PK") && opening.slice(0, 60).includes(INDEX);
  return isOurZip || name.toLowerCase().endsWith(`.${SAVED_EXTENSION}`);
}

/** Zip's own go unchecked by the library that unpacks it. */
function checksumOf(files: Unzipped): string {
  const names = Object.keys(files).filter((name) => name !== CHECKSUM);
  return String(names.sort().reduce((seed, name) => crc32.buf(files[name], seed), 0));
}

export function saveWork(state: State): Uint8Array<ArrayBuffer> {
  const files: Unzipped = { [INDEX]: new Uint8Array() };
  let count = 0;
  const stored = (_: string, value: unknown): unknown => {
    if (!(value instanceof Float64Array || value instanceof Int32Array)) return value;
    const file = `${count++}.${value instanceof Float64Array ? "f64" : "i32"}`;
    files[file] = new Uint8Array(value.buffer as ArrayBuffer, value.byteOffset, value.byteLength);
    return { file };
  };
  const [data, network, testTable] = [state.data, state.network, state.testTable].map((source) =>
    source?.kind === "own" ? contentOf(source) : source,
  );
  const work = { ...state, data, network, testTable, shelf: undefined };
  files[INDEX] = strToU8(JSON.stringify({ version: STATE_VERSION, state: work }, stored));
  files[CHECKSUM] = strToU8(checksumOf(files));
  const size = sum(Object.values(files), (file) => file.length);
  return zipSync(files, { level: size > MOST_BYTES_PACKED ? 0 : 6 });
}

function unpacked(bytes: Uint8Array): Unzipped {
  let total = 0;
  const filter = ({ size, originalSize }: UnzipFileInfo): boolean => {
    total += Math.max(size, originalSize);
    if (total > MOST_SAVED_BYTES) throw new UnusableFile(fileTexts.workTooLarge);
    return true;
  };
  return unzipSync(bytes, { filter });
}

function stateIn(files: Unzipped): unknown {
  const index = strFromU8(files[INDEX]);
  if ((JSON.parse(index) as { version: number }).version > STATE_VERSION)
    throw new UnusableFile(fileTexts.newerWork);
  if (strFromU8(files[CHECKSUM]) !== checksumOf(files))
    throw new UnusableFile(fileTexts.damagedWork);
  // Each file is used once, so that a short index cannot name more bytes than there are.
  const unused = new Set(Object.keys(files));
  const revived = (key: string, value: { file: string }): unknown => {
    if (!["values", "table"].includes(key) || !unused.delete(value.file)) return value;
    const { buffer } = new Uint8Array(files[value.file]);
    return value.file.endsWith(".f64") ? new Float64Array(buffer) : new Int32Array(buffer);
  };
  return (JSON.parse(index, revived) as { state: unknown }).state;
}

export function openWork(bytes: Uint8Array): Work {
  try {
    return {
      ...openingState(),
      ...v.parse(workSchema, stateIn(unpacked(bytes)), { abortEarly: true }),
    };
  } catch (thrown) {
    throw thrown instanceof UnusableFile ? thrown : new UnusableFile(fileTexts.damagedWork);
  }
}
