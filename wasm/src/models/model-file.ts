// A fitted model as JSON. The core trusts a model's numbers, so a checksum stands guard over them.
import crc32 from "crc-32";

import type { CoreDecision, ModelData } from "../compute/operations.js";
import type { Feature } from "../data/schema.js";
import { fail } from "../error.js";
import { isRecord } from "../options.js";

const FORMAT = "goldpan-model";
const VERSION = 1;

export interface SavedModel {
  format: typeof FORMAT;
  version: number;
  checksum: number;
  model: unknown;
}

export type Outcomes = { classes: string[] } | { targets: string[] };

export interface ModelContent {
  features: readonly Feature[];
  outcomes: Outcomes;
  decision?: CoreDecision;
  data: ModelData;
}

/** JSON has no NaN and no infinities, so those are words. */
function plainNumber(value: number): number | string {
  return Number.isFinite(value) ? value : String(value);
}

/** With `change` made to each item of a list or field of a record. */
function withEach(value: unknown, change: (part: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value as object).map(([name, part]) => [name, change(part)]),
  );
}

function packed(value: unknown): unknown {
  if (value instanceof Float64Array) return { $reals: Array.from(value, plainNumber) };
  if (value instanceof Int32Array) return { $integers: Array.from(value) };
  if (typeof value === "number" && !Number.isFinite(value)) return { $real: plainNumber(value) };
  return withEach(value, packed);
}

function unpacked(value: unknown): unknown {
  const tagged = (isRecord(value) ? value : {}) as Partial<Record<string, never[]>>;
  if (tagged.$reals) return Float64Array.from(tagged.$reals, Number);
  if (tagged.$integers) return Int32Array.from(tagged.$integers);
  return tagged.$real ? Number(tagged.$real) : withEach(value, unpacked);
}

/** It does not depend on the file's spacing, or on the order of its keys. */
function checksumOf(model: unknown): number {
  const inOrder = (value: unknown): unknown => {
    if (Array.isArray(value) && !isRecord(value[0])) return value;
    const parts = withEach(value, inOrder);
    return isRecord(parts)
      ? Object.entries(parts as object).sort(([a], [b]) => (a < b ? -1 : 1))
      : parts;
  };
  return crc32.str(JSON.stringify(inOrder(model))) >>> 0;
}

export function saveModel({ decision, data, ...names }: ModelContent): SavedModel {
  // The rows that resampling made are the user's data, and no prediction needs them.
  const model = packed({
    ...names,
    ...(decision && { decision }),
    data: { ...data, resampled: null },
  });
  return { format: FORMAT, version: VERSION, checksum: checksumOf(model), model };
}

export function looksLikeModel(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"goldpan-model"/.test(text);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail(looksLikeModel(text) ? "damaged-model" : "not-a-model", {});
  }
}

export function openModel(source: string | SavedModel): ModelContent {
  const given = typeof source === "string" ? parsed(source) : source;
  const {
    format,
    version = 0,
    checksum,
    model,
  } = (isRecord(given) ? given : {}) as Partial<SavedModel>;
  if (format !== FORMAT) fail("not-a-model", {});
  if (version > VERSION) fail("newer-model", {});
  if (!isRecord(model) || checksum !== checksumOf(model)) fail("damaged-model", {});
  return unpacked(model) as ModelContent;
}
