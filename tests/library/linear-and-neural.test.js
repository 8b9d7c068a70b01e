import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import {
  assertClose,
  builtInTable,
  codesOf,
  detailsOf,
  gp,
  rightCount,
} from "../support/library.js";
import { cloudColumns } from "../support/random.js";

test("the majority class, and its shares", async () => {
  const loan = await builtInTable("loan");
  const model = await gp.fitClassifier("majority", loan, { target: "defaulted" });
  assertClose((await model.predict(loan)).probabilities.subarray(0, 2), [0.7, 0.3], 1e-12);
});

test("each update of a perceptron on three points, by hand", async () => {
  const table = await builtInTable("three-points");
  const model = await gp.fitClassifier("perceptron", table, { target: "class", trace: true });
  assert.deepEqual(
    detailsOf(model, "perceptron.update").map(({ row, state }) => [row, ...state.weights]),
    [
      [0, 3, 3, 1],
      [2, 2, 2, 0],
      [2, 1, 1, -1],
      [2, 0, 0, -2],
      [0, 3, 3, -1],
      [2, 2, 2, -2],
      [2, 1, 1, -3],
    ],
  );
});

test("one row's forward and backward pass, as in Han, Kamber and Pei", async () => {
  const table = await gp.table({ a: [1, 0], b: [0, 0], c: [1, 0], label: [1, 0] });
  const initialWeights = [0.2, -0.3, 0.4, 0.1, -0.5, 0.2, -0.4, 0.2, -0.3, -0.2, 0.1];
  const params = {
    ...{ hiddenLayerSizes: [2], activation: "logistic", loss: "squared_error", initialWeights },
    ...{ solver: "sgd", momentum: 0, alpha: 0, learningRateInit: 0.9, maxIter: 1 },
    ...{ batchSize: 1, shuffle: false },
  };
  const model = await gp.fitClassifier("mlp", table, { target: "label", params, trace: true });
  const asked = await (await model.asOf(0)).predict(table, { trace: true });
  const [{ nets, outputs, slopes }] = detailsOf(asked, "mlp.pass");
  assertClose(nets, [-0.7, 0.1, -0.105], 5e-4);
  assertClose(outputs, [0.332, 0.525, 0.474], 5e-4);
  assertClose(slopes.subarray(3), [0.0087, 0.0065, -0.1311], 1e-4);
});

test("a network's defaults learn XOR and a sine", async () => {
  const xor = await gp.generate("xor", { size: 200, noise: 0 });
  const classifier = await gp.fitClassifier("mlp", xor, { target: "class" });
  assert.ok((await rightCount(classifier, xor, "class")) >= 196);
  const x = Array.from({ length: 60 }, (_, row) => row / 10);
  const table = await gp.table({ x, y: x.map((value) => 1000 * Math.sin(value)) });
  const regressor = await gp.fitRegressor("mlp", table, { target: "y", scale: "standard" });
  assertClose((await regressor.predict(table)).values, table.columns[1].values, 200);
});

test("a network learns from years as they are", async () => {
  const year = Array.from({ length: 9 }, (_, row) => 2001 + row);
  const table = await gp.table({ year, y: year.map((each) => (each - 2005) ** 2) });
  const model = await gp.fitRegressor("mlp", table, { target: "y" });
  assertClose((await model.predict(table)).values, table.columns[1].values, 1.5);
  assert.ok(codesOf(model.notes).includes("features-standardised"));
});

test("a rate that diverges is named, with its epoch", async () => {
  const table = await builtInTable("sine");
  const params = { solver: "sgd", learningRateInit: 50, activation: "relu" };
  const model = await gp.fitRegressor("mlp", table, { target: "y", params });
  assert.deepEqual(model.notes[0].details, { epoch: 1, rate: 50 });
  assert.ok((await model.predict(table)).values.every(Number.isFinite));
});

test("more columns than rows give the smallest weights that fit", async () => {
  const table = await gp.table({ a: [0, 1], b: [0, 2], c: [0, 2], y: [1, 10] });
  const { structure, notes } = await gp.fitRegressor("linear-regression", table, { target: "y" });
  assertClose(structure.weights, [1, 2, 2, 1], 1e-8);
  assert.deepEqual(codesOf(notes), ["more-columns-than-rows"]);
});

test("a line through timestamps, beside a column that repeats them", async () => {
  const time = [0, 1, 2, 3, 4].map((second) => 1.7e12 + 1000 * second);
  const table = await gp.table({ time, again: time, y: [1, 3, 5, 7, 9] });
  const model = await gp.fitRegressor("linear-regression", table, { target: "y" });
  assertClose((await model.predict(table)).values, [1, 3, 5, 7, 9], 1e-5);
});

test("ridge's leave-one-out error is that of fitting without each row", async () => {
  for (const columns of [3, 20]) {
    const table = await gp.table(cloudColumns({ rows: 12, columns }));
    const truth = table.columns.at(-1).values;
    const ridge = (options) => gp.fitRegressor("ridge", table, { target: "label", ...options });
    let squares = 0;
    for (const row of truth.keys()) {
      const rowWeights = truth.map((_, other) => Number(other !== row));
      const model = await ridge({ params: { alpha: 2 }, rowWeights });
      squares += ((await model.predict(table)).values[row] - truth[row]) ** 2;
    }
    const [{ errors }] = detailsOf(
      await ridge({ params: { alphas: [2] }, trace: true }),
      "ridge.choose",
    );
    assertClose(errors, [squares / 12], 1e-9);
  }
});

test("face completion has the errors of scikit-learn's", needsCorpus, async () => {
  const bytes = corpusFile("faces/olivetti-400x64x64.u8");
  const names = Array.from({ length: 4096 }, (_, pixel) => `p${pixel}`);
  const facesFrom = (first, length) => {
    const column = (pixel) =>
      Float64Array.from({ length }, (_, face) => bytes[4096 * (first + face) + pixel] / 242);
    return gp.table(Object.fromEntries(names.map((name, pixel) => [name, column(pixel)])));
  };
  const [known, asked] = [await facesFrom(0, 300), await facesFrom(300, 100)];
  for (const [algorithm, params, expected, tolerance] of [
    ["ridge", { alphas: [0.1, 1, 10] }, 0.01595, 5e-6],
    ["knn", {}, 0.02118, 5e-6],
    ["linear-regression", {}, 0.03192, 5e-6],
    ["extra-trees", { nEstimators: 10, maxFeatures: 32 }, 0.0186, 1e-3],
  ]) {
    const model = await gp.fitRegressor(algorithm, known, { target: names.slice(2048), params });
    const squares = (await model.predict(asked)).values.map(
      (value, i) => (value - asked.columns[2048 + (i % 2048)].values[i >> 11]) ** 2,
    );
    assertClose(squares.reduce((a, b) => a + b) / squares.length, expected, tolerance);
  }
});
