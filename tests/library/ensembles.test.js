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

const tenPoints = await builtInTable("ten-points");
const onTenPoints = (id, params) =>
  gp.fitClassifier(id, tenPoints, { target: "y", params, trace: true });
const line = { x: [0.05, 1.05], y: [0, 1], width: 10, height: 1 };
const signsOf = ({ labels }) => Array.from(labels, (label) => "+-"[label]).join("");

test("the best stump gets 7 of the ten points", async () => {
  assert.equal(await rightCount(await onTenPoints("cart", { maxDepth: 1 }), tenPoints, "y"), 7);
});

test("AdaBoost gets all ten in three rounds, with the textbook's errors and alphas", async () => {
  const model = await onTenPoints("adaboost", { nEstimators: 3 });
  const rounds = detailsOf(model, "boosting.round");
  assertClose(
    rounds.map(({ error }) => error),
    [0.3, 0.2143, 0.1818],
    5e-5,
  );
  assertClose(
    rounds.map(({ alpha }) => alpha),
    [0.4236, 0.6496, 0.752],
    5e-5,
  );
  assertClose(rounds[0].nextWeights, [...Array(7).fill(1 / 14), ...Array(3).fill(1 / 6)], 1e-12);
  assert.equal(signsOf(await model.regions({ ...line, member: 2 })), "++++++++++");
  assert.equal(signsOf(await model.regions({ ...line, memberCount: 2 })), "-------+++");
  assert.equal(signsOf(await model.regions(line)), "+++----+++");
  await assertRefused(model.regions({ ...line, member: 3 }), "bad-option", "member");
});

test("three stumps on fixed samples vote all ten right", async () => {
  const samples = [
    [1, 2, 3, 4, 5],
    [6, 7, 8, 9],
    [1, 10, 10],
  ];
  const model = await onTenPoints("bagging", { samples, "estimator.maxDepth": 1 });
  assert.equal(await rightCount(model, tenPoints, "y"), 10);
  await assertRefused(onTenPoints("bagging", { samples: [[11]] }), "bad-row", "11");
});

test("a forest is about 98 % right out of bag on wine", async () => {
  const { structure } = await gp.fitClassifier("random-forest", await builtInTable("wine"), {
    target: "cultivar",
  });
  assertClose(structure.outOfBag.error, 0.02, 0.02);
  assert.equal(structure.outOfBag.rowCount, 178);
});

test("an ensemble's table is prepared as its base learner needs", async () => {
  const penguins = await builtInTable("penguins");
  const fit = (params) => gp.fitClassifier("bagging", penguins, { target: "species", params });
  assert.deepEqual(codesOf((await fit({})).notes), []);
  const overNeighbors = await fit({ estimator: "knn", permutationImportance: true });
  assert.deepEqual(codesOf(overNeighbors.notes), ["cells-filled", "columns-encoded"]);
  assert.equal(overNeighbors.permutationImportances.length, overNeighbors.features.length);
});

test("too many pairs of classes are refused at once", async () => {
  const counting = Float64Array.from({ length: 200 }, (_, row) => row);
  const table = await gp.table({ x: counting, y: counting });
  await assertRefused(
    gp.fitClassifier("one-vs-one", table, { target: "y" }),
    "too-large",
    "members",
  );
});

test("extra trees complete faces with a squared error of about 0.0186", needsCorpus, async () => {
  const pixels = corpusFile("faces/olivetti-400x64x64.u8");
  const names = Array.from({ length: 4096 }, (_, pixel) => `p${pixel}`);
  const facesFrom = (first, length) =>
    gp.table(
      Object.fromEntries(
        names.map((name, pixel) => [
          name,
          Float64Array.from({ length }, (_, face) => pixels[(first + face) * 4096 + pixel] / 242),
        ]),
      ),
    );
  const options = { target: names.slice(2048), params: { nEstimators: 10, maxFeatures: 32 } };
  const model = await gp.fitRegressor("extra-trees", await facesFrom(0, 300), options);
  const { values } = await model.predict(await facesFrom(300, 100));
  const missOf = (value, i) => value - pixels[(300 + (i >> 11)) * 4096 + 2048 + (i % 2048)] / 242;
  assertClose(
    values.reduce((total, value, i) => total + missOf(value, i) ** 2, 0) / values.length,
    0.0186,
    0.001,
  );
});
