import assert from "node:assert/strict";
import { test } from "node:test";

import { algorithms, parametersOf } from "goldpan";

import { entriesOf, openLink, PAGE_KEYS } from "../../web/src/state/link.js";
import { withRoles } from "../../web/src/state/state.js";
import { writeLink } from "../../web/src/state/write-link.js";
import { seeded } from "../support/random.js";

globalThis.navigator ??= { language: "en" };

const open = (hash) => openLink(entriesOf(hash));
const opening = open("").state;
const complaintsOf = (hash) =>
  open(hash)
    .complaints.map(({ en }) => en)
    .join(" ");

const OWN_TABLE = {
  kind: "own",
  name: "mine & yours.csv",
  table: {
    rowCount: 2,
    columns: [
      { kind: "numeric", name: "高", values: Float64Array.of(0.1, NaN), unit: "cm" },
      { kind: "nominal", name: "c", values: Int32Array.of(-1, 0), levels: ["<b>"] },
    ],
    notes: [],
  },
};

test("a teacher can type a link, in any case", () => {
  const { state, complaints } = open("#LAB=Classify&data=iris&algorithm=knn&nneighbors=15&lang=zh");
  assert.deepEqual(complaints, []);
  assert.deepEqual(
    [state.lang, state.classify],
    ["zh", { algorithm: "knn", params: { nNeighbors: 15 } }],
  );
});

test("the data or the algorithm implies the lab", () => {
  assert.equal(open("#data=heart-disease").state.lab, "bayes");
  const { state } = open("#algorithm=k-means&init=k-means++");
  assert.deepEqual([state.lab, state.cluster.params], ["cluster", { init: "k-means++" }]);
});

test("a base learner's parameters, flags and rows can be typed", () => {
  const { state } = open(
    "#algorithm=bagging&estimator=C45&estimator.maxdepth=1&bootstrap=0&samples=1 2，2；3",
  );
  assert.deepEqual(state.classify.params, {
    bootstrap: false,
    samples: [[1, 2, 2], [3]],
    estimator: "c45",
    "estimator.maxDepth": 1,
  });
});

test("the address keeps a value that only a preset makes differ from the default", () => {
  const { state } = open("#algorithm=c45&preset=weka&pruning=none");
  assert.deepEqual(open(writeLink(state, "address").hash).state.classify, state.classify);
});

test("what a link gets wrong is named, and the rest is used", () => {
  assert.match(complaintsOf("#algorithm=magic"), /algorithm=magic.*cart.*knn/);
  assert.match(complaintsOf("#data=moons&size=1e9"), /size=1e9/);
  assert.match(complaintsOf("#colour=red%"), /colour/);
  assert.match(complaintsOf("#v=2&data=wine"), /newer/);
  assert.equal(open("#data=wine&seed=-1").state.data.id, "wine");
});

test("no parameter has a page key's name, or another's but for case", () => {
  for (const { id, tasks } of algorithms) {
    const keys = [
      ...PAGE_KEYS,
      ...parametersOf(id, tasks[0], {}).map(({ path }) => path.toLowerCase()),
    ];
    assert.equal(new Set(keys).size, keys.length, id);
  }
});

test("a shared link restores any set-up, with every parameter spelt out", () => {
  const random = seeded(5);
  const name = () => random.pick(["x", "a b", "a+b", "50%", "甲&乙=丙", "#,:;"]);
  for (let round = 0; round < 200; round++) {
    const { id, tasks } = random.pick(algorithms);
    const valueOf = ({ kind, default: byDefault, choices, slider = [], takesPoints }) =>
      random.pick([
        byDefault,
        ...choices,
        ...slider,
        ...(takesPoints
          ? [
              [
                [1.5, -2],
                [3, 4],
              ],
            ]
          : []),
        ...({
          flag: [true, false],
          numbers: [[2, 1 / 3], [5]],
          rows: [[[1, 1], [7]]],
          learner: ["knn", "c45", "adaboost"],
        }[kind] ?? []),
      ]);
    const params = {};
    for (let index = 0; index < parametersOf(id, tasks[0], params).length; index++) {
      const { path, info } = parametersOf(id, tasks[0], params)[index];
      params[path] = valueOf(info);
    }
    const state = {
      ...opening,
      lab: tasks[0],
      [tasks[0]]: { algorithm: id, params },
      data: random.pick([OWN_TABLE, { kind: "shape", id: "xor", size: 77, noise: 0.31 }]),
      lang: random.pick(["en", "zh"]),
      seed: random.below(1000),
      ...withRoles(tasks[0], { x: name(), y: null, target: name(), features: "all" }),
      query: tasks[0] === "cluster" ? [] : [[name(), name()]],
      without: random.pick([[], [name(), name()]]),
      pair: tasks[0] === "cluster" ? random.pick([[], [4, 0]]) : [],
      scale: random.pick(["none", "min-max"]),
      rules: tasks[0] === "classify" ? random.pick(["", "a = 1 & b <= 2\n甲 → 乙"]) : "",
      step: random.pick([null, 0, 6]),
      ...(tasks[0] !== "cluster" && {
        testing: { ...opening.testing, folds: random.pick([3, [1, 2, 1]]), stratify: false },
        balance: { resample: "smote", weigh: random.pick(["balanced", [1, 2.5]]) },
        judging: {
          decide: random.pick([0.3, "least-cost"]),
          costs: [0, 1, -5, 0],
          positive: name(),
          beta: 0.5,
        },
        study: { kind: "grid", vary: ["C", "estimator.maxDepth"], damage: "missing-cells" },
        scores: "0.9 +\n0.1 -",
        point: random.pick([null, 3]),
      }),
    };
    const { hash } = writeLink(state, "share");
    assert.deepEqual(open(hash), { state, complaints: [] });
    for (const { path } of parametersOf(id, tasks[0], params))
      assert.ok(hash.includes(`&${path}=`));

    if (tasks[0] !== "cluster") {
      const rivals = { ...opening.rivals, [tasks[0]]: [state[tasks[0]], state[tasks[0]]] };
      const testing = { ...state.testing, method: "test-table" };
      const changes = { lab: "compare", task: tasks[0], rivals, testing, testTable: OWN_TABLE };
      const contest = { ...state, [tasks[0]]: opening[tasks[0]], ...changes };
      assert.deepEqual(open(writeLink(contest, "share").hash), { state: contest, complaints: [] });
    }

    const network = {
      ...opening,
      lab: "bayes",
      evidence: [[name(), random.pick([name(), [0.8, 0.2, 1e-7]])]],
      asked: [name(), name()],
      apart: name(),
      entry: random.pick([null, [name(), 3]]),
      engine: random.pick([null, "gibbs", "elimination"]),
      eliminate: random.pick([[], [name()]]),
      samples: 1 + random.below(1000),
      approximate: random.pick([true, false]),
      step: random.pick([null, 2]),
    };
    assert.deepEqual(open(writeLink(network, "share").hash).state, network);
  }
});

test("lists of numbers may have fractions, spaces and full-width commas", () => {
  const paramsOf = (hash) => open(hash).state.classify.params;
  assert.deepEqual(paramsOf("#algorithm=naive-bayes&p=2/3， 1/3"), { p: [2 / 3, 1 / 3] });
  assert.deepEqual(paramsOf("#algorithm=mlp&hiddenLayerSizes=none"), { hiddenLayerSizes: [] });
});

test("a regressor's link opens Regress, with roles of its own", () => {
  const { state } = open("#algorithm=ridge&target=y");
  assert.deepEqual(
    [state.lab, state.data.id, state.regressRoles.target, state.target],
    ["regress", "sine", "y", null],
  );
});

test("the address holds none of a user's file", () => {
  const { hash, lacksData } = writeLink(
    { ...opening, data: OWN_TABLE, rules: "c = secret", query: [["c", "secret"]] },
    "address",
  );
  assert.ok(lacksData && !hash.includes("content") && !hash.includes("secret"));
  assert.match(complaintsOf(hash), /file that it does not hold/);
});

test("a link that was cut short says so", () => {
  const { hash } = writeLink({ ...opening, data: OWN_TABLE }, "share");
  assert.match(complaintsOf(hash.slice(0, -20)), /damaged/);
});

// Users keep links, so this one must open in every later release. Its content was packed by
// Python's zlib and base64 from the format in docs/links.md.
test("a version 1 link opens whole", () => {
  const { state, complaints } = open(
    "#v=1&lab=cluster&data=own&target=c&x=h&algorithm=k-means&nClusters=2&init=1;5&nInit=4&maxIter=9&tol=0&features=all&scale=standard&seed=3&step=2&lang=zh&content=eJxVizEKgDAMRa8SMkfRwcWrSIdaAxbTCGpdpHe3FQQd__vvXag2MPaABxKgWyUG3fMeLly8TuXRGHjzrvyvPJdxWon8uC2BRhGCru5MIvi0a_Bq5du6f9sQ5LxqTabCJ8tD0RZrRJNMugFrIC7E",
  );
  assert.deepEqual(complaints, []);
  assert.deepEqual(state.cluster.params, {
    nClusters: 2,
    init: [[1], [5]],
    nInit: 4,
    maxIter: 9,
    tol: 0,
  });
  assert.deepEqual(
    [state.seed, state.step, state.scale, state.features],
    [3, 1, "standard", "all"],
  );
  assert.deepEqual(
    state.data.table.columns.map(({ values }) => [...values]),
    [
      [1, NaN, 5.5],
      [0, 1, -1],
    ],
  );
});

test("a course's keys come back from a shared link", () => {
  for (const hash of [
    "#algorithm=knn&lock=data,nNeighbors&hide=table,header&quiz=true&step=1",
    "#lesson=margins&passage=2",
    "#exercises=roc,merge&student=24 01&passage=2",
  ]) {
    const { state, complaints } = open(hash);
    const again = open(writeLink(state, "share").hash).state;
    assert.deepEqual(complaints, []);
    assert.notDeepEqual(state, opening);
    for (const key of ["lab", "lock", "hide", "quiz", "course", "step"])
      assert.deepEqual(again[key], state[key], key);
  }
  assert.match(complaintsOf("#hide=everything"), /everything/);
});
