import type { AlgorithmId } from "../../generated/catalog.js";
import type { ParamValue, ParamValues } from "../catalog.js";
import type { Table } from "../data/table.js";
import { checkLimit } from "../error.js";
import { type CallOptions, check, isList, isRecord } from "../options.js";
import type { Session } from "../session.js";
import { assess, joined, judgingOf, meanOf, positiveIn } from "./assess.js";
import { evaluate } from "./evaluate.js";
import { makePlan, type Plan, trainingRows, weightsOn } from "./plan.js";
import { DAMAGES, runTrials, type Variant } from "./trials.js";
import type { EvaluateOptions, Evaluation, JudgingOptions } from "./types.js";

// Many evaluations of one algorithm, on the same splits, to choose among its settings.

export interface CurveOptions<Id extends AlgorithmId = AlgorithmId> extends EvaluateOptions<Id> {
  parameter: string;
  values: readonly ParamValue[];
}

export interface LearningCurveOptions<
  Id extends AlgorithmId = AlgorithmId,
> extends EvaluateOptions<Id> {
  /** Of each split's training rows. */
  shares?: readonly number[];
}

export interface DamageOptions<Id extends AlgorithmId = AlgorithmId> extends EvaluateOptions<Id> {
  damage: (typeof DAMAGES)[number];
  /** The shares of the cells that it hits. */
  levels?: readonly number[];
}

export interface GridOptions<Id extends AlgorithmId = AlgorithmId> extends Omit<
  EvaluateOptions<Id>,
  "method" | "repeats" | "validationFraction"
> {
  /** For each parameter, the values to try. */
  grid: Readonly<Record<string, readonly ParamValue[]>>;
}

/** An entry for each setting. An error is the share that is wrong or, with `costs`, the mean cost; or the mean squared error. */
export interface ErrorCurve {
  /** Means over the splits. `leafCounts` is empty unless the model is a tree. */
  trainingErrors: Float64Array;
  trainingCounts: Float64Array;
  leafCounts: Float64Array;
  /** On `testRows`, which are a holdout's validation part if it has one. */
  testErrors: Float64Array;
  testRows: Int32Array;
}

export interface GridSearch {
  /** With the last parameter varying fastest, and each one's error by cross-validation. */
  candidates: { params: ParamValues; error: number }[];
  /** The first with the least error. */
  best: ParamValues;
  /** Of the best, on rows that played no part in choosing it. */
  test: Evaluation;
}

const DEFAULT_SHARES = [0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1];
export const DEFAULT_LEVELS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];

async function sweep(
  session: Session,
  plan: Plan,
  variants: readonly Variant[],
  options: JudgingOptions & CallOptions,
): Promise<ErrorCurve> {
  const { splits } = plan;
  const asked = splits.map(({ test, validation }) => (validation.length > 0 ? validation : test));
  const judging = judgingOf(plan, options);
  const count = variants.length * splits.length;
  checkLimit("splits", count);
  const results = await runTrials(
    session,
    plan,
    count,
    (index) => ({
      judging,
      ...variants[Math.floor(index / splits.length)],
      training: trainingRows(plan, splits[index % splits.length]),
      asked: asked[index % splits.length],
    }),
    options,
  );
  const groups = variants.map((_, index) =>
    results.slice(index * splits.length, (index + 1) * splits.length),
  );
  const means = (key: "trainingError" | "trainingCount" | "leafCount"): Float64Array =>
    Float64Array.from(groups.flatMap((group) => meanOf(group.map((result) => result[key])) ?? []));
  const testErrors = await Promise.all(
    groups.map(async (group) => {
      const parts = group.map(({ answers }, index) => ({ rows: asked[index], answers }));
      return meanOf((await assess(session, plan, parts, options)).losses) ?? 0;
    }),
  );
  return {
    trainingErrors: means("trainingError"),
    trainingCounts: means("trainingCount"),
    leafCounts: means("leafCount"),
    testErrors: Float64Array.from(testErrors),
    testRows: joined(asked, Int32Array),
  };
}

function checkShares(shares: readonly number[], option: string): void {
  check(
    isList(shares) &&
      shares.every((share) => typeof share === "number" && share >= 0 && share <= 1),
    option,
    "fractions",
  );
}

export async function validationCurve(
  session: Session,
  algorithm: string,
  table: Table,
  options: CurveOptions,
): Promise<ErrorCurve> {
  check(isRecord(options), "options", "record");
  const { parameter, values, ...rest } = options;
  check(typeof parameter === "string", "parameter", "parameter-name");
  check(isList(values), "values", "list");
  const variants = Array.from(values, (value) => ({ params: { [parameter]: value } }));
  return sweep(session, await makePlan(session, algorithm, table, rest), variants, rest);
}

export async function learningCurve(
  session: Session,
  algorithm: string,
  table: Table,
  options: LearningCurveOptions,
): Promise<ErrorCurve> {
  check(isRecord(options), "options", "record");
  const { shares = DEFAULT_SHARES, ...rest } = options;
  checkShares(shares, "shares");
  const variants = Array.from(shares, (trainingShare) => ({ trainingShare }));
  return sweep(session, await makePlan(session, algorithm, table, rest), variants, rest);
}

export async function damageCurve(
  session: Session,
  algorithm: string,
  table: Table,
  options: DamageOptions,
): Promise<ErrorCurve> {
  check(isRecord(options), "options", "record");
  const { damage: kind, levels = DEFAULT_LEVELS, ...rest } = options;
  check(DAMAGES.includes(kind), "damage", DAMAGES);
  checkShares(levels, "levels");
  const variants = Array.from(levels, (level) => ({ damage: { kind, level } }));
  return sweep(session, await makePlan(session, algorithm, table, rest), variants, rest);
}

export async function gridSearch(
  session: Session,
  algorithm: string,
  table: Table,
  options: GridOptions,
): Promise<GridSearch> {
  check(isRecord(options), "options", "record");
  const { grid, ...rest } = options;
  check(
    isRecord(grid) && Object.values(grid).every((values) => isList(values) && values.length > 0),
    "grid",
    "grid",
  );
  checkLimit(
    "splits",
    Object.values(grid).reduce((count, { length }) => count * length, 1),
  );
  const settings = Object.entries(grid).reduce<ParamValues[]>(
    (before, [name, values]) =>
      before.flatMap((params) => Array.from(values, (value) => ({ ...params, [name]: value }))),
    [{}],
  );
  const outer = { ...rest, method: "holdout", validationFraction: 0 } as const;
  const whole = await makePlan(session, algorithm, table, outer);
  const rowWeights = weightsOn(trainingRows(whole, whole.splits[0]), whole);
  const inner = await makePlan(session, algorithm, table, {
    ...rest,
    method: "k-fold",
    rowWeights,
    testTable: undefined,
  });
  const positiveClass = positiveIn(whole, rest);
  const variants = settings.map((params) => ({ params, judging: undefined }));
  const { testErrors } = await sweep(session, inner, variants, { ...rest, positiveClass });
  const least = Math.min(...testErrors);
  const best = settings[testErrors.findIndex((error) => error <= least + 1e-9 * Math.abs(least))];
  return {
    candidates: settings.map((params, index) => ({ params, error: testErrors[index] })),
    best,
    test: await evaluate(session, algorithm, table, {
      ...outer,
      params: { ...rest.params, ...best },
      onProgress: undefined,
    }),
  };
}
