import { minIndex, range } from "d3-array";
import type {
  ClassifierId,
  EvaluateOptions,
  FitOptions,
  JudgingOptions,
  NominalColumn,
  RegressorId,
  Table,
} from "goldpan";

import { findName } from "../../state/link-values.js";
import type { Balance, Judging, Testing } from "../../state/scoring.js";
import { type Job, optionsFor } from "./job.js";

// From the state to the library's options. A class that was painted after a list was typed gets the usual entry.

export function rowsOfSquare(
  cells: readonly number[],
  size: number,
  usual: (row: number, column: number) => number,
): number[][] {
  const old = Math.sqrt(cells.length);
  return range(size).map((row) =>
    range(size).map((column) =>
      row < old && column < old ? cells[row * old + column] : usual(row, column),
    ),
  );
}

export function costMatrix({ costs }: Judging, classCount: number): number[][] {
  return rowsOfSquare(costs ?? [], classCount, (actual, predicted) => Number(actual !== predicted));
}

/** The last of the rarest. */
function rarestOf({ levels, values }: NominalColumn): string {
  const counts = new Float64Array(levels.length);
  for (const label of values) counts[label]++;
  return levels[levels.length - 1 - minIndex(counts.reverse(), (count) => count || Infinity)];
}

export function positiveOf({ positive }: Judging, classes: NominalColumn): string {
  return (positive === null ? undefined : findName(classes.levels, positive)) ?? rarestOf(classes);
}

export function judgingOptions(
  judging: Judging,
  classes: NominalColumn,
  classCount = classes.levels.length,
): JudgingOptions {
  const costs = judging.costs ? costMatrix(judging, classCount) : undefined;
  return {
    decide: judging.decide,
    costs,
    positiveClass: positiveOf(judging, classes),
    beta: judging.beta,
  };
}

export function balanceOptions(
  { resample, weigh }: Balance,
  { levels }: NominalColumn,
): Pick<FitOptions, "resample" | "classWeights"> {
  if (!Array.isArray(weigh))
    return { resample, classWeights: weigh === "none" ? undefined : weigh };
  return {
    resample,
    classWeights: Object.fromEntries(levels.map((name, label) => [name, weigh.at(label) ?? 1])),
  };
}

type Learner = ClassifierId | RegressorId;

export interface Exam {
  job: Job;
  testing: Testing;
  testTable: Table | undefined;
}

/** Free text goes as text, and not as the page's counts of its words, so that each fold finds its own vocabulary. */
function withTexts({ scene, features }: Job): { table: Table; features: string[] } {
  const { words, featureSet } = scene;
  const { table } = scene.binning ?? scene;
  if (!words || featureSet !== "all") return { table, features };
  const columns = table.columns
    .filter(({ name }) => !words.counted.has(name))
    .map((column) =>
      column.kind === "nominal" && words.texts.includes(column.name)
        ? ({ ...column, mark: "text" } as const)
        : column,
    );
  const texts = words.texts.filter((name) => name !== scene.target?.name);
  return {
    table: { ...table, columns },
    features: [...features.filter((name) => !words.counted.has(name)), ...texts],
  };
}

/** For a call that fits many times, each of which must find its own words and bins. */
export function learnerArguments(job: Job): [Learner, Table, EvaluateOptions<Learner>] {
  const { algorithm, lab, scene } = job;
  const { table, features } = withTexts(job);
  const binning = scene.binning && { method: scene.binning.method, count: scene.binning.count };
  const task = lab === "regress" ? lab : "classify";
  return [algorithm as Learner, table, { task, ...optionsFor(job), features, binning }];
}

/** The arguments of `evaluate`, and of the calls like it. */
export function examArguments({
  job,
  testing,
  testTable,
}: Exam): ReturnType<typeof learnerArguments> {
  const [algorithm, table, own] = learnerArguments(job);
  const { method, ...sizes } = testing;
  return [
    algorithm,
    table,
    { ...own, ...sizes, ...(method === "test-table" ? { testTable } : { method }) },
  ];
}
