import { checkLimit } from "../error.js";
import { costsOf, flatSquare } from "../models/decision.js";
import { type CallOptions, check, checkNames, isList, isListOf, isRecord } from "../options.js";
import type { Session } from "../session.js";
import { betaOf } from "./assess.js";
import type { Areas, ConfusionMeasures, Evaluation, JudgingOptions } from "./types.js";

// The measures that need no model.

/** The counts as the threshold falls through each distinct score. They start with an extra 0, for above them all. */
export interface Curves extends Areas {
  thresholds: Float64Array;
  truePositives: Float64Array;
  falsePositives: Float64Array;
  /** The rows from the highest score. */
  order: Int32Array;
}

export interface PairedTest {
  /** For each split, the first's loss less the second's. */
  differences: Float64Array;
  /** Their mean, and their sample variance. */
  difference: number;
  variance: number;
  /** Test rows over training rows. */
  overlap: number;
  /** Null if the differences are all the same. */
  t: number | null;
  degrees: number;
  /** Two-sided. Null if there is only one difference. */
  p: number | null;
}

export async function curves(
  session: Session,
  scores: ArrayLike<number>,
  isPositive: ArrayLike<boolean | number>,
  options: CallOptions,
): Promise<Curves> {
  checkNames(options, []);
  check(isListOf(scores, Number.isFinite), "scores", "numbers");
  checkLimit("cells", scores.length);
  const isFlag = (flag: unknown): boolean => typeof flag === "boolean" || flag === 0 || flag === 1;
  check(isListOf(isPositive, isFlag) && isPositive.length === scores.length, "isPositive", "flags");
  const request = {
    scores: new Float64Array(scores),
    isPositive: new Int32Array(isPositive as ArrayLike<number>),
  };
  return (await session.callCore("curves", request, options)).result;
}

export async function measureConfusion(
  session: Session,
  confusion: readonly (readonly number[])[],
  options: Pick<JudgingOptions, "costs" | "beta"> & CallOptions,
): Promise<ConfusionMeasures> {
  checkNames(options, ["costs", "beta"]);
  const cells = isList(confusion) ? flatSquare(confusion, confusion.length) : undefined;
  check(
    cells?.every((count) => count >= 0) === true && cells.some((count) => count > 0),
    "confusion",
    "confusion",
  );
  const classCount = confusion.length;
  const request = {
    confusion: cells,
    classCount,
    costs: costsOf(options, classCount),
    beta: betaOf(options),
  };
  return (await session.callCore("measure", request, options)).result;
}

function shareSplits(a: Evaluation, b: Evaluation): boolean {
  if (![a, b].every((report) => isRecord(report) && isList(report.rows) && isList(report.splits)))
    return false;
  const hasSameRows =
    a.rows.length === b.rows.length && a.rows.every((row, index) => row === b.rows[index]);
  return hasSameRows && a.splits.length === b.splits.length && "classes" in a === "classes" in b;
}

/** One split has no overlap to allow for, so its rows are the pairs. */
export async function pairedTest(
  session: Session,
  a: Evaluation,
  b: Evaluation,
  options: CallOptions,
): Promise<PairedTest> {
  checkNames(options, []);
  check(shareSplits(a, b), "evaluations", "same-splits");
  const isSingle = a.splits.length === 1;
  const differences = isSingle
    ? a.losses.map((loss, row) => loss - b.losses[row])
    : Float64Array.from(a.splits, ({ loss }, split) => loss - b.splits[split].loss);
  const trainingCount = a.splits.reduce((total, split) => total + split.trainingCount, 0);
  const overlap = isSingle ? 0 : a.rows.length / trainingCount;
  const { result } = await session.callCore("pairedTest", { differences, overlap }, options);
  return { ...result, differences, overlap };
}
