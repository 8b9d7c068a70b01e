// Against results that `npm run reference` gets from scikit-learn and SciPy.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, gp, readJson } from "../support/library.js";

const reference = readJson("tests/reference/results.json");
const columnsOf = (lists) => Object.fromEntries(lists.map((values, i) => [`f${i}`, values]));
const training = await gp.table({ ...columnsOf(reference.training), label: reference.classes });
const queries = await gp.table(columnsOf(reference.queries));
const target = "label";

for (const { algorithm, options, probabilities } of reference.classifiers) {
  test(`${algorithm} with ${JSON.stringify(options.params)}`, async () => {
    const model = await gp.fitClassifier(algorithm, training, { target, ...options });
    assertClose((await model.predict(queries)).probabilities, probabilities, 1e-9);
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
