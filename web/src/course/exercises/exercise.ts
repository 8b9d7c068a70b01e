import type { Phrase, Step, StepCode, StepOf } from "goldpan";

import type { State } from "../../state/state.js";
import type { Block } from "../../steps/explanation.js";
import type { Draws } from "./draws.js";

/** Where several are listed, they are tied, and any will do. */
export type Expected =
  /** `slack` is what rounding the steps before it can cost. */
  | { number: number; slack?: number }
  | { options: Phrase[]; right: number[] }
  /** Sets of rows, from 0. */
  | { rows: number[][] };

export interface Question {
  label: Phrase;
  expected: Expected;
  /** What brings the lab to the step that answers it. */
  where: Partial<State>;
  /** The same for each row, where rows have steps of their own. */
  aboutRows?: Partial<State>[];
}

/** Its questions come in the order of the working, so the first wrong one is where a student went astray. */
export interface Exercise {
  statement: Block[];
  questions: Question[];
  /** The lab that solves it. */
  state: Partial<State>;
}

/** It gives undefined if these draws make a poor problem, and is then tried with others. */
export type Maker = (draws: Draws) => Promise<Exercise | undefined>;

/** The details of the steps of one kind, each with its place among them all. */
export function stepsOf<Code extends StepCode>(
  steps: readonly Step[] = [],
  code: Code,
): (StepOf<Code>["details"] & { step: number })[] {
  return steps.flatMap((each, step) =>
    each.code === code ? { ...(each.details as StepOf<Code>["details"]), step } : [],
  );
}

export function areTied(a: number, b: number): boolean {
  return Math.abs(a - b) < 1e-9;
}
