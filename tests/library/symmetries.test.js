// What must not matter to any algorithm: names, and the order of rows and of columns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { fit, forEachEntry, run } from "../support/entries.js";
import { assertClose } from "../support/library.js";
import { cloudColumns, seeded } from "../support/random.js";

const ROWS = 60;
const random = seeded(3);
const clouds = cloudColumns({ rows: ROWS, columns: 3, seed: 3 });
const colours = Array.from(clouds.label, () => random.below(3));

/** Levels are declared, so that their order is the same whichever row comes first. */
function tableOf(task, { rows = [...colours.keys()], spell = String, isMirrored = false } = {}) {
  const numeric = (name, cells) => ({
    name,
    kind: "numeric",
    values: Float64Array.from(rows, (row) => cells[row]),
  });
  const nominal = (name, cells) => ({
    name,
    kind: "nominal",
    levels: [0, 1, 2].map(spell),
    values: Int32Array.from(rows, (row) => cells[row]),
  });
  const features = [numeric("f0", clouds.f0), numeric("f1", clouds.f1), nominal("c", colours)];
  const label = task === "regress" ? numeric("label", clouds.f2) : nominal("label", clouds.label);
  const columns = [...features, label];
  return { rowCount: ROWS, columns: isMirrored ? columns.reverse() : columns, notes: [] };
}

/** For each row, its answer; or in a clustering, the first row that shares its cluster. */
async function answersOn(id, task, { rows = [...colours.keys()], isMirrored }) {
  const { result } = await run(id, task, tableOf(task, { rows, isMirrored }));
  const answers = colours.map((_, row) => (result.labels ?? result.values)[rows.indexOf(row)]);
  return task === "cluster" ? answers.map((label) => answers.indexOf(label)) : answers;
}

/** These learn from one row after another, so the order is part of the method. */
const ROW_BY_ROW = ["perceptron", "cobweb"];

forEachEntry(({ id, parameters }, task) => {
  const tolerance =
    task === "regress" && parameters.some(({ name }) => name === "tol") ? 1e-2 : 1e-7;

  test("gives the same whatever classes and categories are called", async () => {
    const spell = (level) => ["<b>zebra</b>", "__proto__", "10"][level];
    const [plain, odd] = await Promise.all(
      [String, spell].map((each) => run(id, task, tableOf(task, { spell: each }))),
    );
    assert.deepEqual(...[plain, odd].map(({ result }) => result.labels ?? result.values));
  });

  if (task !== "cluster") {
    test("matches the columns that it is asked about by name", async () => {
      const model = await fit(id, task, tableOf(task));
      assert.deepEqual(
        await model.predict(tableOf(task, { isMirrored: true })),
        await model.predict(tableOf(task)),
      );
    });
  }

  test("gives the same in any order of rows or columns, unless it draws at random", async (t) => {
    const tracedFrom = (seed) => run(id, task, tableOf(task), { seed, trace: true });
    const runs = await Promise.all([1, 2, 3].map(tracedFrom));
    if (runs.some(({ steps }) => !isDeepStrictEqual(steps, runs[0].steps)))
      return t.skip("it draws at random");
    const expected = await answersOn(id, task, {});
    const keys = colours.map(() => random.uniform());
    const rows = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    if (!ROW_BY_ROW.includes(id))
      assertClose(await answersOn(id, task, { rows }), expected, tolerance, "rows");
    assertClose(await answersOn(id, task, { isMirrored: true }), expected, tolerance, "columns");
  });
});
