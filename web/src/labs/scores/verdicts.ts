import type { CallOptions, ClassEvaluation, Curves, Evaluation } from "goldpan";

import { library } from "../../base/library.js";
import type { Judging } from "../../state/scoring.js";
import { type Exam, examArguments, judgingOptions } from "../table/scoring-settings.js";

export interface Examined {
  exam: Exam;
  report: Evaluation;
}

/** An evaluation under the user's threshold and costs. */
export interface Verdict extends Examined {
  judging: Judging;
  /** Of the positive class. */
  ranking?: Ranking;
}

/** Scored rows, and the curves through them. */
export interface Ranking extends Curves {
  scores: ArrayLike<number>;
  isPositive: ArrayLike<number>;
}

export async function examine(exam: Exam, options: CallOptions): Promise<Examined> {
  const [algorithm, table, settings] = examArguments(exam);
  return {
    exam,
    report: await (await library()).evaluate(algorithm, table, { ...settings, ...options }),
  };
}

export function positiveIndex({ classes, positiveClass }: ClassEvaluation): number {
  return classes.indexOf(positiveClass ?? "");
}

/** The measures of unseen rows alone: the bootstrap's own figures blend the training rows in. */
export function heldOut<Report extends Evaluation>(
  report: Report,
): NonNullable<Report["outOfBag"]> | Report {
  return report.outOfBag ?? report;
}

export function ofPositiveClass(report: ClassEvaluation): ClassEvaluation["perClass"][number] {
  return heldOut(report).perClass[positiveIndex(report)];
}

export async function rank(
  scores: ArrayLike<number>,
  isPositive: ArrayLike<number>,
  options: CallOptions,
): Promise<Ranking> {
  return { ...(await (await library()).curves(scores, isPositive, options)), scores, isPositive };
}

export async function judge(
  { exam, report: plain, judging }: Examined & { judging: Judging },
  options: CallOptions,
): Promise<Verdict> {
  const { classes } = exam.job.scene;
  if (!classes || !("classes" in plain)) return { exam, report: plain, judging };
  const report = await plain.judged({
    ...judgingOptions(judging, classes, plain.classes.length),
    ...options,
  });
  const positive = positiveIndex(report);
  const scores = Float64Array.from(
    report.rows,
    (_, row) => report.probabilities[row * report.classes.length + positive],
  );
  return {
    exam,
    report,
    judging,
    ranking: await rank(
      scores,
      report.actual.map((label) => Number(label === positive)),
      options,
    ),
  };
}
