import type { AlgorithmId } from "../../generated/catalog.js";
import type { Table } from "../data/table.js";
import { check, isRecord } from "../options.js";
import type { Session } from "../session.js";
import { evaluatePlan } from "./evaluate.js";
import { makePlan } from "./plan.js";
import type { EvaluateOptions, Split, TestingOptions } from "./types.js";

export interface BiasVarianceOptions<Id extends AlgorithmId = AlgorithmId> extends Omit<
  EvaluateOptions<Id>,
  keyof TestingOptions
> {
  /** How many samples to learn from. The default is 30. */
  repeats?: number;
}

/** The last three add up to the first, which is the share that is wrong or the mean squared error. */
export interface ErrorParts {
  error: number;
  /** Squared. */
  bias: number;
  variance: number;
  /** Estimated from how each row differs from its nearest neighbour. */
  noise: number;
}

export interface BiasVariance extends ErrorParts {
  /** Each model learnt from a random half of the rows, and was tested on the rest. */
  splits: Split[];
}

export async function biasVariance(
  session: Session,
  algorithm: string,
  table: Table,
  options: BiasVarianceOptions,
): Promise<BiasVariance> {
  check(isRecord(options), "options", "record");
  const { repeats = 30 } = options;
  check(repeats >= 3 && repeats <= 1000, "repeats", "samples");
  const halves = {
    method: "subsampling",
    testFraction: 0.5,
    stratify: false,
    testTable: undefined,
  } as const;
  const plan = await makePlan(session, algorithm, table, { ...options, ...halves, repeats });
  const report = await evaluatePlan(session, plan, options);
  const predicted = "labels" in report ? Float64Array.from(report.labels) : report.values;
  const request = { ...plan.fit.request, ...plan.target, rows: report.rows, predicted };
  const { result } = await session.callCore("splitError", request, { signal: options.signal });
  return { ...result, splits: report.splits };
}
