import type { CoreOperations, CoreTarget, FitRequest } from "../compute/operations.js";
import { asNominal } from "../data/nominal.js";
import { repeatsClass } from "../data/repeats.js";
import { levelMatcher } from "../data/schema.js";
import { checkTable, requireColumn, type Table } from "../data/table.js";
import { fail } from "../error.js";
import type { NoteEvent } from "../events.js";
import {
  classesOf,
  FIT_OPTIONS,
  prepareFit,
  type PreparedFit,
  targetsOf,
} from "../models/fit-request.js";
import {
  check,
  checkChoice,
  checkCount,
  checkFlag,
  checkNames,
  type FitOptions,
  isList,
} from "../options.js";
import type { Session } from "../session.js";
import {
  type EvaluateOptions,
  EVALUATION_METHODS,
  type Evaluation,
  TESTING_DEFAULTS,
  type TestingOptions,
} from "./types.js";

export interface RowSplit {
  test: Int32Array;
  validation: Int32Array;
  /** Of a bootstrap. */
  drawn: Int32Array;
}

/** An algorithm, a table, and how its rows are divided. */
export interface Plan {
  table: Table;
  fitOptions: FitOptions;
  fit: PreparedFit;
  target: CoreTarget;
  /** Of the classes or the targets. */
  names: string[];
  method: Evaluation["method"];
  /** Those that take part. */
  rows: Int32Array;
  splits: RowSplit[];
  /** Where the test rows are, with their classes or targets. */
  tested: { table: Table; truth: CoreTarget };
  notes: NoteEvent[];
}

export const JUDGING_OPTIONS = ["decide", "costs", "positiveClass", "beta"];
const TESTING_OPTIONS = ["task", "method", "testTable", ...Object.keys(TESTING_DEFAULTS)];
const NO_ROWS = new Int32Array();

function foldsOf(
  folds: number | ArrayLike<number>,
  { rowCount }: Table,
): { count: number; folds: Int32Array } {
  if (typeof folds === "number") {
    check(Number.isInteger(folds) && folds >= 2 && folds < 2 ** 31, "folds", "folds");
    return { count: folds, folds: NO_ROWS };
  }
  check(
    isList(folds) &&
      folds.length === rowCount &&
      Array.from(folds).every((fold) => (fold | 0) === fold),
    "folds",
    "folds",
  );
  return { count: 0, folds: Int32Array.from(folds) };
}

function splitRequest(
  options: TestingOptions,
  table: Table,
): Parameters<CoreOperations["split"]>[0]["plan"] {
  const {
    method = "k-fold",
    folds = TESTING_DEFAULTS.folds,
    repeats = TESTING_DEFAULTS.repeats,
  } = options;
  const {
    testFraction = TESTING_DEFAULTS.testFraction,
    validationFraction = 0,
    stratify = true,
  } = options;
  checkChoice(method, "method", EVALUATION_METHODS);
  checkCount(repeats, "repeats");
  checkFlag(stratify, "stratify");
  check(
    typeof testFraction === "number" && testFraction > 0 && testFraction < 1,
    "testFraction",
    "part",
  );
  const isRoom =
    validationFraction >= 0 && (method !== "holdout" || testFraction + validationFraction < 1);
  check(typeof validationFraction === "number" && isRoom, "validationFraction", "second-part");
  const counts = method === "k-fold" ? foldsOf(folds, table) : { count: repeats, folds: NO_ROWS };
  return {
    method: EVALUATION_METHODS.indexOf(method),
    ...counts,
    testFraction,
    validationFraction,
    stratify,
  };
}

/** A class that only the test table has is added to `classes`, as one that no model can get right. */
function truthIn(testTable: Table, options: FitOptions, classes: string[] | undefined): CoreTarget {
  if (!classes) return targetsOf(testTable, options).target;
  checkTable(testTable);
  const { levels, values } = asNominal(requireColumn(testTable, String(options.target)));
  const [matched, used] = [levels.map(levelMatcher(classes)), new Set(values)];
  if (levels.every((_, level) => matched[level] < 0 || !used.has(level)))
    fail("no-class-in-common", { found: levels.slice(0, 20), known: [...classes] });
  const indexes = matched.map((index, level) =>
    index < 0 && used.has(level) ? classes.push(levels[level]) - 1 : index,
  );
  return {
    labels: values.map((level) => (level < 0 ? -1 : indexes[level])),
    classCount: classes.length,
  };
}

/** What would make a classifier's score mislead. */
function cautionsOn(
  table: Table,
  { features }: PreparedFit,
  labels: Int32Array,
  { method }: TestingOptions,
): NoteEvent[] {
  const names = new Set(features.map(({ name }) => name));
  const columns = table.columns
    .filter((column) => names.has(column.name) && repeatsClass(column, labels))
    .map(({ name }) => name);
  return [
    ...(columns.length > 0 ? [{ code: "repeats-class", details: { columns } } as const] : []),
    ...(method === "leave-one-out" ? [{ code: "left-out-rarer", details: {} } as const] : []),
  ];
}

export async function makePlan(
  session: Session,
  algorithm: string,
  table: Table,
  options: EvaluateOptions,
): Promise<Plan> {
  checkNames(options, [
    ...FIT_OPTIONS.filter((name) => name !== "trace"),
    ...TESTING_OPTIONS,
    ...JUDGING_OPTIONS,
  ]);
  const { task, testTable, signal } = options;
  checkChoice(task, "task", ["classify", "regress"]);
  const fitOptions: FitOptions = Object.fromEntries(
    Object.entries(options).filter(([name]) => FIT_OPTIONS.includes(name)),
  );
  const own = task === "regress" ? targetsOf(table, options) : classesOf(table, options);
  const classes = "classes" in own ? own.classes : undefined;
  const truth = testTable ? truthIn(testTable, fitOptions, classes) : own.target;
  const target = { ...own.target, ...(classes && { classCount: classes.length }) };
  const fit = prepareFit(algorithm, table, fitOptions, classes);
  if ("labels" in target) fit.notes.push(...cautionsOn(table, fit, target.labels, options));
  const common = {
    table,
    fitOptions,
    fit,
    target,
    names: "classes" in own ? own.classes : own.targets,
  };

  // Dividing rows takes none of their features but one, for its length.
  const rowsOf = (
    { rowCount }: Table,
    weights: FitRequest["weights"],
  ): Pick<FitRequest, "features" | "weights"> => ({
    features: [{ name: "", values: new Float64Array(rowCount), levelCount: 0 }],
    weights,
  });
  const ownRows = { ...rowsOf(table, fit.request.weights), ...target };
  if (testTable) {
    const training = await session.callCore("usableRows", ownRows, { signal });
    const test = await session.callCore(
      "usableRows",
      { ...rowsOf(testTable, null), ...truth },
      { signal },
    );
    if (test.result.length === 0) fail("too-few-rows", {});
    const splits = [{ test: test.result, validation: NO_ROWS, drawn: NO_ROWS }];
    const notes = [...fit.notes, ...training.notes];
    return {
      ...common,
      method: "test-table",
      rows: training.result,
      splits,
      tested: { table: testTable, truth },
      notes,
    };
  }
  const request = { ...ownRows, plan: splitRequest(options, table), seed: fit.request.seed };
  const { result, notes } = await session.callCore("split", request, { signal });
  return {
    ...common,
    ...result,
    method: options.method ?? "k-fold",
    tested: { table, truth },
    notes: [...fit.notes, ...notes],
  };
}

export function trainingRows(
  { rows, method, table }: Plan,
  { test, validation, drawn }: RowSplit,
): Int32Array {
  if (drawn.length > 0) return drawn;
  if (method === "test-table") return rows;
  const isHeldOut = new Uint8Array(table.rowCount);
  for (const part of [test, validation]) for (const row of part) isHeldOut[row] = 1;
  return rows.filter((row) => isHeldOut[row] === 0);
}

/** Weights that leave only these rows. */
export function weightsOn(rows: Int32Array, { table, fit }: Plan): Float64Array {
  const weights = new Float64Array(table.rowCount);
  for (const row of rows) weights[row] = fit.request.weights?.[row] ?? 1;
  return weights;
}
