// A work prepares its input, untimed. It gives what the peer is told (`spec` and `table`), the timed
// call through the library (`run`), and how to compare the two answers (`check`).
import { load } from "goldpan";

import { corpusFile, corpusJson, corpusPath } from "../support/corpus.js";
import { cloudColumns } from "../support/random.js";
import { asAccurate, asClose, asGoodClusters, sameScore, within } from "./agreement.js";
import { range, rowsOf } from "./inputs.js";

const targetOf = ({ columns }) => ({
  target: columns.at(-1).name,
  features: columns.slice(0, -1).map(({ name }) => name),
});

const SIDE = 512;
const FITS = { classify: "fitClassifier", regress: "fitRegressor" };
const answerIn = ({ labels, values }) => labels ?? values;

const scoreCheck = (task, truth) => (task === "classify" ? asAccurate : asClose)(truth);

/** With no `check`, the pictures are scored at the pixels of the input's test rows. */
export const regions = (task, algorithm, params, input, check) => async (gp) => {
  const { table: whole, trainingRows } = await input(gp);
  const table = rowsOf(whole, range(0, trainingRows));
  const [x, y] = whole.columns.map(({ values }) => [Math.min(...values), Math.max(...values)]);
  const view = { x, y, width: SIDE, height: SIDE };
  const run = async () => {
    const model = await gp[FITS[task]](algorithm, table, { ...targetOf(table), params });
    return answerIn(await model.regions(view));
  };
  const [xs, ys, truth] = whole.columns.map(({ values }) => values.slice(trainingRows));
  const place = (value, from, to) =>
    Math.min(SIDE - 1, Math.floor((SIDE * (value - from)) / (to - from)));
  const atTests = (picture) =>
    xs.map((across, row) => picture[SIDE * place(ys[row], y[1], y[0]) + place(across, ...x)]);
  check ??= (ours, theirs) => scoreCheck(task, truth)(atTests(ours), atTests(theirs));
  return { spec: { kind: "regions", task, algorithm, params, view }, table, run, check };
};

export const prediction = (task, algorithm, params, input) => async (gp) => {
  const { table, trainingRows } = await input(gp);
  const training = rowsOf(table, range(0, trainingRows));
  const test = rowsOf(table, range(trainingRows, table.rowCount));
  const run = async () => {
    const model = await gp[FITS[task]](algorithm, training, { ...targetOf(table), params });
    return answerIn(await model.predict(test));
  };
  const check = scoreCheck(task, test.columns.at(-1).values);
  return { spec: { kind: "prediction", task, algorithm, params, trainingRows }, table, run, check };
};

/** `startCount` rows, the first, are the starting centres. A hierarchy's answer is its heights. */
export const clustering =
  (algorithm, { startCount, ...given }, input, check) =>
  async (gp) => {
    const { table: whole, trainingRows } = await input(gp);
    const table = rowsOf(whole, range(0, trainingRows));
    const startAt = (row) => table.columns.slice(0, -1).map(({ values }) => values[row]);
    const params = { ...given, ...(startCount && { init: range(0, startCount).map(startAt) }) };
    const run = async () => {
      const { merges, labels } = await gp.cluster(algorithm, table, { ...targetOf(table), params });
      return merges?.filter((_, index) => index % 4 === 2) ?? labels;
    };
    const spec = { kind: "clustering", algorithm, params, trainingRows };
    return { spec, table, run, check: check ?? asGoodClusters(table) };
  };

export const inference = (file) => async (gp) => {
  const { nodes } = await gp.readNetwork(corpusFile(`networks/${file}`));
  const { evidence } = corpusJson("networks/expected.json")[file];
  const run = async () => {
    // A new network each time, so that building the junction tree is timed too.
    const { marginals } = await (await gp.network(nodes)).query(evidence);
    return nodes.flatMap(({ name, states }) => states.map((state) => marginals[name][state]));
  };
  const spec = { kind: "inference", path: corpusPath(`networks/${file}`), evidence, nodes };
  return { spec, run, check: within(1e-5) };
};

export const learning = (search, input) => async (gp) => {
  const { table } = await input(gp);
  const params = { search, score: "bic" };
  const run = async () => [(await gp.learnNetwork(table, { params })).score];
  return { spec: { kind: "learning", search }, table, run, check: sameScore };
};

/** Both sides get the same ten folds, and standardise inside them. */
export const comparison = (algorithms, input, workers) => async () => {
  const gp = await load({ workers });
  const { table } = await input(gp);
  const folds = range(0, table.rowCount).map((row) => row % 10);
  const options = { ...targetOf(table), folds, scale: "standard" };
  const run = async () => {
    const reports = await Promise.all(algorithms.map((id) => gp.evaluate(id, table, options)));
    return reports.map(({ accuracy }) => accuracy);
  };
  return { spec: { kind: "comparison", algorithms }, table, run, check: within(0.02) };
};

export const curves = (input) => async (gp) => {
  const { table } = await input(gp);
  const [scores, isPositive] = table.columns.map(({ values }) => values);
  const run = async () => {
    const { auc, averagePrecision } = await gp.curves(scores, isPositive);
    return [auc, averagePrecision];
  };
  return { spec: { kind: "curves" }, table, run, check: within(1e-9) };
};

export const silhouette = (input) => async (gp) => {
  const { table } = await input(gp);
  const [{ values }, { features }] = [table.columns.at(-1), targetOf(table)];
  const run = async () => [(await gp.judgeClusters(values, table, { features })).silhouette];
  return { spec: { kind: "silhouette" }, table, run, check: within(1e-9) };
};

/** Both sides read from memory. The answer is the count of rows and the sum of the last one's numbers. */
export const reading = (format, bytesOf) => (gp) => {
  const bytes = bytesOf();
  const run = async () => {
    const { rowCount, columns } = await gp.readTable(bytes);
    const numeric = columns.filter(({ kind }) => kind === "numeric");
    return [rowCount, numeric.reduce((sum, { values }) => sum + values.at(-1), 0)];
  };
  return { spec: { kind: "reading", format }, bytes, run, check: within(1e-6) };
};

export function cloudsAsCsv(rows, columns) {
  const named = cloudColumns({ rows, columns });
  const values = Object.values(named);
  const lines = range(0, rows).map((row) => values.map((v) => +v[row].toFixed(3)).join());
  return Buffer.from([Object.keys(named).join(), ...lines].join("\n"));
}
