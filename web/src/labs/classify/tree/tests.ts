import { TEST_KINDS, type Column, type TestList } from "goldpan";

import type { Namer } from "../../../datasets/names.js";
import { columnOf, describeCondition, type Condition } from "../conditions.js";
import type { Fit } from "../fit.js";

/** What a node asks. */
export interface Test {
  column: Column;
  kind: (typeof TEST_KINDS)[number];
  branchCount: number;
  missingBranch: number;
  /** The threshold, or the subset's levels. */
  values: number[];
}

export function testAt(fit: Fit, tests: TestList, index: number): Test {
  const kind = TEST_KINDS[tests.kinds[index]];
  const levels = tests.items.subarray(tests.itemStarts[index], tests.itemStarts[index + 1]);
  return {
    column: columnOf(fit, tests.features[index]),
    kind,
    branchCount: tests.branchCounts[index],
    missingBranch: tests.missingBranches[index],
    values: kind === "threshold" ? [tests.thresholds[index]] : [...levels],
  };
}

export function conditionFor(
  { column, kind, values, missingBranch }: Test,
  branch: number,
): Condition {
  const takesMissing = missingBranch < 0 || missingBranch === branch;
  if (kind === "each-level") return { column, relation: "=", values: [branch], takesMissing };
  const relations = kind === "threshold" ? (["<=", ">"] as const) : (["=", "!="] as const);
  return { column, relation: relations[branch], values, takesMissing };
}

/** "income ≤ 97.5", or just "age" where each level has a branch. */
export function describeTest(test: Test, nameOf: Namer): string {
  return test.kind === "each-level"
    ? nameOf(test.column.name)
    : describeCondition(conditionFor(test, 0), nameOf);
}
