// Against results that `npm run reference` gets from scikit-learn and SciPy.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, gp, readJson } from "../support/library.js";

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

for (const [linkage, merges] of Object.entries(reference.linkages)) {
  test(`${linkage} linkage`, async () => {
    const found = await gp.cluster("agnes", training, { target, params: { linkage } });
    assertClose(found.merges, merges, 1e-8);
  });
}

for (const { options, labels, centers, squaredError } of reference.kMeans) {
  test(`k-means from ${options.params.init.length} given centres`, async () => {
    const found = await gp.cluster("k-means", training, { target, ...options });
    assert.deepEqual([...found.labels], labels);
    assertClose(found.centers, centers, 1e-9);
    assertClose(found.squaredError, squaredError, 1e-8);
  });
}
