import type { CoreJudging } from "../compute/evaluation-operations.js";
import type { CoreOperations, CoreTarget } from "../compute/operations.js";
import { classIndex, costsOf, decisionOf } from "../models/decision.js";
import { type CallOptions, check } from "../options.js";
import type { Session } from "../session.js";
import type { Plan } from "./plan.js";
import type { Areas, ClassMeasures, JudgingOptions, ValueMeasures } from "./types.js";

export const DEFAULT_BETA = 2;

/** Some rows of the tested table, with a model's answers about them. */
export interface Answered {
  rows: Int32Array;
  answers: Float64Array;
  /** Of each row. The default is 1. */
  weight?: number;
}

export interface Assessment {
  measures: ClassMeasures | ValueMeasures;
  /** For each answer: its cost, or its squared error. */
  losses: Float64Array;
  labels: Int32Array;
}

export function joined<List extends Int32Array | Float64Array>(
  lists: readonly List[],
  Kind: new (length: number) => List,
): List {
  const whole = new Kind(lists.reduce((total, { length }) => total + length, 0));
  let end = 0;
  for (const list of lists) whole.set(list, (end += list.length) - list.length);
  return whole;
}

export function meanOf(values: Iterable<number | null>): number | null {
  const known = [...values].filter((value) => value !== null);
  return known.length > 0 ? known.reduce((total, value) => total + value) / known.length : null;
}

export function betaOf({ beta = DEFAULT_BETA }: JudgingOptions): number {
  check(typeof beta === "number" && beta > 0 && beta <= 1e6, "beta", "positive");
  return beta;
}

function truthAt(truth: CoreTarget, rows: Int32Array): CoreTarget {
  if ("labels" in truth) return { ...truth, labels: rows.map((row) => truth.labels[row]) };
  return {
    targets: truth.targets.map((column) => ({
      ...column,
      values: Float64Array.from(rows, (row) => column.values[row]),
    })),
  };
}

/** Of two classes the rarer, or the second if they tie. */
export function positiveIn(
  { target, names, rows }: Plan,
  { positiveClass }: JudgingOptions,
): string | undefined {
  if (positiveClass !== undefined || !("labels" in target) || names.length !== 2)
    return positiveClass;
  const secondCount = rows.reduce((count, row) => count + target.labels[row], 0);
  return names[2 * secondCount <= rows.length ? 1 : 0];
}

export function judgingOf(plan: Plan, options: JudgingOptions): CoreJudging {
  return {
    decision: decisionOf({ ...options, positiveClass: positiveIn(plan, options) }, plan.names),
    costs: costsOf(options, plan.names.length),
    beta: betaOf(options),
  };
}

type CoreClasses = Extract<ReturnType<CoreOperations["assess"]>, { labels: Int32Array }>;

function classMeasuresOf(
  { confusion, aucs, averagePrecisions, ...measures }: Omit<CoreClasses, "labels" | "losses">,
  positive: number | undefined,
): ClassMeasures {
  const perClass = measures.perClass.map((own, label) => ({
    ...own,
    auc: aucs[label],
    averagePrecision: averagePrecisions[label],
  }));
  const areas: Areas = { auc: meanOf(aucs), averagePrecision: meanOf(averagePrecisions) };
  const macro = { ...measures.macro, ...areas };
  const { length } = perClass;
  return {
    ...(positive === undefined ? macro : perClass[positive]),
    ...{ ...measures, perClass, macro },
    confusion: perClass.map((_, row) => [...confusion.subarray(row * length, (row + 1) * length)]),
  };
}

export async function assess(
  session: Session,
  plan: Plan,
  parts: readonly Answered[],
  options: JudgingOptions & CallOptions,
): Promise<Assessment> {
  const rows = joined(
    parts.map((part) => part.rows),
    Int32Array,
  );
  const positiveClass = positiveIn(plan, options);
  const request = {
    ...truthAt(plan.tested.truth, rows),
    answers: joined(
      parts.map(({ answers }) => answers),
      Float64Array,
    ),
    weights: joined(
      parts.map((part) => new Float64Array(part.rows.length).fill(part.weight ?? 1)),
      Float64Array,
    ),
    rowCount: new Set(rows).size,
    judging: judgingOf(plan, options),
  };
  const positive = positiveClass === undefined ? undefined : classIndex(plan.names, positiveClass);
  const { losses, ...result } = (
    await session.callCore("assess", request, { signal: options.signal })
  ).result;
  if (!("labels" in result)) return { measures: result, losses, labels: new Int32Array() };
  const { labels, ...measures } = result;
  return { measures: classMeasuresOf(measures, positive), losses, labels };
}
