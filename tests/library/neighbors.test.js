import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, codesOf, detailsOf, gp } from "../support/library.js";
import { seeded } from "../support/random.js";

const SEARCHES = ["auto", "brute", "kd_tree", "ball_tree"];
const sum = (terms) => terms.reduce((total, term) => total + term, 0);
const gaps = (a, b) => a.map((cell, i) => Math.abs(cell - b[i]));
const dot = (a, b) => sum(a.map((cell, i) => cell * b[i]));
const cosine = (a, b) => 1 - dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const centered = (row) => row.map((cell) => cell - sum(row) / row.length);
const minkowski = (p) => (a, b) => sum(gaps(a, b).map((gap) => gap ** p)) ** (1 / p);

const DEFINITIONS = [
  [{}, minkowski(2)],
  [{ metric: "manhattan" }, minkowski(1)],
  [{ p: 0.5 }, minkowski(0.5)],
  [{ p: 7 }, minkowski(7)],
  [{ metric: "chebyshev" }, (a, b) => Math.max(...gaps(a, b))],
  [{ metric: "cosine" }, cosine],
  [{ metric: "correlation" }, (a, b) => cosine(centered(a), centered(b))],
  [{ metric: "hamming" }, (a, b) => gaps(a, b).filter(Boolean).length / a.length],
  [
    { metric: "jaccard" },
    (a, b) =>
      a.filter((cell, i) => !cell !== !b[i]).length / a.filter((cell, i) => cell || b[i]).length,
  ],
];

const tableOf = (rows) =>
  gp.table(Object.fromEntries(rows[0].map((_, i) => [`f${i}`, rows.map((row) => row[i])])));

for (const [params, distance] of DEFINITIONS) {
  test(`every search agrees with the definition of ${JSON.stringify(params)}`, async () => {
    const random = seeded(7);
    for (const width of [3, 14]) {
      // Few values, for many ties; and a first cell apart, so that each row has a direction.
      const draw = () => Array.from({ length: width }, (_, i) => (i ? 0 : 5) + random.below(4));
      const [rows, asked] = [300, 9].map((length) => Array.from({ length }, draw));
      const [table, queries] = await Promise.all([rows, asked].map(tableOf));
      const ranked = asked.map((query) =>
        rows
          .map((row, index) => ({ index, gap: Number(distance(query, row).toFixed(9)) }))
          .sort((a, b) => a.gap - b.gap),
      );
      const radius = ranked[0][20].gap + 1e-7;
      for (const [reach, isKept] of [
        [{ nNeighbors: 6 }, (_, place) => place < 6],
        [{ radius }, ({ gap }) => gap <= radius],
      ]) {
        const expected = ranked.flatMap((list) => list.filter(isKept));
        for (const search of SEARCHES) {
          const options = { ...params, ...reach, search, leafSize: 1 + random.below(20) };
          const found = await gp.neighbors(table, { queries, params: options });
          assert.deepEqual(
            [...found.rows],
            expected.map(({ index }) => index),
          );
          assertClose(
            found.distances,
            expected.map(({ gap }) => gap),
            1e-8,
          );
        }
      }
    }
  });
}

test("the neighbour graph of the textbook's six points", async () => {
  const table = await gp.table({ x: [-1, -2, -3, 1, 2, 3], y: [-1, -1, -2, 1, 1, 2] });
  for (const search of SEARCHES) {
    const graph = await gp.neighbors(table, { params: { nNeighbors: 1, search, leafSize: 1 } });
    assert.deepEqual([...graph.starts], [0, 1, 2, 3, 4, 5, 6]);
    assert.deepEqual([...graph.rows], [1, 0, 1, 4, 3, 4]);
    assertClose(graph.distances, [1, 1, Math.SQRT2, 1, 1, Math.SQRT2], 1e-12);
  }
});

test("the mixed measure averages shares of ranges and mismatches", async () => {
  const table = await gp.table({ age: [20, 30, 60], job: ["cook", "nurse", "cook"] });
  const { rows, distances } = await gp.neighbors(table, { params: { metric: "mixed" } });
  assert.deepEqual([...rows.subarray(0, 2)], [2, 1]);
  assertClose(distances.subarray(0, 2), [(40 / 40 + 0) / 2, (10 / 40 + 1) / 2], 1e-12);
});

test("rows at distance 0 share a regression's whole weight", async () => {
  const table = await gp.table({ x: [2, 2, 5], y: [10, 20, 100] });
  const params = { nNeighbors: 3, weights: "distance" };
  const model = await gp.fitRegressor("knn", table, { target: "y", params });
  assertClose((await model.predict(await gp.table({ x: [2] }))).values, [15], 1e-12);
});

test("a radius takes a row that lies on it, and says when it finds none", async () => {
  const table = await gp.table({ x: [0.1, 0.3, 9], y: [1, 3, 8] });
  const params = { radius: 0.1 };
  const model = await gp.fitRegressor("radius-neighbors", table, { target: "y", params });
  const { values, notes } = await model.predict(await gp.table({ x: [0.2, 5] }));
  assertClose(values, [2, 4], 1e-12);
  assert.deepEqual(codesOf(notes), ["no-neighbors"]);
});

test("a k-d tree's step tells the cell that it skipped", async () => {
  const table = await gp.table({ x: [1, 2, 8, 9], y: ["a", "a", "b", "b"] });
  const params = { nNeighbors: 1, search: "kd_tree", leafSize: 2 };
  const model = await gp.fitClassifier("knn", table, { target: "y", params });
  const asked = await model.predict(await gp.table({ x: [3] }), { trace: true });
  const [{ measuredCount, scanned, skipped }] = detailsOf(asked, "knn.search");
  assert.deepEqual([measuredCount, ...scanned, ...skipped], [2, 1, 2, 8, 9]);
});
