import type { AlgorithmId } from "../generated/catalog.js";
import type { Params } from "./catalog.js";
import { fail } from "./error.js";
import type { Expectation } from "./events.js";

/** In the order of the core's enum. */
export const SCALES = ["none", "standard", "min-max"] as const;
export type Scale = (typeof SCALES)[number];

/** In the order of the core's enum. */
export const RESAMPLINGS = ["none", "under", "over", "smote", "hybrid"] as const;
export type Resampling = (typeof RESAMPLINGS)[number];

/** In the order of the core's enum. */
export const IMPUTATIONS = ["auto", "mean", "median", "drop"] as const;
export type Imputation = (typeof IMPUTATIONS)[number];

export const BINNINGS = ["equal-width", "equal-frequency"] as const;

export interface Binning {
  method: (typeof BINNINGS)[number];
  count: number;
}

export const DEFAULT_SEED = 1;

export interface CallOptions {
  /** Aborting rejects this call alone, with the code "cancelled". */
  signal?: AbortSignal;
  /** Gets rising fractions between 0 and 1. */
  onProgress?: (fraction: number) => void;
}

export interface FitOptions<Id extends AlgorithmId = AlgorithmId> extends CallOptions {
  /** A regressor may have several. */
  target?: string | readonly string[];
  /** By default every column but the target, identifiers and free text. */
  features?: readonly string[];
  params?: Params<Id>;
  seed?: number;
  scale?: Scale;
  /** What becomes of missing cells. "auto" is the algorithm's own way, or else the mean. */
  impute?: Imputation;
  /** Cuts each numeric feature into categories. */
  binning?: Binning;
  /** Of a classifier's training rows, to even out the classes. */
  resample?: Resampling;
  /** A factor on the weights of each named class's rows. "balanced" makes their totals equal. */
  classWeights?: "balanced" | Readonly<Record<string, number>>;
  rowWeights?: ArrayLike<number>;
  /** Adds `steps` to the result and changes nothing else. */
  trace?: boolean;
}

export function check(holds: boolean, option: string, expected: Expectation): asserts holds {
  if (!holds) fail("bad-option", { option, expected });
}

export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): boolean {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A hole in an array counts as undefined. */
export function isListOf<Item>(value: ArrayLike<Item>, isItem: (item: Item) => boolean): boolean {
  return isList(value) && Array.prototype.findIndex.call(value, (item: Item) => !isItem(item)) < 0;
}

export function isListOfText(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** Refuses a misspelt option, which would otherwise be ignored without a word. */
export function checkNames(options: object, names: readonly string[]): void {
  check(isRecord(options), "options", "record");
  const known = [...names, "signal", "onProgress"];
  const option = Object.keys(options).find((name) => !known.includes(name));
  if (option !== undefined) fail("unknown-option", { option, known });
}

export function checkChoice(
  value: string | undefined,
  option: string,
  of: readonly string[],
): void {
  check(value === undefined || of.includes(value), option, of);
}

export function checkFlag(value: unknown, option: string): void {
  check(value === undefined || typeof value === "boolean", option, "flag");
}

export function checkCount(value: number, option: string): void {
  check(Number.isInteger(value) && value >= 1 && value < 2 ** 31, option, "count");
}

export function checkSeed(seed: number): void {
  check(Number.isSafeInteger(seed) && seed >= 0, "seed", "seed");
}
