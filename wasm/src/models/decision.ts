import type { CoreDecision } from "../compute/operations.js";
import { fail } from "../error.js";
import { check, isList } from "../options.js";

export const DECISIONS = ["likeliest", "least-cost"] as const;

/** How probabilities become classes. */
export interface DecisionRule {
  /** A number is a threshold: the positive class wins exactly where its probability reaches that. */
  decide?: (typeof DECISIONS)[number] | number;
  /** `costs[actual][predicted]`. By default, every mistake costs 1. */
  costs?: readonly (readonly number[])[];
  positiveClass?: string;
}

export function classIndex(classes: readonly string[], name: string): number {
  if (!classes.includes(name)) fail("unknown-class", { name, known: [...classes] });
  return classes.indexOf(name);
}

/** Row by row, or undefined unless it is so many rows of so many finite numbers. */
export function flatSquare(
  rows: readonly (readonly number[])[],
  size: number,
): Float64Array | undefined {
  const isSquare =
    isList(rows) && rows.length === size && rows.every((row) => isList(row) && row.length === size);
  const cells = isSquare ? rows.flatMap((row) => [...row]) : [NaN];
  return cells.every((cell) => Math.abs(cell) <= 1e100 && typeof cell === "number")
    ? Float64Array.from(cells)
    : undefined;
}

export function costsOf({ costs }: DecisionRule, classCount: number): Float64Array {
  const cells = costs === undefined ? new Float64Array() : flatSquare(costs, classCount);
  check(cells !== undefined, "costs", "costs");
  return cells;
}

export function decisionOf(rule: DecisionRule, classes: readonly string[]): CoreDecision {
  const { decide = "likeliest", positiveClass } = rule;
  const costs = costsOf(rule, classes.length);
  const none = new Float64Array();
  if (typeof decide !== "number") {
    check(DECISIONS.includes(decide), "decide", "decision");
    return { costs: decide === "least-cost" ? costs : none, positive: -1, threshold: 0 };
  }
  check(decide >= 0 && decide <= 1 && positiveClass !== undefined, "decide", "decision");
  return { costs: none, positive: classIndex(classes, positiveClass), threshold: decide };
}
