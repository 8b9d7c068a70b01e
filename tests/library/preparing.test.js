import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, assertRefused, cellsOf, codesOf, gp } from "../support/library.js";
import { cloudColumns, seeded } from "../support/random.js";

const prices = await gp.table({
  price: [21, 4, 8, 15, null, 21, 24, 25, 28, 34],
  kind: ["b", "a", "a", "a", "a", "b", "b", null, "b", "b"],
});

test("a summary has the numbers that one finds by hand", async () => {
  const [price, kind] = await gp.summarize(prices, { target: "kind" });
  assert.deepEqual([price.present, price.missing, price.distinct, price.mean], [9, 1, 8, 20]);
  assertClose(price.deviation, Math.sqrt(728 / 8), 1e-12);
  assert.deepEqual([...price.quartiles], [4, 15, 21, 25, 34]);
  assert.deepEqual([...price.edges], [11.5, 19, 26.5]);
  assert.deepEqual([...price.counts], [0, 2, 0, 0, 1, 0, 3, 0, 1, 2, 0, 0]);
  assert.deepEqual([...kind.counts], [5, 0, 0, 0, 4, 0]);
});

test("a column with no value, and a table with no row, have summaries", async () => {
  for (const x of [[null, null], []]) {
    const [summary] = await gp.summarize(await gp.table({ x }));
    assert.deepEqual([summary.present, summary.missing, summary.mean], [0, x.length, undefined]);
  }
});

test("bins are of equal width or equal frequency, and a value on an edge is in the lower", async () => {
  const binned = async (method) => cellsOf(await gp.bin(prices, { method, count: 3 })).price;
  assert.deepEqual((await binned("equal-width")).slice(2, 8), [
    "≤ 14",
    "(14, 24]",
    null,
    "(14, 24]",
    "(14, 24]",
    "> 24",
  ]);
  assert.deepEqual((await binned("equal-frequency")).slice(3, 8), [
    "≤ 18",
    null,
    "(18, 24.5]",
    "(18, 24.5]",
    "> 24.5",
  ]);
  await assertRefused(gp.bin(prices, { method: "equal-width", count: 1 }), "bad-option", "count");
});

test("a model cuts new numbers at the edges that it learnt from the labelled rows", async () => {
  // A third of the way through the eight labelled prices is the third of them, 15.
  const binning = { method: "equal-frequency", count: 3 };
  const model = await gp.fitClassifier("id3", prices, { target: "kind", binning });
  const { labels } = await model.predict(await gp.table({ price: [-50, 15, 15.1, 99] }));
  assert.deepEqual(
    Array.from(labels, (label) => model.classes[label]),
    ["a", "a", "b", "b"],
  );
});

test("each fold finds its bins and medians from its training rows alone", async () => {
  const random = seeded(3);
  const columns = cloudColumns({ rows: 60, columns: 2 });
  columns.f0 = columns.f0.map((value) => (random.below(6) === 0 ? NaN : value ** 3));
  const table = await gp.table(columns);
  for (const own of [
    { binning: { method: "equal-width", count: 4 } },
    { impute: "median" },
    { impute: "drop" },
  ]) {
    const options = { target: "label", ...own };
    const report = await gp.evaluate("logistic-regression", table, { ...options, folds: 3 });
    const { test: rows } = report.splits[0];
    const rowWeights = columns.f0.map((_, row) => Number(!rows.includes(row)));
    const model = await gp.fitClassifier("logistic-regression", table, { ...options, rowWeights });
    const { probabilities } = await model.predict(table);
    const width = model.classes.length;
    const expected = [...rows].flatMap((row) => [
      ...probabilities.subarray(row * width, (row + 1) * width),
    ]);
    assertClose(report.probabilities.subarray(0, expected.length), expected, 1e-9);
  }
});

test("a missing cell takes the mean or the median, or its row is left out", async () => {
  const table = await gp.table({ x: [1, 2, 9, null], y: [1, 2, 9, 100] });
  const fit = (impute) =>
    gp.fitRegressor("knn", table, { target: "y", impute, params: { nNeighbors: 1 } });
  assert.equal((await fit("mean")).structure.points[3], 4);
  assert.equal((await fit("median")).structure.points[3], 2);
  const dropped = await fit("drop");
  assert.deepEqual(
    [[...dropped.structure.points], codesOf(dropped.notes)],
    [[1, 2, 9], ["rows-incomplete"]],
  );
});

test("every algorithm takes every way of preparing", async () => {
  const table = await gp.table({ ...cellsOf(prices), y: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0.5] });
  const calls = { classify: "fitClassifier", regress: "fitRegressor", cluster: "cluster" };
  for (const { id, tasks } of gp.algorithms) {
    for (const own of [
      { impute: "median" },
      { impute: "drop" },
      { binning: { method: "equal-width", count: 2 } },
    ]) {
      const target = tasks[0] === "regress" ? "y" : "kind";
      const result = await gp[calls[tasks[0]]](id, table, { target, ...own });
      const { labels, values } = result.predict ? await result.predict(table) : result;
      assert.equal((labels ?? values).filter(Number.isFinite).length, 10, id);
    }
  }
});

test("the loadings of points on a line are its direction", async () => {
  const { loadings } = await gp.project(await gp.table({ a: [0, 3, 6], b: [0, 4, 8] }));
  assertClose(loadings.subarray(0, 2), [0.6, 0.8], 1e-9);
});
