import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import {
  assertClose,
  assertRefused,
  builtInTable,
  cellsOf,
  codesOf,
  detailsOf,
  gp,
  readJson,
} from "../support/library.js";

const arcsOf = ({ nodes }) =>
  nodes.flatMap(({ name, parents }) => parents.map((parent) => `${parent}>${name}`)).sort();
const lettered = (columns) =>
  gp.table(
    Object.fromEntries(
      Object.entries(columns).map(([name, cells]) => [
        name,
        [...cells].map((cell) => (cell === "?" ? null : cell)),
      ]),
    ),
  );
const pair = [
  { name: "a", states: ["y", "n"], parents: [] },
  { name: "b", states: ["y", "n"], parents: ["a"] },
];

test("K2 finds the chain in Cooper and Herskovits's ten cases", async () => {
  const table = await lettered({ x1: "ppapaapapa", x2: "apapappapa", x3: "apppappapa" });
  const learnt = await gp.learnNetwork(table, { params: { search: "k2" }, trace: true });
  assert.deepEqual(arcsOf(learnt), ["x1>x2", "x2>x3"]);
  assertClose(learnt.score, -Math.log(2772 * 900 * 180), 1e-9);
  const bests = detailsOf(learnt, "learning.k2").map(({ choice }) => choice.moves[0]);
  assertClose(
    bests.map(({ before }) => Math.exp(-before)),
    [2772, 2310, 180],
    1e-6,
  );
  assertClose(
    bests.map(({ after }) => Math.exp(-after)),
    [900, 180, 400],
    1e-6,
  );
  const backwards = await gp.learnNetwork(table, { params: { search: "k2", order: [3, 2] } });
  assert.deepEqual(arcsOf(backwards), ["x2>x1", "x3>x2"]);
});

const reference = readJson("tests/reference/results.json").networkLearning;
for (const { params, arcs, score, marginals } of reference.searches) {
  test(`pyAgrum learns the same with ${JSON.stringify(params)}`, async () => {
    const learnt = await gp.learnNetwork(await gp.table(reference.columns), { params });
    assert.deepEqual(arcsOf(learnt), arcs);
    assertClose(learnt.score, score, 1e-3);
    const found = await (await gp.network(learnt.nodes)).query({ f: "1" });
    assertClose(Object.values(found.marginals).flatMap(Object.values), marginals, 1e-9);
  });
}

test("tables are counts with a prior, and a row that was never seen is uniform", async () => {
  const table = await lettered({ b: "nyyy", a: "yyyy" });
  const fit = (alpha, rowWeights) =>
    gp.learnNetwork(table, { structure: pair, params: { alpha }, rowWeights });
  const plain = await fit(0);
  assertClose(plain.nodes[1].table, [3 / 4, 1 / 4, 1 / 2, 1 / 2], 1e-12);
  assert.deepEqual([...plain.nodes[1].unseenRows], [1]);
  assertClose(plain.logLikelihood, Math.log(27 / 256), 1e-12);
  assertClose((await fit(1)).nodes[0].table, [5 / 6, 1 / 6], 1e-12);
  assertClose((await fit(2, [3, 1, 1, 0])).nodes[1].table.slice(0, 2), [4 / 9, 5 / 9], 1e-12);
});

test("EM lets a row that lacks the parent count for it", async () => {
  // With b always seen, the best fit is P(b) from every row times P(a | b) from the full ones.
  const table = await lettered({ a: "yyynnnyn????", b: "yyyynnnnyyyy" });
  const learnt = await gp.learnNetwork(table, {
    structure: pair,
    params: { alpha: 0, tol: 0 },
    trace: true,
  });
  assertClose(learnt.nodes[0].table[0], (8 / 12) * (3 / 4) + (4 / 12) * (1 / 4), 1e-6);
  assertClose(learnt.nodes[1].table[0], 6 / 7, 1e-6);
  const logs = detailsOf(learnt, "learning.em").map(({ logLikelihood }) => logLikelihood);
  assert.ok(logs.length > 2 && logs.slice(1).every((log, round) => log > logs[round] - 1e-12));
});

test("a hidden cause is recovered from its effects", async () => {
  const effect = (name) => ({
    name,
    states: ["y", "n"],
    parents: ["cause"],
    table: [0.9, 0.1, 0.2, 0.8],
  });
  const cause = { name: "cause", states: ["y", "n"], parents: [], table: [0.3, 0.7] };
  const { nodes, sample } = await gp.network([cause, ...["a", "b", "c", "d"].map(effect)]);
  const learnt = await gp.learnNetwork(await sample({ size: 5000 }), {
    structure: nodes,
    features: ["a", "b", "c", "d"],
  });
  assert.deepEqual([codesOf(learnt.notes), learnt.score], [["nodes-hidden"], null]);
  assertClose(learnt.nodes[0].table.toSorted(), [0.3, 0.7], 0.03);
  assertClose(learnt.nodes[1].table.toSorted(), [0.1, 0.2, 0.8, 0.9], 0.03);
});

test("columns meet nodes by name, however they are spelt, and bins by their edges", async () => {
  const structure = [
    { name: "Smoker", states: ["Yes", "No"], parents: [], position: { x: 1, y: 2 } },
  ];
  const table = await gp.table({ smoker: ["no", "YES", "no"], age: [1, 2, 3] });
  const learnt = await gp.learnNetwork(table, { structure, params: { alpha: 0 } });
  assertClose(learnt.nodes[0].table, [1 / 3, 2 / 3], 1e-12);
  assert.deepEqual(
    [learnt.nodes[0].position, codesOf(learnt.notes)],
    [{ x: 1, y: 2 }, ["columns-not-nodes"]],
  );

  const iris = await builtInTable("iris");
  const { nodes } = await gp.learnNetwork(iris, { target: "species", params: { nBins: 3 } });
  assert.deepEqual(nodes[2].states, ["≤ 2.967", "(2.967, 4.933]", "> 4.933"]);
  assert.deepEqual((await gp.learnNetwork(iris, { structure: nodes })).nodes, nodes);
});

test("a few numbers keep a state each, however far apart", async () => {
  const { nodes } = await gp.learnNetwork(await gp.table({ x: [0, 1, 1, 1e15] }));
  assert.deepEqual(
    [nodes[0].states, [...nodes[0].counts]],
    [
      ["0", "1", "1000000000000000"],
      [1, 2, 1],
    ],
  );
});

test("what cannot be learnt is refused with its cause", async () => {
  const table = await lettered({ a: "yn", b: "ym" });
  const learn = (options) => gp.learnNetwork(table, options);
  await assertRefused(learn({ structure: pair }), "unknown-state", "“b”", "“m”");
  await assertRefused(
    learn({ structure: [{ ...pair[0], name: "c" }] }),
    "no-column-is-a-node",
    "“c”",
  );
  await assertRefused(
    learn({ structure: [{ ...pair[0], parents: ["b"] }, pair[1]], features: ["a"] }),
    "network-cycle",
  );
  await assertRefused(learn({ structure: [{ name: "a" }] }), "bad-option", "structure");
  await assertRefused(learn({ params: { search: "tan" } }), "search-needs-target", "tan");
  await assertRefused(learn({ params: { search: "k2", order: [2, 2] } }), "bad-order", "2");
  await assertRefused(learn({ scale: "standard" }), "unknown-option", "scale");
});

for (const search of ["tan", "k2", "hill-climbing"]) {
  test(`the classifier by ${search} answers as its network does, whatever is missing`, async () => {
    const options = { target: "species", params: { search, fromNaive: false, nBins: 3 } };
    const penguins = await builtInTable("penguins");
    const model = await gp.fitClassifier("bayes-net", penguins, options);
    const network = await gp.network((await gp.learnNetwork(penguins, options)).nodes);
    const blank = Object.fromEntries(Object.keys(cellsOf(penguins)).map((name) => [name, [null]]));
    const asked = await gp.table({ ...blank, island: ["Dream"], "body mass": [2900] });
    const lightest = network.nodes.find(({ name }) => name === "body mass").states[0];
    const { marginals } = await network.query({ island: "Dream", "body mass": lightest });
    assertClose((await model.predict(asked)).probabilities, Object.values(marginals.species), 1e-9);
  });
}

test(
  "one parent at most leaves naive Bayes, with the prior in the class's table too",
  needsCorpus,
  async () => {
    const table = await gp.readTable(corpusFile("tables/weather.nominal.arff"));
    const params = { search: "k2", maxParents: 1, alpha: 0.5 };
    const model = await gp.fitClassifier("bayes-net", table, { target: "play", params });
    // Sunny, hot, high and calm, by hand.
    const yes = (9.5 / 15) * (2.5 / 10.5) * (2.5 / 10.5) * (3.5 / 10) * (6.5 / 10);
    const no = (5.5 / 15) * (3.5 / 6.5) * (2.5 / 6.5) * (4.5 / 6) * (2.5 / 6);
    assertClose((await model.predict(table)).probabilities[0], yes / (yes + no), 1e-12);
  },
);
