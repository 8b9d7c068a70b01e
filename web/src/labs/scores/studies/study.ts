import type { ReadonlySignal } from "@preact/signals";
import type {
  BiasVariance,
  CallOptions,
  ErrorCurve,
  GridSearch,
  ParamValue,
  PlacedParameter,
} from "goldpan";

import { library } from "../../../base/library.js";
import { steady } from "../../../base/steady.js";
import { Task } from "../../../base/task.js";
import type { Judging, Study } from "../../../state/scoring.js";
import type { Store } from "../../../state/store.js";
import { type Exam, examArguments, judgingOptions } from "../../table/scoring-settings.js";
import { paintSpread, type Spread } from "./spread.js";
import { valuesOf, variableParameters } from "./values.js";

const PAUSE_MILLISECONDS = 150;
const VALUE_COUNTS = { parameter: 14, grid: 5 };

export interface Varied {
  parameter: PlacedParameter;
  values: ParamValue[];
}

export interface Inquiry {
  exam: Exam;
  study: Study;
  judging: Judging;
  varied: Varied[];
}

export type Finding = { inquiry: Inquiry } & (
  | { curve: ErrorCurve }
  | { search: GridSearch }
  | { parts: BiasVariance; spread: Spread }
  | { isEmpty: true }
);

export function variedIn({ job }: Exam, { kind, vary }: Study): Varied[] {
  if (kind !== "parameter" && kind !== "grid") return [];
  const all = variableParameters(job);
  const named = vary.flatMap((path) => all.find((each) => each.path === path) ?? []);
  const chosen = named.length > 0 ? [...new Set(named)] : all;
  return chosen
    .slice(0, kind === "grid" ? 2 : 1)
    .map((parameter) => ({ parameter, values: valuesOf(parameter, VALUE_COUNTS[kind]) }));
}

async function carryOut(inquiry: Inquiry, options: CallOptions): Promise<Finding> {
  const { exam, study, judging, varied } = inquiry;
  const gp = await library();
  const [algorithm, table, own] = examArguments(exam);
  const { classes } = exam.job.scene;
  const settings = { ...own, ...(classes && judgingOptions(judging, classes)), ...options };
  if (study.kind === "learning")
    return { inquiry, curve: await gp.learningCurve(algorithm, table, settings) };
  if (study.kind === "damage")
    return {
      inquiry,
      curve: await gp.damageCurve(algorithm, table, { ...settings, damage: study.damage }),
    };
  if (study.kind === "bias-variance") {
    const parts = await gp.biasVariance(algorithm, table, { ...settings, repeats: undefined });
    return {
      inquiry,
      parts,
      spread: await paintSpread(exam.job, parts.splits, { signal: options.signal }),
    };
  }
  if (varied.length === 0) return { inquiry, isEmpty: true };
  const grid = Object.fromEntries(varied.map(({ parameter, values }) => [parameter.path, values]));
  if (study.kind === "grid")
    return { inquiry, search: await gp.gridSearch(algorithm, table, { ...settings, grid }) };
  const [{ parameter, values }] = varied;
  return {
    inquiry,
    curve: await gp.validationCurve(algorithm, table, {
      ...settings,
      parameter: parameter.path,
      values,
    }),
  };
}

/** Adopting one of the values that it tried must not start the work again. */
function areAlike(a: Inquiry | undefined, b: Inquiry | undefined): boolean {
  if (!a || !b) return a === b;
  const keyOf = ({ exam: { job, testing }, study, judging, varied }: Inquiry): string => {
    const paths = varied.map(({ parameter }) => parameter.path);
    const params = Object.entries(job.params).filter(([path]) => !paths.includes(path));
    return JSON.stringify([
      { ...job, scene: 0, params },
      testing,
      { ...study, vary: paths },
      judging,
    ]);
  };
  return (
    a.exam.job.scene === b.exam.job.scene &&
    a.exam.testTable === b.exam.testTable &&
    keyOf(a) === keyOf(b)
  );
}

export function studyTask(
  store: Store,
  exam: ReadonlySignal<Exam | undefined>,
): Task<Inquiry, Finding> {
  const [study, judging] = [store.field("study"), store.field("judging")];
  const inquiry = steady(
    () =>
      exam.value && {
        exam: exam.value,
        study: study.value,
        judging: judging.value,
        varied: variedIn(exam.value, study.value),
      },
    areAlike,
  );
  return new Task(() => inquiry.value, carryOut, PAUSE_MILLISECONDS);
}
