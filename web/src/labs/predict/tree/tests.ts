import { type Column, TEST_KINDS, type TestList } from "goldpan";

import type { Namer } from "../../../datasets/names.js";
import { columnOf, type Condition, describeCondition, hasGaps } from "../conditions.js";
import type { Fit } from "../fit.js";

/** What a node asks. */
export interface Test {
  column: Column;
  kind: (typeof TEST_KINDS)[number];
  branchCount: number;
  /** -1 sends a part down each. */
  missingBranch: number;
  /** Gaps were filled before the tree saw them. */
  isFilled: boolean;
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
    isFilled: fit.model.params.missing === "fill" || ["mean", "median"].includes(fit.job.impute),
    values: kind === "threshold" ? [tests.thresholds[index]] : [...levels],
  };
}

export function conditionFor(
  { column, kind, values, missingBranch, isFilled }: Test,
  branch: number,
): Condition {
  const missing = {
    takesMissing: !isFilled && (missingBranch < 0 || missingBranch === branch),
    orMissing: !isFilled && missingBranch === branch && hasGaps(column),
  };
  if (kind === "each-level") return { column, relation: "=", values: [branch], ...missing };
  const relations = kind === "threshold" ? (["<=", ">"] as const) : (["=", "!="] as const);
  return { column, relation: relations[branch], values, ...missing };
}

/** "income ≤ 97.5", or just "age" where each level has a branch. */
export function describeTest(test: Test, nameOf: Namer): string {
  return test.kind === "each-level"
    ? nameOf(test.column.name)
    : describeCondition({ ...conditionFor(test, 0), orMissing: false }, nameOf);
}
