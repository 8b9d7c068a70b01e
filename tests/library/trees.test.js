import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import {
  assertClose,
  assertRefused,
  builtInTable,
  codesOf,
  detailsOf,
  gp,
  rightCount,
} from "../support/library.js";
import { cloudColumns } from "../support/random.js";

async function rootCandidates(id, table, options) {
  const model = await gp.fitClassifier(id, table, { ...options, trace: true });
  return detailsOf(model, "tree.split")[0].candidates;
}

test("the gains and the gain ratio of the 14 customers", async () => {
  const customers = await builtInTable("customers");
  const target = "buys computer";
  for (const id of ["id3", "c45"]) {
    const { gains, groups, chosen } = await rootCandidates(id, customers, { target });
    assertClose(gains, [0.2467, 0.0292, 0.1518, 0.0481], 5e-5);
    assertClose(groups.impurities[0], 0.9403, 5e-5);
    assert.equal(chosen, 0);
    assert.equal((await gp.fitClassifier(id, customers, { target })).structure.leafCount, 5);
  }
  const { splitInformations } = await rootCandidates("c45", customers, { target });
  assertClose(splitInformations[0], 1.5774, 5e-5);
});

test("CART's first split of the loan table, and the Gini over every threshold", async () => {
  const found = await rootCandidates("cart", await builtInTable("loan"), { target: "defaulted" });
  const { tests, gains, groups, chosen, tied } = found;
  // Gini is 1 - 0.3² - 0.7² = 0.42. "Married?" and "income ≤ 97.5?" both leave 0.6 x 0.5 = 0.3.
  assertClose(groups.impurities[0], 0.42, 1e-12);
  assertClose([gains[chosen], gains[tests.thresholds.indexOf(97.5)]], [0.12, 0.12], 1e-12);
  assert.deepEqual([tests.features[chosen], tied], [1, true]);
  assertClose(
    found.curveGains.map((gain) => 0.42 - gain),
    [0.4, 0.375, 0.343, 0.417, 0.4, 0.3, 0.343, 0.375, 0.4],
    5e-4,
  );
});

test(
  "Zhou's watermelons: gains, thresholds, and pruning by his validation rows",
  needsCorpus,
  async () => {
    const [nominal, mixed] = await Promise.all(
      ["han-watermelon2_0_Ch.txt", "han-watermelon3_0_Ch.csv"].map((name) =>
        gp.readTable(corpusFile(`tables/${name}`)),
      ),
    );
    const target = "好瓜";
    assertClose(
      (await rootCandidates("id3", nominal, { target })).gains,
      [0.1081, 0.1427, 0.1408, 0.3806, 0.2892, 0.006],
      5e-5,
    );
    const { gains, tests } = await rootCandidates("c45", mixed, { target });
    assertClose(gains.slice(-2), [0.2624, 0.3493], 5e-5);
    assertClose(tests.thresholds.slice(-2), [0.3815, 0.126], 1e-12);

    // The book breaks the root's tie for 脐部, so that column comes first. It gets 5 of 7 right.
    const heldOut = [4, 5, 8, 9, 11, 12, 13];
    const features = ["脐部", "色泽", "根蒂", "敲声", "纹理", "触感"];
    const params = { pruning: "validation-check", validationRows: [heldOut] };
    const model = await gp.fitClassifier("id3", nominal, { target, features, params });
    assert.equal(model.structure.leafCount, 3);
    assert.equal(await rightCount(model, nominal, target, (row) => heldOut.includes(row + 1)), 5);
  },
);

test("even the gain ratio prefers an ID, which is left out unless it is asked for", async () => {
  const table = await gp.table({
    code: [..."12345678"].map((n) => `r${n}`),
    side: [..."LLLLRRRR"],
    y: [..."aaabbbba"],
  });
  const { gains, splitInformations } = await rootCandidates("c45", table, {
    target: "y",
    features: ["code", "side"],
  });
  assertClose(
    gains.map((gain, i) => gain / splitInformations[i]),
    [0.333, 0.189],
    5e-4,
  );
  assert.equal((await rootCandidates("c45", table, { target: "y" })).gains.length, 1);
});

test("a regressor takes several targets, skips rows that lack one, and refuses categories", async () => {
  const table = await gp.table({
    x: [1, 2, 3, 4],
    a: [1e12, 1e12, 1e12 + 2, null],
    b: [0, 1, 9, 9],
    c: [..."uuvv"],
  });
  const model = await gp.fitRegressor("cart", table, {
    target: ["a", "b"],
    features: ["x"],
    params: { maxDepth: 1 },
  });
  assert.deepEqual(
    [...(await model.predict(table)).values],
    [1e12, 0.5, 1e12, 0.5, 1e12 + 2, 9, 1e12 + 2, 9],
  );
  assert.deepEqual(codesOf(model.notes), ["rows-unlabelled"]);
  await assertRefused(gp.fitRegressor("cart", table, { target: "c" }), "target-not-numeric", "c");
  await assertRefused(gp.fitRegressor("cart", table, { target: [] }), "bad-option", "target");
  await assertRefused(gp.fitRegressor("id3", table, { target: "a" }), "unknown-algorithm", "cart");
});

test("a validation curve is the errors of fits that never saw its test rows", async () => {
  const table = await gp.table(cloudColumns({ rows: 200, columns: 2, spread: 0.7 }));
  const [target, values] = ["label", [0, 0.01, 0.9]];
  const curve = await gp.validationCurve("cart", table, {
    target,
    method: "holdout",
    parameter: "ccpAlpha",
    values,
  });
  const isTested = (row) => curve.testRows.includes(row);
  const rowWeights = Array.from({ length: 200 }, (_, row) => Number(!isTested(row)));
  assert.equal(curve.testRows.length, 60);
  for (const [index, ccpAlpha] of values.entries()) {
    const model = await gp.fitClassifier("cart", table, {
      target,
      rowWeights,
      params: { ccpAlpha },
    });
    assertClose(
      curve.testErrors[index],
      1 - (await rightCount(model, table, target, isTested)) / 60,
      1e-12,
    );
    assert.equal(curve.leafCounts[index], model.structure.leafCount);
  }
  assert.deepEqual([curve.trainingErrors[0], curve.leafCounts[2]], [0, 1]);
  await assertRefused(
    gp.validationCurve("cart", table, { target, parameter: "k", values }),
    "unknown-parameter",
  );
});
