// Runs the scikit-learn script of every algorithm that has one, and compares its answers with ours.
// After a build: npx tsx tests/reference/scripts.js [a word to pick cases by]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { load } from "../../dist/lib/node/index.js";
import { ensurePeers } from "../../scripts/lib/peers.js";
import { columnsOf } from "../../web/src/datasets/built-in.js";
import { hasScript, scriptFor } from "../../web/src/export/python/script.js";
import { featuresOf } from "../../web/src/labs/table/scene.js";
import { OPENING_SCORING } from "../../web/src/state/scoring.js";
import { sceneOn } from "../support/scenes.js";

const gp = await load();
const builtInTable = (id) => gp.table(columnsOf(id));

const [wine, penguins, lenses, eight] = await Promise.all(
  ["wine", "penguins", "lenses", "eight-points"].map(builtInTable),
);
const hostile = await gp.table({
  'a"""\nimport os\\': [1, 2, 3, 7, 8, 9],
  "颜色 # '": ['"""', "\\", '"""', "\n{x}", "\u2028", "\n{x}"],
  "c'''": ['"', '"', '"', "\\N", "\\N", "\\N"],
});
const TABLES = {
  classify: { wine: [wine, "cultivar"], penguins: [penguins, "species"] },
  regress: { wine: [wine, "alcohol"], penguins: [penguins, "bill depth"] },
  cluster: { wine: [wine, "cultivar"], penguins: [penguins, "species"] },
};

const scaleFor = ({ readsCounts }) => (readsCounts ? "none" : "standard");
const cases = gp.algorithms.flatMap((info) =>
  info.tasks.flatMap((lab) =>
    Object.entries(TABLES[lab]).map(([name, [table, target]]) => ({
      name,
      table,
      target,
      lab,
      algorithm: info.id,
      scale: scaleFor(info),
    })),
  ),
);
const onPenguins = {
  name: "penguins",
  table: penguins,
  target: "species",
  lab: "classify",
  scale: "standard",
};
const withTesting = (testing) => ({ ...onPenguins, algorithm: "logistic-regression", testing });
cases.push(
  { name: "lenses", table: lenses, target: "lenses", lab: "classify", algorithm: "naive-bayes" },
  {
    name: "moons",
    table: await gp.generate("moons"),
    target: "class",
    lab: "classify",
    algorithm: "multinomial-nb",
  },
  { name: "markup", table: hostile, target: "c'''", lab: "classify", algorithm: "cart" },
  {
    name: "eight-points",
    table: eight,
    target: eight.columns.at(-1).name,
    lab: "cluster",
    algorithm: "k-means",
    params: {
      init: [
        [1, 1],
        [5, 7],
        [8, 2],
      ],
    },
  },
  {
    ...onPenguins,
    algorithm: "svm",
    params: { kernel: "poly", degree: 2, classWeight: [1, 5, 1] },
    impute: "median",
  },
  {
    ...onPenguins,
    algorithm: "knn",
    params: { metric: "manhattan", weights: "distance" },
    scale: "min-max",
    impute: "drop",
  },
  { ...onPenguins, algorithm: "naive-bayes", binning: { method: "equal-frequency", count: 4 } },
  {
    ...onPenguins,
    algorithm: "bagging",
    params: { estimator: "knn", maxSamples: 0.5, "estimator.nNeighbors": 3 },
  },
  {
    ...onPenguins,
    lab: "regress",
    target: "bill depth",
    algorithm: "ridge",
    params: { degree: 2, alphas: [0.1, 10] },
  },
  ...["holdout", "subsampling", "bootstrap", "leave-one-out", "test-table"].map((method) =>
    withTesting({ method }),
  ),
  withTesting({ folds: Array.from({ length: penguins.rowCount }, (_, row) => 1 + (row % 3)) }),
);

const RUNNER = `
import contextlib, io, json, runpy, sys, warnings
warnings.simplefilter("ignore")
script = runpy.run_path(sys.argv[1])
with contextlib.redirect_stdout(io.StringIO()):
    result = script["main"]()
if isinstance(result, tuple):
    models, X = result
    answers = dict(zip(X.index, next(iter(models.values())).predict(X).tolist()))
else:
    answers = dict(enumerate(result.tolist()))
print(json.dumps(answers))`;

/** The share of pairs of rows that both put together, or both apart. */
function randIndex(pairs) {
  const agreeing = pairs.flatMap(([a, b]) => pairs.filter(([c, d]) => (a === c) === (b === d)));
  return agreeing.length / pairs.length ** 2;
}

async function jobOn({
  table,
  target,
  lab,
  algorithm,
  params = {},
  scale = "none",
  impute = "auto",
  binning,
}) {
  const plain = sceneOn(table, target, lab);
  const features = featuresOf(plain);
  const scene = binning
    ? {
        ...plain,
        table: await gp.bin(table, { ...binning, features }),
        binning: { ...binning, table },
      }
    : plain;
  return { algorithm, params, lab, scene, features, scale, impute, seed: 1, trace: false };
}

async function oursFor(
  { lab, algorithm, params, scale, impute, features, scene },
  { table, target, binning },
) {
  const options = { params, scale, impute, features, binning };
  if (lab === "cluster") {
    const { labels, eps } = await gp.cluster(algorithm, table, options);
    return { answers: labels, found: { eps } };
  }
  const model = await gp[scene.classes ? "fitClassifier" : "fitRegressor"](algorithm, table, {
    target,
    ...options,
  });
  const { labels, values } = await model.predict(table);
  return {
    answers: values ?? Array.from(labels, (label) => model.classes[label]),
    found: { radius: model.structure.radius },
  };
}

function agreement({ lab, scene }, pairs) {
  if (lab === "cluster") return `Rand index ${randIndex(pairs).toFixed(3)}`;
  if (lab === "classify")
    return `${((100 * pairs.filter(([a, b]) => a === b).length) / pairs.length).toFixed(1)} % of labels`;
  const gap = Math.sqrt(pairs.reduce((total, [a, b]) => total + (a - b) ** 2, 0) / pairs.length);
  return `RMS gap ${((100 * gap) / (scene.range[1] - scene.range[0])).toFixed(2)} % of the range`;
}

const folder = mkdtempSync(join(tmpdir(), "goldpan-"));
const file = join(folder, "script.py");
for (const own of cases.filter(({ name, algorithm }) =>
  `${algorithm} ${name}`.includes(process.argv[2] ?? ""),
)) {
  const job = await jobOn(own);
  if (!hasScript([job])) continue;
  const { answers, found } = await oursFor(job, own);
  const testing = { ...OPENING_SCORING.testing, folds: 3, ...own.testing };
  const plan = { ...OPENING_SCORING, testing, jobs: [job], found, testTable: own.table };
  writeFileSync(
    file,
    scriptFor(plan, ({ en }) => en),
  );
  const theirs = JSON.parse(execFileSync(ensurePeers(), ["-c", RUNNER, file]));
  const pairs = Object.entries(theirs).map(([row, answer]) => [answers[row], answer]);
  console.log([own.lab, own.algorithm, own.name, agreement(job, pairs)].join(", "));
}
rmSync(folder, { recursive: true });
