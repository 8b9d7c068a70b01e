import { load } from "goldpan";

import { corpusFile, corpusJson, corpusPath, hasCorpus } from "../support/corpus.js";
import { cloudColumns } from "../support/random.js";
import { mostLabels, sameAccuracy, sameError, sameLabels, sameScore, within } from "./agreement.js";

// A case prepares its input, untimed, and gives what the peer is told (`spec` and `columns`), the
// timed call through the library (`run`), and how to compare the two answers (`check`).

const target = "label";

function slice(columns, start, end) {
  return Object.fromEntries(
    Object.entries(columns).map(([name, v]) => [name, v.slice(start, end)]),
  );
}

const regions = (algorithm, params, rows, check) => async (gp) => {
  const columns = cloudColumns({ rows, columns: 2 });
  const table = await gp.table(columns);
  const extent = (values) => [Math.min(...values), Math.max(...values)];
  const view = { x: extent(columns.f0), y: extent(columns.f1), width: 512, height: 512 };
  const run = async () => {
    const model = await gp.fitClassifier(algorithm, table, { target, params });
    return (await model.regions(view)).labels;
  };
  return { spec: { kind: "regions", algorithm, params, view }, columns, run, check };
};

const classify = (algorithm, params, trainingRows, makeColumns) => async (gp) => {
  const columns = await makeColumns(gp);
  const training = await gp.table(slice(columns, 0, trainingRows));
  const test = await gp.table(slice(columns, trainingRows));
  const run = async () => {
    const model = await gp.fitClassifier(algorithm, training, { target, params });
    return (await model.predict(test)).labels;
  };
  const check = algorithm === "knn" ? sameLabels : sameAccuracy(columns.label.slice(trainingRows));
  return { spec: { kind: "classify", algorithm, params, trainingRows }, columns, run, check };
};

/** The peer gets its categories as indicator columns, made untimed. Every fifth row is for the test. */
const classifyFile = (algorithm, file) => async (gp) => {
  const read = await gp.readTable(corpusFile(`tables/${file}`));
  const all = Array.from({ length: read.rowCount }, (_, row) => row);
  const parts = [all.filter((row) => row % 5 > 0), all.filter((row) => row % 5 === 0)];
  const pick = (rows) =>
    read.columns.map((column) => ({
      ...column,
      values: column.values.constructor.from(rows, (row) => column.values[row]),
    }));
  const [training, test] = parts.map((rows) => ({
    rowCount: rows.length,
    columns: pick(rows),
    notes: [],
  }));
  const names = read.columns.map(({ name }) => name);
  const options = { target: names.at(-1), features: names.slice(0, -1) };
  const run = async () =>
    (await (await gp.fitClassifier(algorithm, training, options)).predict(test)).labels;
  const columns = Object.fromEntries(
    pick(parts.flat()).map(({ values }, place) => [`f${place}`, Float64Array.from(values)]),
  );
  const nominal = read.columns
    .slice(0, -1)
    .flatMap(({ kind }, place) => (kind === "nominal" ? place : []));
  const spec = {
    kind: "classify",
    algorithm,
    params: {},
    trainingRows: training.rowCount,
    nominal,
  };
  return { spec, columns, run, check: sameAccuracy(test.columns.at(-1).values) };
};

const regress = (algorithm, params, trainingRows, width) => async (gp) => {
  const columns = cloudColumns({ rows: trainingRows + 5000, columns: width });
  columns.label = columns.label.map(
    (cloud, row) => cloud + Math.sin(columns.f0[row]) * columns.f1[row],
  );
  const training = await gp.table(slice(columns, 0, trainingRows));
  const test = await gp.table(slice(columns, trainingRows));
  const run = async () => {
    const model = await gp.fitRegressor(algorithm, training, { target, params });
    return (await model.predict(test)).values;
  };
  const check = sameError(columns.label.slice(trainingRows));
  return { spec: { kind: "regress", algorithm, params, trainingRows }, columns, run, check };
};

const hierarchy = (algorithm, params, rows, width) => async (gp) => {
  const columns = cloudColumns({ rows, columns: width, classes: 8 });
  const table = await gp.table(columns);
  const run = async () => {
    const { merges } = await gp.cluster(algorithm, table, { target, params });
    return merges.filter((_, index) => index % 4 === 2);
  };
  const kind = algorithm === "agnes" ? "hierarchy" : algorithm;
  return { spec: { kind, params }, columns, run, check: within(1e-8) };
};

const agnes = (linkage, rows, width) => hierarchy("agnes", { linkage }, rows, width);

/** With `starts`, the first rows are the starting centres. */
const flatClusters =
  (kind, algorithm, given, { rows, width = 2, classes = 8, starts }) =>
  async (gp) => {
    const columns = cloudColumns({ rows, columns: width, classes, spread: 4 });
    const table = await gp.table(columns);
    const features = Object.values(columns).slice(0, -1);
    const init = Array.from({ length: classes }, (_, row) => features.map((f) => f[row]));
    const params = { ...given, ...(starts && { init }) };
    const run = async () => (await gp.cluster(algorithm, table, { target, params })).labels;
    return { spec: { kind, algorithm, params }, columns, run, check: mostLabels(0.999) };
  };

const kMeans = (rows, width, classes) =>
  flatClusters("k_means", "k-means", {}, { rows, width, classes, starts: true });
const density = (algorithm, params, rows, width) =>
  flatClusters("density", algorithm, params, { rows, width });
const soft = (kind, algorithm, params) =>
  flatClusters(
    kind,
    algorithm,
    { maxIter: 50, tol: 0, ...params },
    { rows: 100_000, starts: true },
  );

const inference = (file) => async (gp) => {
  const { nodes } = await gp.readNetwork(corpusFile(`networks/${file}`));
  const { evidence } = corpusJson("networks/expected.json")[file];
  const run = async () => {
    // A new network each time, so that building the junction tree is timed too.
    const { marginals } = await (await gp.network(nodes)).query(evidence);
    return nodes.flatMap(({ name, states }) => states.map((state) => marginals[name][state]));
  };
  const names = nodes.map(({ name }) => name);
  const spec = { kind: "inference", path: corpusPath(`networks/${file}`), evidence, nodes: names };
  return { spec, columns: { label: new Float64Array(1) }, run, check: within(1e-5) };
};

const learning = (file, search, size) => async (gp) => {
  const table = await (await gp.readNetwork(corpusFile(`networks/${file}`))).sample({ size });
  const columns = Object.fromEntries(
    table.columns.map(({ name, values }) => [name, Float64Array.from(values)]),
  );
  const run = async () => [
    (await gp.learnNetwork(table, { params: { search, score: "bic" } })).score,
  ];
  return {
    spec: { kind: "learning", search, nodes: Object.keys(columns) },
    columns,
    run,
    check: sameScore,
  };
};

const COMPARED = ["cart", "random-forest", "knn", "naive-bayes", "svm"];

/** Both sides get the same folds, and standardise inside them. */
const comparison = (workers) => async () => {
  const gp = await load({ workers });
  const read = await gp.readTable(corpusFile("tables/segment-challenge.arff"));
  const columns = Object.fromEntries(
    read.columns.map(({ name, values }) => [
      name === "class" ? target : name,
      Float64Array.from(values),
    ]),
  );
  const table = await gp.table(columns);
  const folds = columns.label.map((_, row) => row % 10);
  const run = async () => {
    const options = { target, folds, scale: "standard" };
    const reports = await Promise.all(COMPARED.map((id) => gp.evaluate(id, table, options)));
    return reports.map(({ accuracy }) => accuracy);
  };
  return { spec: { kind: "comparison", algorithms: COMPARED }, columns, run, check: within(0.02) };
};

const clouds = (rows, columns) => () => cloudColumns({ rows, columns, spread: 0.4 });

async function letters(gp) {
  const [letter, ...features] = (await gp.readTable(corpusFile("tables/letterdata.csv"))).columns;
  const columns = Object.fromEntries(features.map(({ name, values }) => [name, values]));
  return { ...columns, label: Float64Array.from(letter.values) };
}

const k15 = { nNeighbors: 15 };
const network = {
  hiddenLayerSizes: [32, 16],
  activation: "relu",
  learningRateInit: 0.001,
  maxIter: 50,
  tol: 0,
};
const sklearn = (name, prepare, goal) => ({ name, peer: "scikit-learn", prepare, goal });
const fastcluster = (name, prepare, goal) => ({ name, peer: "fastcluster", prepare, goal });

const generated = [
  sklearn("kNN regions, 2,000 points, k = 15", regions("knn", k15, 2000, sameLabels), 20),
  sklearn("kNN regions, 200 points, k = 5", regions("knn", { nNeighbors: 5 }, 200, sameLabels)),
  sklearn(
    "kNN regions, 2,000 points, k = 15, by distance",
    regions("knn", { ...k15, weights: "distance" }, 2000, sameLabels),
  ),
  sklearn("kNN, 10,000 x 3, 10,000 queries", classify("knn", k15, 10_000, clouds(20_000, 3))),
  sklearn("kNN, 10,000 x 20, 10,000 queries", classify("knn", {}, 10_000, clouds(20_000, 20)), 1),
  sklearn("Naive Bayes regions, 2,000 points", regions("naive-bayes", {}, 2000, mostLabels(0.99))),
  sklearn("Naive Bayes, 100,000 x 20", classify("naive-bayes", {}, 100_000, clouds(105_000, 20))),
  sklearn("RBF SVM regions, 2,000 points", regions("svm", {}, 2000, mostLabels(0.995)), 40),
  sklearn("RBF SVM regions, 200 points", regions("svm", {}, 200, mostLabels(0.995))),
  sklearn("RBF SVM, 10,000 x 20", classify("svm", {}, 10_000, clouds(15_000, 20)), 3),
  sklearn("RBF SVM regression, 5,000 x 10", regress("svm", { C: 1, epsilon: 0.1 }, 5000, 10)),
  sklearn(
    "Linear SVM, 100,000 x 20",
    classify("linear-svm", { loss: "squared_hinge" }, 100_000, clouds(105_000, 20)),
  ),
  sklearn(
    "Logistic regression, 100,000 x 20",
    classify("logistic-regression", { tol: 1e-4 }, 100_000, clouds(105_000, 20)),
  ),
  sklearn("Linear regression, 100,000 x 20", regress("linear-regression", {}, 100_000, 20)),
  sklearn(
    "Network 32-16, 50 epochs, 10,000 x 20",
    classify("mlp", network, 10_000, clouds(15_000, 20)),
    1,
  ),
  sklearn("CART regions, 2,000 points", regions("cart", {}, 2000, mostLabels(0.9))),
  sklearn("CART, 100,000 x 20", classify("cart", {}, 100_000, clouds(105_000, 20)), 5),
  sklearn(
    "CART, 10,000 x 20, entropy",
    classify("cart", { criterion: "entropy" }, 10_000, clouds(15_000, 20)),
  ),
  sklearn("CART regression, 50,000 x 10", regress("cart", {}, 50_000, 10)),
  sklearn(
    "Forest of 100, 10,000 x 20",
    classify("random-forest", {}, 10_000, clouds(15_000, 20)),
    4,
  ),
  sklearn(
    "Forest of 100 regions, 2,000 points",
    regions("random-forest", {}, 2000, mostLabels(0.9)),
    6,
  ),
  sklearn("Forest of 100 regions, 200 points", regions("random-forest", {}, 200, mostLabels(0.9))),
  sklearn(
    "Forest of 20, regression, 10,000 x 10",
    regress("random-forest", { nEstimators: 20 }, 10_000, 10),
  ),
  sklearn("Extra trees, 100, 10,000 x 20", classify("extra-trees", {}, 10_000, clouds(15_000, 20))),
  sklearn("Bagging of 10, 10,000 x 20", classify("bagging", {}, 10_000, clouds(15_000, 20))),
  sklearn(
    "AdaBoost, 200 stumps, 10,000 x 20",
    classify("adaboost", { nEstimators: 200 }, 10_000, clouds(15_000, 20)),
    10,
  ),
  ...[
    ["Logistic", "logistic-regression", {}, 0.99],
    ["Linear SVM", "linear-svm", { loss: "squared_hinge" }, 0.99],
    // Two of scikit-learn's own, from different seeds, agree on about 90 %.
    ["Bagging of 50", "bagging", { nEstimators: 50 }, 0.85],
    ["Extra trees", "extra-trees", {}, 0.9],
  ].map(([name, algorithm, params, agreement]) =>
    sklearn(
      `${name} regions, 2,000 points`,
      regions(algorithm, params, 2000, mostLabels(agreement)),
    ),
  ),
  sklearn("Ridge, 10,000 x 20", regress("ridge", {}, 10_000, 20)),
  sklearn("kNN regression, 10,000 x 2", regress("knn", {}, 10_000, 2)),
  sklearn("AdaBoost regions, 50 stumps, 2,000 points", regions("adaboost", {}, 2000, sameLabels)),
  fastcluster("Ward linkage, 20,000 x 2", agnes("ward", 20_000, 2), 3),
  fastcluster("Single linkage, 20,000 x 2", agnes("single", 20_000, 2), 3),
  fastcluster("Centroid linkage, 20,000 x 2", agnes("centroid", 20_000, 2)),
  fastcluster("Ward linkage, 5,000 x 20", agnes("ward", 5000, 20)),
  fastcluster("Single linkage, 5,000 x 20", agnes("single", 5000, 20)),
  fastcluster("Average linkage, 5,000 x 10", agnes("average", 5000, 10), 1),
  fastcluster("Complete linkage, 5,000 x 2", agnes("complete", 5000, 2)),
  sklearn("k-means, 200,000 x 2, k = 20", kMeans(200_000, 2, 20), 5),
  sklearn("k-means, 50,000 x 32, k = 10", kMeans(50_000, 32, 10), 1),
  { name: "DIANA, 2,000 x 2", peer: "R", prepare: hierarchy("diana", {}, 2000, 2), goal: 20 },
  sklearn("DBSCAN, 100,000 x 2", density("dbscan", { eps: 0.1, minSamples: 10 }, 100_000), 10),
  sklearn("DBSCAN, 20,000 x 5", density("dbscan", { eps: 0.9, minSamples: 10 }, 20_000, 5)),
  sklearn(
    "OPTICS, 10,000 x 2",
    density("optics", { minSamples: 10, clusterMethod: "xi" }, 10_000),
    20,
  ),
  sklearn(
    "Mixture of 8, 100,000 x 2, 50 iterations",
    soft("mixture", "gaussian-mixture", { initialVariance: 1 }),
    5,
  ),
  {
    name: "Fuzzy c-means, 100,000 x 2, 50 iterations",
    peer: "scikit-fuzzy",
    prepare: soft("fuzzy", "fuzzy-c-means"),
    goal: 5,
  },
];

const fromCorpus = [
  sklearn("CART, letterdata.csv", classify("cart", {}, 16_000, letters)),
  sklearn("Forest of 100, letterdata.csv", classify("random-forest", {}, 16_000, letters)),
  sklearn("CART, adult.data", classifyFile("cart", "adult.data")),
  sklearn("Forest of 100, adult.data", classifyFile("random-forest", "adult.data")),
  sklearn("Forest of 100, mushroom.arff", classifyFile("random-forest", "mushroom.arff")),
  sklearn("Comparing five, 10-fold, segment-challenge.arff", comparison(1), 4),
  { ...sklearn("Comparing five, with two workers for Goldpan", comparison(2)), isAside: true },
  ...["alarm", "insurance", "hailfinder", "andes", "pigs", "water", "munin2"].map((name) => ({
    name: `Inference, ${name}.bif`,
    peer: "pyAgrum",
    prepare: inference(`${name}.bif`),
    goal: 1,
  })),
  ...[
    ["Hill climbing, 10,000 rows of alarm.bif", learning("alarm.bif", "hill-climbing", 10_000)],
    ["K2, 5,000 rows of hailfinder.bif", learning("hailfinder.bif", "k2", 5000)],
  ].map(([name, prepare]) => ({ name, peer: "pyAgrum", prepare })),
];

export const cases = hasCorpus ? [...generated, ...fromCorpus] : generated;
