// Against Weka 3.6 with its default settings, on the files that it ships.
import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import { assertClose, gp, rightCount } from "../support/library.js";
import { seeded } from "../support/random.js";

/** J48's leaves and rows right in training, and JRip's 10-fold accuracy on the larger files. */
const WEKA = {
  "weather.nominal": [5, 14],
  "weather.numeric": [5, 14],
  "contact-lenses": [4, 22],
  iris: [5, 147],
  labor: [3, 50],
  vote: [6, 423, 95.4],
  soybean: [61, 658, 92.2],
  diabetes: [20, 646, 76.0],
  "credit-g": [103, 855, 71.7],
  "segment-challenge": [34, 1485, 93.1],
};

async function tenFoldAccuracy(id, table, target) {
  const random = seeded(1);
  const keys = Array.from(table.columns.at(-1).values, (label) => label + random.uniform());
  const folds = [];
  [...keys.keys()]
    .sort((a, b) => keys[a] - keys[b])
    .forEach((row, place) => (folds[row] = place % 10));
  let right = 0;
  for (let fold = 0; fold < 10; fold++) {
    const model = await gp.fitClassifier(id, table, {
      target,
      rowWeights: folds.map((own) => Number(own !== fold)),
    });
    right += await rightCount(model, table, target, (row) => folds[row] === fold);
  }
  return (100 * right) / table.rowCount;
}

async function corpusArff(name) {
  const table = await gp.readTable(corpusFile(`tables/${name}.arff`));
  return { table, target: table.columns.at(-1).name };
}

for (const [name, [leaves, right, ripperAccuracy]] of Object.entries(WEKA)) {
  test(`C4.5 grows J48's tree on ${name}`, needsCorpus, async () => {
    const { table, target } = await corpusArff(name);
    const model = await gp.fitClassifier("c45", table, { target, params: { preset: "weka" } });
    assert.deepEqual(
      [model.structure.leafCount, await rightCount(model, table, target)],
      [leaves, right],
    );
  });
  if (ripperAccuracy === undefined) continue;
  test(`RIPPER is within 3 points of JRip on ${name}`, needsCorpus, async () => {
    const { table, target } = await corpusArff(name);
    assertClose(await tenFoldAccuracy("ripper", table, target), ripperAccuracy, 3);
  });
}
