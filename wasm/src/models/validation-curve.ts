import type { AlgorithmId } from "../../generated/catalog.js";
import type { ParamValue } from "../catalog.js";
import type { Table } from "../data/table.js";
import { check, checkChoice, isRecord, type FitOptions } from "../options.js";
import type { Session } from "../session.js";
import { classesOf, prepareFit, targetsOf } from "./fit-request.js";

export interface CurveOptions<Id extends AlgorithmId = AlgorithmId> extends Omit<
  FitOptions<Id>,
  "trace"
> {
  /** The default is "classify". */
  task?: "classify" | "regress";
  parameter: string;
  values: readonly ParamValue[];
  /** The share of the rows to hold out. The default is 0.3. */
  testFraction?: number;
}

/** An entry for each value. An error is the share that is wrong, or the mean squared error. */
export interface ValidationCurve {
  trainingErrors: Float64Array;
  testErrors: Float64Array;
  /** Empty unless the model is a tree. */
  leafCounts: Int32Array;
  /** The rows that were held out. */
  testRows: Int32Array;
}

export async function validationCurve(
  session: Session,
  algorithm: string,
  table: Table,
  options: CurveOptions,
): Promise<ValidationCurve> {
  check(isRecord(options), "options", "record");
  const { task, parameter, values, testFraction = 0.3, ...fit } = options;
  checkChoice(task, "task", ["classify", "regress"]);
  check(typeof parameter === "string", "parameter", "parameter-name");
  check(Array.isArray(values), "values", "list");
  check(
    typeof testFraction === "number" && testFraction >= 0 && testFraction <= 1,
    "testFraction",
    "fraction",
  );
  const { target } = (task === "regress" ? targetsOf : classesOf)(table, fit);
  const { request } = prepareFit(algorithm, table, fit);
  const curve = { ...request, ...target, parameter, values, testFraction };
  return (await session.callCore("validationCurve", curve, options)).result;
}
