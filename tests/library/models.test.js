import assert from "node:assert/strict";
import { test } from "node:test";

import { defaultFeatures, load, shapes } from "goldpan";

import {
  assertClose,
  assertRefused,
  builtInTable,
  cellsOf,
  codesOf,
  gp,
} from "../support/library.js";

const iris = await builtInTable("iris");
const target = "species";

test("tables take numbers, categories, dates and gaps", async () => {
  const table = await gp.table({
    x: new Float64Array([1, NaN]),
    colour: ["red", null],
    day: [new Date(5), undefined],
  });
  assert.deepEqual(cellsOf(table), { x: [1, null], colour: ["red", null], day: [5, null] });
  assert.equal(table.columns[2].mark, "date");
  await assertRefused(gp.table({ x: [1, 2], y: [1] }), "uneven-columns", "y");
  await assertRefused(gp.table({ x: [1, "2"] }), "bad-column", "x");
});

test("a numeric target gives classes in ascending order", async () => {
  const table = await gp.table({ x: [1, 2, 3], y: [10, 9, 100] });
  const model = await gp.fitClassifier("cart", table, { target: "y" });
  assert.deepEqual(model.classes, ["9", "10", "100"]);
  assert.deepEqual([...(await model.predict(table)).labels], [1, 0, 2]);
});

test("columns and levels are matched by name, and an unseen level counts as missing", async () => {
  const training = await gp.table({ x: [0, 0, 0], c: ["u", "v", "v"], y: ["a", "b", "b"] });
  const model = await gp.fitClassifier("cart", training, { target: "y" });
  const answer = await model.predict(await gp.table({ c: ["v", "new", "u"], x: [0, 0, 0] }));
  assert.deepEqual([...answer.labels], [1, 1, 0]);
  assert.ok(codesOf(answer.notes).includes("unseen-levels"));
  await assertRefused(model.predict(await gp.table({ x: [0] })), "unknown-column", "c");
  await assertRefused(model.predict(await gp.table({ x: ["a"], c: ["u"] })), "column-kind-changed");
});

test("identifiers are left out by default, and can be put back", async () => {
  const table = await gp.table({
    code: ["r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8"],
    编号: [1, 2, 3, 4, 5, 6, 7, 8],
    income: [125, 100, 70, 120, 95, 60, 220, 85],
    y: [0, 0, 0, 1, 1, 1, 1, 0],
  });
  assert.deepEqual(defaultFeatures(table, "y"), {
    features: ["income"],
    leftOut: ["code", "编号"],
  });
  const model = await gp.fitClassifier("cart", table, { target: "y" });
  assert.deepEqual(codesOf(model.notes), ["columns-left-out"]);
  const chosen = await gp.fitClassifier("cart", table, { target: "y", features: ["code"] });
  assert.equal(chosen.features[0].name, "code");
});

test("row labels and counters are known in small tables, and with a gap", async () => {
  const leftOutOf = async (columns) => defaultFeatures(await gp.table(columns)).leftOut;
  assert.deepEqual(await leftOutOf({ name: ["A", "B", "C"], x: [1, 2, 3] }), ["name"]);
  assert.deepEqual(await leftOutOf({ x: [5, 5, 7, 8], id: [1, 2, 4, null] }), ["id"]);
  assert.deepEqual(await leftOutOf({ x: [1, 2, 3, 4], y: [4, 1, 3, 2] }), []);
});

test("a second file may spell its levels otherwise, but not change a unit", async () => {
  const training = await gp.readTable("mass,ripe,code,y\n1kg,Yes,01,p\n1kg,No,x,q\n1kg,No,x,q");
  const model = await gp.fitClassifier("knn", training, { target: "y", params: { nNeighbors: 1 } });
  const answer = await model.predict(await gp.readTable("mass,ripe,code\n1KG,yes,1"));
  assert.deepEqual([answer.labels[0], answer.notes], [0, []]);
  const grams = await gp.readTable("mass,ripe,code\n1000g,yes,1");
  await assertRefused(model.predict(grams), "column-unit-changed", "kg");
});

test("a weight of 2 is a row twice, and a weight of 0 is no row", async () => {
  const weighted = await gp.table({ x: [0, 1, 5, 9], y: ["a", "b", "b", "a"] });
  const repeated = await gp.table({ x: [0, 0, 1, 5], y: ["a", "a", "b", "b"] });
  const options = { target: "y", params: { nClusters: 1 } };
  const rowWeights = [2, 1, 1, 0];
  const [first, second] = await Promise.all([
    gp.cluster("k-means", weighted, { ...options, rowWeights }),
    gp.cluster("k-means", repeated, options),
  ]);
  assert.deepEqual([[...first.centers], [...second.centers]], [[1.5], [1.5]]);
  const tree = await gp.fitClassifier("cart", weighted, { target: "y", rowWeights });
  assert.deepEqual([...tree.structure.groups.values.slice(0, 2)], [2, 2]);
});

test("centres go in and come out in the table's own units when it is scaled", async () => {
  const table = await gp.table({ x: [100, 110, 900, 910] });
  const params = { init: [[1000], [0]] };
  const found = await gp.cluster("k-means", table, { params, scale: "standard" });
  assertClose(found.centers, [905, 105], 1e-9);
  await assertRefused(gp.cluster("k-means", table, { params: { init: [[1, 2]] } }), "bad-point");
});

test("a hierarchy can be cut again", async () => {
  const { merges } = await gp.cluster("agnes", await gp.table({ x: [0, 10, 1, 30] }));
  assert.deepEqual([...(await gp.cutHierarchy(merges, 3)).labels], [0, 1, 0, 2]);
  await assertRefused(gp.cutHierarchy(Float64Array.of(0, 7, 1, 2), 2), "bad-option", "merges");
});

test("regions hold the other features at their medians, and have the highest y on top", async () => {
  const table = await gp.table({ a: [0, 0, 0], b: [0, 1, 1], c: [1, 1, 50], y: ["u", "v", "w"] });
  const model = await gp.fitClassifier("cart", table, { target: "y" });
  const view = { x: [0, 1], y: [0, 1], width: 1, height: 2 };
  assert.deepEqual([...(await model.regions(view)).labels], [1, 0]);
  assert.deepEqual([...(await model.regions({ ...view, at: { c: 50 } })).labels], [2, 0]);
  await assertRefused(model.regions({ ...view, width: 1e5, height: 1e5 }), "too-large", "pixels");
  await assertRefused(model.regions({ ...view, x: [1, NaN] }), "bad-option", "x");
});

test("every shape is seeded, and a neighbour can tell its classes apart", async () => {
  for (const shape of shapes) {
    const training = await gp.generate(shape, { size: 600, noise: 0 });
    const fresh = await gp.generate(shape, { size: 100, noise: 0, seed: 2 });
    assert.deepEqual(await gp.generate(shape, { size: 600, noise: 0 }), training);
    assert.notDeepEqual(fresh.columns[0].values, training.columns[0].values.slice(0, 100));
    const model = await gp.fitClassifier("knn", training, { target: "class" });
    const { labels } = await model.predict(fresh);
    assert.ok(labels.filter((label, row) => label === fresh.columns[2].values[row]).length >= 97);
  }
});

test("mistakes in a call say what is allowed", async () => {
  const fit = (options, id = "knn") => gp.fitClassifier(id, iris, options);
  await assertRefused(fit({ target }, "agnes"), "unknown-algorithm", "cart");
  await assertRefused(fit(), "bad-option", "target");
  await assertRefused(fit({ target: "Species" }), "unknown-column", "species");
  await assertRefused(fit({ target, scaling: "standard" }), "unknown-option", "scale");
  await assertRefused(fit({ target, scale: "z" }), "bad-option", "min-max");
  await assertRefused(fit({ target, features: [target] }), "target-as-feature");
  await assertRefused(fit({ target, rowWeights: [1] }), "bad-option", "rowWeights");
  await assertRefused(fit({ target, params: { nNeighbors: 0 } }), "bad-parameter", "at least 1");
  const infinite = await gp.table({ x: [1, Infinity] });
  await assertRefused(gp.cluster("agnes", infinite), "number-too-large", "Row 2");
});

test("errors and notes come in Chinese on request", async () => {
  const chinese = await load({ language: "zh" });
  await assertRefused(
    chinese.fitClassifier("knn", iris, { target: "x" }),
    "unknown-column",
    "没有",
  );
  const params = { nNeighbors: 500 };
  const { notes } = await chinese.fitClassifier("knn", iris, { target, params });
  assert.match(notes[0].message, /只有 150 行/);
});
