import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, assertRefused, cellsOf, gp } from "../support/library.js";
import { seeded } from "../support/random.js";

const target = "class";
const moons = await gp.generate("moons", { size: 200, noise: 0.6 });

test("each point of a validation curve is an evaluation", async () => {
  const values = [1, 5, 25];
  const curve = await gp.validationCurve("knn", moons, { target, parameter: "nNeighbors", values });
  const reports = await Promise.all(
    values.map((nNeighbors) => gp.evaluate("knn", moons, { target, params: { nNeighbors } })),
  );
  assertClose(
    curve.testErrors,
    reports.map(({ error }) => error),
    1e-12,
  );
  assert.equal(curve.trainingErrors[0], 0);
});

test("a learning curve trains on shares of each fold, and ends at the whole", async () => {
  const curve = await gp.learningCurve("cart", moons, { target, shares: [0, 0.1, 1] });
  assert.deepEqual([...curve.trainingCounts], [1, 18, 180]);
  assertClose(
    [curve.testErrors[0], curve.testErrors[2]],
    [0.5, (await gp.evaluate("cart", moons, { target })).error],
    1e-12,
  );
});

test("no damage changes nothing, and damage to every cell leaves chance", async () => {
  const { error } = await gp.evaluate("knn", moons, { target });
  for (const damage of ["target-noise", "feature-noise", "missing-cells"]) {
    const { testErrors } = await gp.damageCurve("knn", moons, { target, damage, levels: [0, 1] });
    assertClose(testErrors[0], error, 1e-12);
    assertClose(testErrors[1], 0.5, 0.1, damage);
  }
});

test("a grid's winner is chosen without the rows that score it", async () => {
  const options = {
    target,
    grid: { nNeighbors: [1, 9, 61], weights: ["uniform", "distance"] },
    folds: 4,
  };
  const search = await gp.gridSearch("knn", moons, options);
  const errors = search.candidates.map(({ error }) => error);
  assert.deepEqual(search.candidates[1].params, { nNeighbors: 1, weights: "distance" });
  assert.deepEqual(search.best, search.candidates[errors.indexOf(Math.min(...errors))].params);
  const direct = await gp.evaluate("knn", moons, {
    target,
    method: "holdout",
    params: search.best,
  });
  assert.deepEqual(search.test.confusion, direct.confusion);

  const cells = cellsOf(moons);
  for (const row of search.test.rows) cells.x[row] = 1000 * row;
  assert.deepEqual(
    (await gp.gridSearch("knn", await gp.table(cells), options)).candidates,
    search.candidates,
  );
  await assertRefused(
    gp.gridSearch("knn", moons, { target, grid: { nNeighbors: [] } }),
    "bad-option",
    "grid",
  );
});

test("bias, variance and noise are those of theory for a line with noise of variance 1", async () => {
  const random = seeded(5);
  const x = Float64Array.from({ length: 1500 }, () => 6 * random.uniform());
  const table = await gp.table({ x, y: x.map((value) => value + random.normal()) });
  const partsOf = async (algorithm, params) => {
    const { bias, variance, noise, error } = await gp.biasVariance(algorithm, table, {
      task: "regress",
      target: "y",
      params,
    });
    assertClose(bias + variance + noise, error, 1e-12);
    return [bias, variance, noise];
  };
  assertClose(await partsOf("linear-regression", {}), [0, 0, 1], 0.12);
  // The mean misses by the variance of x, which is 6² / 12.
  assertClose(await partsOf("cart", { minSamplesSplit: 1e9 }), [3, 0, 1], 0.25);
  // Two halves give a row the same nearest neighbour a third of the time.
  assertClose((await partsOf("knn", { nNeighbors: 1 }))[1], 2 / 3, 0.1);
});
