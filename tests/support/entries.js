// Running any entry of the catalog, whatever its task.
import assert from "node:assert/strict";
import { describe } from "node:test";

import { assertClose, gp } from "./library.js";

const target = "label";

export function forEachEntry(declareTests) {
  for (const algorithm of gp.algorithms) {
    for (const task of algorithm.tasks)
      describe(`${algorithm.id} (${task})`, () => declareTests(algorithm, task));
  }
}

export function fit(id, task, table, options) {
  return (task === "regress" ? gp.fitRegressor : gp.fitClassifier)(id, table, {
    target,
    ...options,
  });
}

/** The numbers that a run gives, and its notes and steps. */
export async function run(id, task, table, options = {}) {
  if (task === "cluster") {
    const { notes, steps, ...result } = await gp.cluster(id, table, { target, ...options });
    return { result, notes, steps };
  }
  const model = await fit(id, task, table, options);
  const { notes, steps, ...result } = await model.predict(table, { trace: options.trace });
  return { result, notes: [...model.notes, ...notes], steps: model.steps?.concat(steps) };
}

export function assertSound({ result }, table) {
  assert.equal((result.labels ?? result.values).length, table.rowCount);
  const arrays = Object.values(result).filter(ArrayBuffer.isView);
  assert.ok(arrays.every((array) => array.every(Number.isFinite)));
  if (!result.probabilities) return;
  const total = result.probabilities.reduce((sum, probability) => sum + probability);
  assertClose(total, table.rowCount, 1e-9);
}
