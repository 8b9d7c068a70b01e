import assert from "node:assert/strict";
import { test } from "node:test";

import { algorithms, EVALUATION_METHODS, load, RESAMPLINGS } from "goldpan";

import {
  assertClose,
  assertRefused,
  builtInTable,
  codesOf,
  gp,
  readJson,
} from "../support/library.js";
import { cloudColumns, seeded } from "../support/random.js";

const peers = readJson("tests/reference/results.json");
const target = "label";
const named = (prefix, columns) =>
  Object.fromEntries(columns.map((values, i) => [prefix + i, values]));
const iris = await builtInTable("iris");

test("curves agree with scikit-learn's where scores tie", async () => {
  for (const { scores, isPositive, rates, auc, averagePrecision } of peers.evaluation.curves) {
    const found = await gp.curves(scores, isPositive);
    const ours = [found.falsePositives, found.truePositives].flatMap((counts) =>
      [...counts].map((count) => count / counts.at(-1)),
    );
    assertClose(
      [found.auc, found.averagePrecision, ...ours],
      [auc, averagePrecision, ...rates],
      1e-12,
    );
  }
});

test("a tie is a diagonal step at any scale, and one class alone has no AUC", async () => {
  for (const unit of [1, 1e-12]) {
    const scores = [0.9, 0.5, 0.5, 0.1].map((score) => score * unit);
    assert.equal((await gp.curves(scores, [true, true, false, false])).auc, 0.875);
  }
  const flat = await gp.curves(Array(10).fill(0), [1, ...Array(9).fill(0)]);
  assertClose(flat.averagePrecision, 0.1, 1e-15);
  assert.equal((await gp.curves([0, -0], [true, false])).auc, 0.5);
  assert.equal((await gp.curves([1, 2], [true, true])).auc, null);
  await assertRefused(gp.curves([1, NaN], [true, false]), "bad-option", "scores");
  await assertRefused(gp.curves([1, 2], ["yes", "no"]), "bad-option", "isPositive");
});

test("a confusion matrix's measures agree with scikit-learn's, and are null where those are undefined", async () => {
  const ratesOf = (...all) =>
    ["precision", "recall", "fBeta"].flatMap((key) => all.map((rates) => rates[key] ?? -1));
  assert.ok(peers.evaluation.confusions.some(({ perClass }) => perClass.includes(null)));
  for (const { confusion, kappa, interval, perClass, macro, micro } of peers.evaluation
    .confusions) {
    const found = await gp.measureConfusion(confusion, { beta: 3 });
    assertClose(
      [
        found.kappa,
        ...found.interval,
        ...ratesOf(...found.perClass),
        ...ratesOf(found.macro),
        ...ratesOf(found.micro),
      ],
      [kappa, ...interval, ...perClass.map((rate) => rate ?? -1), ...macro, ...micro],
      1e-12,
    );
  }
});

test("specificity, F1 and total cost are those of a hand calculation", async () => {
  const costs = [
    [-1, 100],
    [1, 0],
  ];
  const { perClass, totalCost } = await gp.measureConfusion(
    [
      [150, 40],
      [60, 250],
    ],
    { costs },
  );
  const { specificity, falsePositiveRate, f1 } = perClass[0];
  assertClose(
    [specificity, falsePositiveRate, f1, totalCost],
    [250 / 310, 60 / 310, 0.75, 3910],
    1e-12,
  );
  await assertRefused(gp.measureConfusion([[1, 2], [3]]), "bad-option", "confusion");
});

test("on given folds, scores and the corrected t-test agree with scikit-learn's and SciPy's", async () => {
  const features = named("f", peers.training);
  const table = await gp.table({ ...features, label: peers.classes });
  const numbers = await gp.table({ ...features, ...named("t", peers.targets) });
  for (const { folds, confusion, auc, test: expected, errors } of peers.evaluation
    .crossValidations) {
    const knn = await gp.evaluate("knn", table, { target, folds, scale: "standard" });
    const stump = await gp.evaluate("cart", table, { target, folds, params: { maxDepth: 1 } });
    const { t, p } = await gp.pairedTest(stump, knn);
    assert.deepEqual(knn.confusion, confusion);
    assertClose([knn.auc, t, p], [auc, ...expected], 1e-9);
    const options = { task: "regress", target: Object.keys(named("t", peers.targets)), folds };
    const { rmse, mae, r2 } = await gp.evaluate("linear-regression", numbers, options);
    assertClose([rmse, mae, r2], errors, 1e-9);
  }
});

test("folds of a sorted file are shuffled and stratified, and the same for every algorithm", async () => {
  const [tree, knn] = await Promise.all(
    ["cart", "knn"].map((id) => gp.evaluate(id, iris, { target: "species" })),
  );
  assert.deepEqual(tree.rows, knn.rows);
  assert.deepEqual(
    [...tree.rows].sort((a, b) => a - b),
    [...Array(150).keys()],
  );
  for (const { test: rows } of tree.splits) {
    assert.deepEqual(
      Array.from(rows, (row) => Math.floor(row / 50)),
      [0, 1, 2].flatMap((label) => Array(5).fill(label)),
    );
    assert.ok(rows[4] - rows[0] > 4);
  }
  const other = await gp.evaluate("cart", iris, { target: "species", seed: 2 });
  await assertRefused(gp.pairedTest(tree, other), "bad-option", "same table");
});

test("a class of one row is tested once, with a note, and is never predicted", async () => {
  const table = await gp.table({
    x: [1, 2, 3, 4, 5, 11, 12, 13, 14, 30],
    label: [..."aaaaabbbbc"],
  });
  const report = await gp.evaluate("cart", table, { target, folds: 5 });
  assert.deepEqual(report.confusion, [
    [5, 0, 0],
    [0, 4, 0],
    [0, 1, 0],
  ]);
  assert.deepEqual([codesOf(report.notes), report.perClass[2].precision], [["rare-class"], null]);
});

test("a holdout's three parts are apart, and a test table is matched by name", async () => {
  const options = {
    target: "species",
    method: "holdout",
    testFraction: 0.2,
    validationFraction: 0.3,
  };
  const {
    splits: [split],
    validation,
  } = await gp.evaluate("knn", iris, options);
  assert.deepEqual(
    [new Set([...split.test, ...split.validation]).size, split.trainingCount],
    [75, 75],
  );
  assert.equal(
    validation.confusion.flat().reduce((a, b) => a + b),
    45,
  );

  const table = await gp.table({ x: [1, 2, 8, 9], label: ["low", "low", "high", "high"] });
  const testTable = await gp.table({ label: ["High", "low", "new", null], x: [7, 8, 1, 1] });
  const report = await gp.evaluate("cart", table, { target, testTable });
  assert.deepEqual(
    [report.classes, report.confusion],
    [
      ["low", "high", "new"],
      [
        [0, 1, 0],
        [0, 1, 0],
        [1, 0, 0],
      ],
    ],
  );
  const strange = await gp.table({ label: ["low."], x: [1] });
  await assertRefused(
    gp.evaluate("cart", table, { target, testTable: strange }),
    "no-class-in-common",
    "low.",
  );
});

test("random labels score at chance under every method, resampling and scaling", async () => {
  const random = seeded(3);
  const label = Array.from({ length: 600 }, () => (random.uniform() < 0.25 ? "rare" : "common"));
  const table = await gp.table({ ...cloudColumns({ rows: 600, columns: 3 }), label });
  for (const method of EVALUATION_METHODS) {
    for (const resample of RESAMPLINGS) {
      const settings = {
        method,
        resample,
        testFraction: 0.5,
        scale: random.pick(["none", "standard", "min-max"]),
      };
      const report = await gp.evaluate("knn", table, {
        target,
        params: { nNeighbors: 1 },
        ...settings,
      });
      // One nearest neighbour would find a leaked copy of its test row, and be always right.
      assertClose((report.outOfBag ?? report).macro.recall, 0.5, 0.11, JSON.stringify(settings));
      if (method === "bootstrap")
        assertClose(
          report.accuracy,
          0.632 * report.outOfBag.accuracy + 0.368 * report.training.accuracy,
          1e-12,
        );
    }
  }
});

test("each fold's answers are those of a model fitted without it, for every algorithm", async () => {
  const columns = cloudColumns({ rows: 45, columns: 2 });
  columns.f0[3] = NaN;
  const table = await gp.table({
    ...columns,
    f1: columns.f1.map(Math.abs),
    f0: columns.f0.map(Math.abs),
  });
  for (const { id, tasks } of algorithms) {
    for (const task of tasks.filter((each) => each !== "cluster")) {
      const options = {
        target,
        scale: "min-max",
        ...(task === "classify" && { resample: "hybrid" }),
      };
      const report = await gp.evaluate(id, table, { ...options, task, folds: 2 });
      const [{ test: rows }] = report.splits;
      const rowWeights = columns.label.map((_, row) => Number(!rows.includes(row)));
      const model = await gp[task === "classify" ? "fitClassifier" : "fitRegressor"](id, table, {
        ...options,
        rowWeights,
      });
      const { probabilities, values } = await model.predict(table);
      const [answers, width] = [probabilities ?? values, probabilities ? 3 : 1];
      const expected = [...rows].flatMap((row) => [
        ...answers.subarray(row * width, (row + 1) * width),
      ]);
      assertClose(
        (report.probabilities ?? report.values).subarray(0, expected.length),
        expected,
        1e-9,
        `${id} ${task}`,
      );
    }
  }
});

test("a text's vocabulary comes from the training rows alone", async () => {
  const table = await builtInTable("messages");
  const report = await gp.evaluate("multinomial-nb", table, { target: "class", folds: 2 });
  const [{ test: rows }] = report.splits;
  const rowWeights = Array.from({ length: table.rowCount }, (_, row) =>
    Number(!rows.includes(row)),
  );
  const { probabilities } = await (
    await gp.fitClassifier("multinomial-nb", table, { target: "class", rowWeights })
  ).predict(table);
  assertClose(report.probabilities[0], probabilities[2 * rows[0]], 1e-12);
});

test("the number of workers changes no result, progress rises to 1, and a cancelled call leaves them working", async () => {
  const alone = await load({ workers: 1 });
  const fractions = [];
  const options = { target: "species", params: { nEstimators: 5 } };
  const one = await alone.evaluate("random-forest", iris, {
    ...options,
    onProgress: (share) => fractions.push(share),
  });
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assertClose(fractions.at(-1), 1, 1e-9);

  const stop = new AbortController();
  const long = {
    target: "species",
    method: "leave-one-out",
    signal: stop.signal,
    onProgress: () => stop.abort(),
  };
  await assertRefused(gp.evaluate("random-forest", iris, long), "cancelled");
  assert.deepEqual(
    (await gp.evaluate("random-forest", iris, options)).probabilities,
    one.probabilities,
  );
});

test("options that make no sense are refused by name", async () => {
  const evaluate = (options) => gp.evaluate("cart", iris, { target: "species", ...options });
  for (const options of [
    { folds: 1 },
    { folds: [1, 2] },
    { method: "jackknife" },
    { testFraction: 1 },
    { validationFraction: 0.7, method: "holdout" },
    { costs: [[0, 1]] },
    { decide: 0.5 },
    { classWeights: { setosa: -1 } },
  ]) {
    await assertRefused(evaluate(options), "bad-option", Object.keys(options)[0]);
  }
  await assertRefused(evaluate({ positiveClass: "rose" }), "unknown-class", "rose", "setosa");
  await assertRefused(evaluate({ fold: 3 }), "unknown-option", "folds");
  await assertRefused(evaluate({ folds: Array(150).fill(1) }), "too-few-rows");
  await assertRefused(evaluate({ method: "bootstrap", repeats: 1e6 }), "too-large");
});
