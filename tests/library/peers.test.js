// Against results that `npm run reference` gets from scikit-learn.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, detailsOf, gp, readJson } from "../support/library.js";

const reference = readJson("tests/reference/results.json");
const columnsOf = (lists) => Object.fromEntries(lists.map((values, i) => [`f${i}`, values]));
const training = await gp.table({ ...columnsOf(reference.training), label: reference.classes });
const queries = await gp.table(columnsOf(reference.queries));
const target = "label";

for (const { algorithm, options, probabilities, importances } of reference.classifiers) {
  test(`${algorithm} with ${JSON.stringify(options.params)}`, async () => {
    const model = await gp.fitClassifier(algorithm, training, { target, ...options });
    assertClose((await model.predict(queries)).probabilities, probabilities, 1e-9);
    if (importances) assertClose(model.importances, importances, 1e-9);
  });
}

const AIMS = {
  classes: { aim: reference.classes },
  two: { aim: reference.classes.map((label) => Number(label === 2)) },
  target: { aim: reference.targets[0] },
  targets: { aim: reference.targets[0], second: reference.targets[1] },
};
const countsBetween = (start, end) => reference.counts.map((cells) => cells.slice(start, end));
const TABLES = {
  measures: [reference.training, reference.queries],
  counts: [countsBetween(0, 70), countsBetween(70)],
};

for (const { algorithm, table, aim, options, tolerance, answers } of reference.learners) {
  const shown = JSON.stringify({ ...options.params, initialWeights: undefined });
  test(`${algorithm} on ${aim} with ${shown}`, async () => {
    const [known, asked] = TABLES[table].map(columnsOf);
    const rows = await gp.table({ ...known, ...AIMS[aim] });
    const model = await (answers.values
      ? gp.fitRegressor(algorithm, rows, { target: Object.keys(AIMS[aim]), ...options })
      : gp.fitClassifier(algorithm, rows, { target: "aim", ...options }));
    const found = await model.predict(await gp.table(asked), { trace: true });
    found.decisions = detailsOf(found, "svm.decide").map(({ decisions }) => decisions[0]);
    for (const [name, expected] of Object.entries(answers))
      assertClose(found[name], expected, tolerance);
  });
}

for (const { targetCount, params, values } of reference.regressionTrees) {
  test(`a regression tree of ${targetCount} with ${JSON.stringify(params)}`, async () => {
    const targets = reference.targets.slice(0, targetCount).map((cells, i) => [`t${i}`, cells]);
    const table = await gp.table({
      ...columnsOf(reference.training),
      ...Object.fromEntries(targets),
    });
    const model = await gp.fitRegressor("cart", table, {
      target: targets.map(([name]) => name),
      params,
    });
    assertClose((await model.predict(queries)).values, values, 1e-9);
  });
}

for (const { params, weights, labels } of reference.adaboost) {
  test(`adaboost with ${JSON.stringify(params)}`, async () => {
    const model = await gp.fitClassifier("adaboost", training, { target, params });
    // The textbook's alpha is half of scikit-learn's.
    assertClose(
      model.structure.members.map(({ weight }) => 2 * weight),
      weights,
      1e-9,
    );
    assert.deepEqual([...(await model.predict(queries)).labels], labels);
  });
}
