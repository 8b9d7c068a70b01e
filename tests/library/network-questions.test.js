import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import {
  assertClose,
  assertRefused,
  cellsOf,
  detailsOf,
  gp,
  readJson,
} from "../support/library.js";

const builtIn = (id) => gp.network(readJson(`web/src/datasets/networks/${id}.json`));
const heart = await builtIn("heart-disease");
const HIGH = { "blood pressure": "high" };
/** P(disease, high) / P(high), by hand. */
const GIVEN_HIGH = (0.49 * 0.85) / 0.5185;

test("enumeration writes the textbook's sum", async () => {
  const joint = await heart.joint(["heart disease"], {}, { method: "enumeration", trace: true });
  const [{ entries, logTotal }] = detailsOf(joint, "enumeration.sum");
  const terms = [0.25, 0.7, 0.25, 0.45, 0.7, 0.75, 0.55, 0.3, 0.25, 0.75, 0.3, 0.75];
  assertClose([...entries, Math.exp(logTotal), joint.cost], [...terms, 0.49, 8], 1e-12);
});

test("a joint query lists the last node fastest, by either method", async () => {
  // P(exercise, disease) is 0.7 x 0.4 = 0.28, and P(no exercise, disease) is 0.3 x 0.7 = 0.21.
  const expected = [0.28 * 0.85, 0.42 * 0.2, 0.21 * 0.85, 0.09 * 0.2].map((p) => p / 0.5185);
  for (const method of ["enumeration", "elimination"]) {
    const joint = await heart.joint(["exercise", "heart disease"], HIGH, { method });
    assertClose([...joint.probabilities, joint.evidenceProbability], [...expected, 0.5185], 1e-12);
  }
  await assertRefused(heart.joint(["diet", "diet"]), "bad-option", "nodes");
  await assertRefused(heart.joint(["age"]), "unknown-node", "age");
});

test("elimination follows the order that it is given, and a bad one costs more", async () => {
  const [good, bad] = await Promise.all(
    [["exercise", "diet"], ["heart disease"]].map((order) =>
      heart.joint(["blood pressure"], {}, { order, trace: true }),
    ),
  );
  assert.deepEqual([...detailsOf(good, "elimination.plan")[0].order], [0, 1, 2]);
  assert.deepEqual([good.cost, bad.cost], [8 + 4 + 4, 16 + 8 + 4]);
  assertClose([good.probabilities[0], bad.probabilities[0]], [0.5185, 0.5185], 1e-12);
});

test("the best explanation need not hold each node's best state", async () => {
  const network = await gp.network([
    { name: "a", states: ["x", "y"], parents: [], table: [0.4, 0.6] },
    { name: "b", states: ["u", "v"], parents: ["a"], table: [1, 0, 0.5, 0.5] },
  ]);
  const { states, logProbability } = await network.mostProbable();
  assert.deepEqual(states, { a: "x", b: "u" });
  assertClose(Math.exp(logProbability), 0.4, 1e-12);
});

test("two causes are independent until their effect, or its effect, is observed", async () => {
  assert.deepEqual(await heart.separation("exercise", {}, { to: "diet" }), {
    separated: ["diet"],
    blanket: ["diet", "heart disease"],
    trail: [],
  });
  const { trail } = await heart.separation("exercise", HIGH, { to: "diet" });
  assert.deepEqual(trail, ["exercise", "heart disease", "diet"]);
});

test("impact and sensitivity give the posteriors that a hand calculation does", async () => {
  const impact = await heart.impact("heart disease", { ...HIGH, exercise: "yes" });
  const { alone, without } = impact["blood pressure"];
  assertClose(
    [alone.yes, without.yes, impact.exercise.without.yes],
    [GIVEN_HIGH, 0.4, GIVEN_HIGH],
    1e-12,
  );

  const entry = { node: "blood pressure", state: "high", given: { "heart disease": "no" } };
  const { posteriors } = await heart.sensitivity("heart disease", HIGH, {
    entry,
    values: [0, 0.2, 0.85],
  });
  assertClose(posteriors.yes, [1, GIVEN_HIGH, 0.49], 1e-12);
});

test("each sampler comes near the exact value, says that it is not exact, and repeats", async () => {
  for (const method of ["rejection", "likelihood-weighting", "gibbs"]) {
    const options = { method, samples: 40_000, seed: 3 };
    const { marginals, isExact } = await heart.query(HIGH, options);
    assertClose(marginals["heart disease"].yes, GIVEN_HIGH, 0.015, method);
    assert.equal(isExact, false);
    assert.deepEqual((await heart.query(HIGH, { ...options, trace: true })).marginals, marginals);
  }
});

test("a sampled table has a column for each node, in the network's proportions", async () => {
  const cells = cellsOf(await heart.sample({ size: 20_000, seed: 2 }));
  const both = cells["heart disease"].filter(
    (state, row) => state === "yes" && cells["blood pressure"][row] === "high",
  );
  assertClose(both.length / 20_000, 0.49 * 0.85, 0.012);
});

test("the built-in networks give their textbooks' answers", async () => {
  for (const [id, evidence, node, expected] of [
    ["sprinkler", { "wet grass": "yes" }, "rain", 0.4581 / 0.6471],
    ["burglary", { "John calls": "yes", "Mary calls": "yes" }, "burglary", 0.2842],
    ["asia", {}, "short of breath", 0.436],
  ]) {
    const { marginals } = await (await builtIn(id)).query(evidence);
    assertClose(marginals[node].yes, expected, 1e-4, id);
  }
});

test("a network too large for exact inference is refused, and can be sampled", async () => {
  const side = 30;
  const nodes = Array.from({ length: side * side }, (_, index) => {
    const parents = [index - side, index % side > 0 ? index - 1 : -1].filter((at) => at >= 0);
    const table = Array.from({ length: 2 << parents.length }, (_, at) => (at % 2 ? 0.7 : 0.3));
    return { name: `n${index}`, states: ["a", "b"], parents: parents.map((at) => `n${at}`), table };
  });
  const grid = await gp.network(nodes);
  await assertRefused(grid.query(), "too-large", "exact inference");
  const { marginals } = await grid.query({}, { method: "likelihood-weighting", samples: 4000 });
  assertClose(marginals.n899.a, 0.3, 0.03);
});

test(
  "elimination agrees with the junction tree on the corpus's networks",
  needsCorpus,
  async () => {
    for (const file of ["alarm.bif", "hailfinder.bif", "andes.bif"]) {
      const network = await gp.readNetwork(corpusFile(`networks/${file}`));
      const [first, last] = [network.nodes[0], network.nodes.at(-1)];
      const evidence = { [last.name]: last.states[0] };
      const { marginals } = await network.query(evidence);
      const { probabilities } = await network.joint([first.name], evidence);
      assertClose(
        probabilities,
        first.states.map((state) => marginals[first.name][state]),
        1e-9,
        file,
      );
    }
  },
);
