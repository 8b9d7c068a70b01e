import { check, checkNames, isRecord, type CallOptions } from "../options.js";
import type { Session } from "../session.js";

export interface NormalClass {
  mean: number;
  deviation: number;
  /** In proportion to the other's. The default is 1. */
  prior?: number;
}

/** Of the rule that gives the class with the lower mean up to a threshold. */
export interface BayesError {
  threshold: number;
  error: number;
  /** Each class's prior times its share on the wrong side. */
  tails: Float64Array;
  bestThreshold: number;
  /** The least error of any rule. It is below the best threshold's if the deviations differ. */
  bayesError: number;
  xs: Float64Array;
  /** Classes by `xs`: prior times density. */
  curves: Float64Array;
}

const isWithin = (value: unknown, least: number): boolean =>
  typeof value === "number" && value >= least && value <= 1e50;

function isClass(given: NormalClass): boolean {
  return (
    isRecord(given) &&
    isWithin(given.mean, -1e50) &&
    isWithin(given.deviation, 1e-50) &&
    isWithin(given.prior ?? 1, 1e-50)
  );
}

export async function bayesError(
  session: Session,
  classes: readonly NormalClass[],
  options: CallOptions & { threshold?: number },
): Promise<BayesError> {
  checkNames(options, ["threshold"]);
  const { threshold } = options;
  check(
    Array.isArray(classes) && classes.length === 2 && classes.every(isClass),
    "classes",
    "normal-classes",
  );
  check(isWithin(threshold ?? 0, -1e50), "threshold", "number");
  const complete = (classes as NormalClass[]).map(({ mean, deviation, prior = 1 }) => ({
    mean,
    deviation,
    prior,
  }));
  return (await session.callCore("bayesError", { classes: complete, threshold }, options)).result;
}
