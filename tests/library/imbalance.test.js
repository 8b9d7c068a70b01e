import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, assertRefused, cellsOf, codesOf, detailsOf, gp } from "../support/library.js";

const target = "class";
const rare = await gp.generate("rare", { size: 200, noise: 0.4 });
const { x: xs, y: ys, class: classes } = cellsOf(rare);

test("resampling evens out 190 and 10 rows, and each invented row lies between two of its class", async () => {
  for (const [resample, droppedCount, addedCount] of [
    ["under", 180, 0],
    ["over", 0, 180],
    ["smote", 0, 180],
    ["hybrid", 90, 90],
  ]) {
    const model = await gp.fitClassifier("majority", rare, { target, resample });
    const { dropped, added, sources, partners } = model.resampled;
    assert.deepEqual([dropped.length, added.rowCount], [droppedCount, addedCount], resample);
    assertClose((await model.predict(rare)).probabilities.subarray(0, 2), [0.5, 0.5], 1e-12);
    assert.ok(dropped.every((row) => classes[row] === "A"));
    const { x, y } = cellsOf(added);
    sources.forEach((from, row) => {
      const to = partners[row];
      const share = from === to ? 0 : (x[row] - xs[from]) / (xs[to] - xs[from]);
      assert.deepEqual([classes[from], classes[to], from === to], ["B", "B", resample === "over"]);
      assert.ok(share >= 0 && share <= 1);
      assertClose(y[row], ys[from] + share * (ys[to] - ys[from]), 1e-9);
    });
  }
});

test("SMOTE with two rare rows notes its one neighbour, and invents no category", async () => {
  const table = await gp.table({
    x: [1, 2, 3, 4, 5, 6, 10, 20],
    colour: [..."ggggggrb"],
    class: [..."aaaaaazz"],
  });
  const model = await gp.fitClassifier("cart", table, {
    target,
    features: ["x", "colour"],
    resample: "smote",
  });
  const { x, colour } = cellsOf(model.resampled.added);
  assert.ok(codesOf(model.notes).includes("smote-fewer-neighbors"));
  assert.deepEqual(
    colour,
    x.map((value) => (value < 15 ? "r" : "b")),
  );
  await assertRefused(
    gp.fitRegressor("cart", table, { target: "x", resample: "smote" }),
    "bad-option",
    "resample",
  );
});

test("class weights are row weights", async () => {
  for (const [classWeights, shareOfB] of [
    ["balanced", 0.5],
    [{ B: 3 }, 30 / 220],
  ]) {
    const model = await gp.fitClassifier("majority", rare, { target, classWeights });
    assertClose((await model.predict(rare)).probabilities[1], shareOfB, 1e-12);
  }
});

test("costs of 1 and 9 decide as a threshold of 0.1 does, in labels, regions and evaluations", async () => {
  const rules = [
    {
      decide: "least-cost",
      costs: [
        [0, 1],
        [9, 0],
      ],
    },
    { decide: 0.1, positiveClass: "B" },
  ];
  const view = { x: [-4, 4], y: [-4, 4], width: 16, height: 16 };
  const centers = Array.from({ length: 256 }, (_, pixel) => [
    (pixel % 16) / 2 - 3.75,
    3.75 - (pixel >> 4) / 2,
  ]);
  const grid = await gp.table({ x: centers.map(([x]) => x), y: centers.map(([, y]) => y) });
  const above = (probabilities) =>
    Int32Array.from(
      probabilities.filter((_, at) => at % 2),
      (share) => share >= 0.1,
    );
  for (const algorithm of ["logistic-regression", "knn", "random-forest", "svm", "naive-bayes"]) {
    const params = algorithm === "random-forest" ? { nEstimators: 7 } : {};
    const model = await gp.fitClassifier(algorithm, rare, { target, params });
    const report = await gp.evaluate(algorithm, rare, { target, params, folds: 3 });
    for (const rule of rules) {
      const decided = await model.deciding(rule);
      const { labels, probabilities } = await decided.predict(grid);
      assert.deepEqual(labels, above(probabilities), algorithm);
      assert.deepEqual((await decided.regions(view)).labels, labels, algorithm);
      assert.deepEqual((await report.judged(rule)).labels, above(report.probabilities), algorithm);
    }
  }
});

test("the baseline is 95 % accurate on the rare class, and finds none of it", async () => {
  const { accuracy, positiveClass, recall, precision, kappa } = await gp.evaluate(
    "majority",
    rare,
    { target },
  );
  assert.deepEqual([accuracy, positiveClass, recall, precision], [0.95, "B", 0, null]);
  assertClose(kappa, 0, 1e-12);
});

test("each member of a balanced ensemble draws 10 rows of each class", async () => {
  for (const algorithm of ["bagging", "random-forest"]) {
    const model = await gp.fitClassifier(algorithm, rare, {
      target,
      params: { balanced: true, nEstimators: 4 },
      trace: true,
    });
    const drawn = detailsOf(model, "bagging.member").map(({ counts }) =>
      ["A", "B"].map((name) =>
        counts.reduce((total, count, row) => total + (classes[row] === name ? count : 0), 0),
      ),
    );
    assert.deepEqual(drawn, Array(4).fill([10, 10]));
  }
});

test("with costs, losses, tuning curves and the t-test all go by cost", async () => {
  const options = {
    target,
    costs: [
      [0, 1],
      [100, 0],
    ],
    folds: 5,
  };
  const [plain, careful] = await Promise.all(
    ["likeliest", "least-cost"].map((decide) =>
      gp.evaluate("majority", rare, { ...options, decide }),
    ),
  );
  // Each fold has 38 common rows and 2 rare ones.
  assertClose(
    [plain.splits[0].error, plain.splits[0].loss, careful.splits[0].loss],
    [0.05, 5, 0.95],
    1e-12,
  );
  assertClose((await gp.pairedTest(careful, plain)).difference, 0.95 - 5, 1e-12);
  const curve = await gp.learningCurve("majority", rare, {
    ...options,
    decide: "least-cost",
    shares: [1],
  });
  assertClose([...curve.trainingErrors, ...curve.testErrors], [0.95, 0.95], 1e-12);
});
