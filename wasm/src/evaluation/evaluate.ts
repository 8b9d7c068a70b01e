import type { Table } from "../data/table.js";
import type { NoteEvent } from "../events.js";
import { type CallOptions, checkNames } from "../options.js";
import type { Session } from "../session.js";
import { type Answered, assess, joined, judgingOf, meanOf, positiveIn } from "./assess.js";
import { JUDGING_OPTIONS, makePlan, type Plan, trainingRows } from "./plan.js";
import { runTrials, type Trial, type TrialResult } from "./trials.js";
import type { EvaluateOptions, Evaluation, JudgingOptions } from "./types.js";

/** The share of the rows that a bootstrap draws, 1 − 1/e, as Efron (1983) rounds it. */
const OUT_OF_BAG_WEIGHT = 0.632;

/** A bootstrap's last trial is of every row, on every row. */
function trialAt(plan: Plan, index: number): Trial {
  const split = plan.splits.at(index);
  if (!split) return { training: plan.rows, asked: plan.rows };
  return {
    training: trainingRows(plan, split),
    asked: joined([split.test, split.validation], Int32Array),
  };
}

/** Each split notes much the same, so the first of each kind stands for all. */
function firstOfEach(notes: readonly NoteEvent[]): NoteEvent[] {
  const keyOf = ({ code, details }: NoteEvent): string =>
    code + ("column" in details ? details.column : "");
  const seen = new Set<string>();
  return notes.filter((note) => !seen.has(keyOf(note)) && seen.add(keyOf(note)));
}

async function report(
  session: Session,
  plan: Plan,
  results: readonly TrialResult[],
  options: JudgingOptions & CallOptions,
): Promise<Evaluation> {
  const { method, names, splits, tested } = plan;
  const measure = async (...parts: Answered[]): Promise<object> =>
    (await assess(session, plan, parts, options)).measures;
  const test = {
    rows: joined(
      splits.map((split) => split.test),
      Int32Array,
    ),
    answers: joined(
      splits.map((split, index) =>
        results[index].answers.subarray(0, split.test.length * names.length),
      ),
      Float64Array,
    ),
  };
  const { measures, losses, labels } = await assess(session, plan, [test], options);

  const others: Record<string, unknown> = {};
  if (splits[0].validation.length > 0)
    others.validation = await measure({
      rows: splits[0].validation,
      answers: results[0].answers.subarray(test.answers.length),
    });
  if (method === "bootstrap") {
    const training = { rows: plan.rows, answers: results[splits.length].answers };
    const weight = (OUT_OF_BAG_WEIGHT * plan.rows.length) / test.rows.length;
    const blend = await measure(
      { ...test, weight },
      { ...training, weight: 1 - OUT_OF_BAG_WEIGHT },
    );
    Object.assign(others, blend, { outOfBag: measures, training: await measure(training) });
  }

  let end = 0;
  const mean = (key: "fitTime" | "predictTime" | "modelSize"): number =>
    meanOf(results.slice(0, splits.length).map((result) => result[key])) ?? 0;
  const { truth } = tested;
  const judged = (again: JudgingOptions & CallOptions): Promise<Evaluation> =>
    session.guard(() => {
      checkNames(again, JUDGING_OPTIONS);
      return report(session, plan, results, again);
    });
  return {
    ...{ ...measures, ...others, method, rows: test.rows, losses },
    splits: splits.map(({ test: rows, validation }, index) => {
      const [start, { trainingCount }] = [(end += rows.length) - rows.length, results[index]];
      const loss = meanOf(losses.subarray(start, end)) ?? 0;
      const wrong =
        "labels" in truth
          ? rows.filter((row, at) => truth.labels[row] !== labels[start + at])
          : undefined;
      return {
        test: rows,
        validation,
        trainingCount,
        loss,
        error: wrong ? wrong.length / rows.length : loss,
      };
    }),
    ...{ fitTime: mean("fitTime"), predictTime: mean("predictTime"), modelSize: mean("modelSize") },
    notes: session.explain(firstOfEach([...plan.notes, ...results.flatMap(({ notes }) => notes)])),
    ...("labels" in truth
      ? {
          classes: names,
          positiveClass: positiveIn(plan, options),
          actual: test.rows.map((row) => truth.labels[row]),
          labels,
          probabilities: test.answers,
          judged,
        }
      : { targets: names, values: test.answers }),
  } as Evaluation;
}

export async function evaluatePlan(
  session: Session,
  plan: Plan,
  options: JudgingOptions & CallOptions,
): Promise<Evaluation> {
  // A mistake in these should not wait for the fits.
  judgingOf(plan, options);
  const count = plan.splits.length + Number(plan.method === "bootstrap");
  const results = await runTrials(session, plan, count, (index) => trialAt(plan, index), options);
  return report(session, plan, results, options);
}

export async function evaluate(
  session: Session,
  algorithm: string,
  table: Table,
  options: EvaluateOptions,
): Promise<Evaluation> {
  return evaluatePlan(session, await makePlan(session, algorithm, table, options), options);
}
