// Every entry of the catalog, on the same few inputs.
import { algorithms } from "goldpan";

import { hasCorpus } from "../support/corpus.js";
import { mostLabels, nearValues, within } from "./agreement.js";
import { clouds, corpusTable } from "./inputs.js";
import { clustering, prediction, regions } from "./works.js";

const NETWORK = { hiddenLayerSizes: [32, 16], activation: "relu", learningRateInit: 0.01, tol: 0 };
const QUADRATIC = { power: 2, largest: 10_000 };
const NO_PEER = { peer: null };
const BY_CHANCE = { isByChance: true };
const FOREST = { ...BY_CHANCE, whenLarge: { nEstimators: 10 }, regress: { nEstimators: 20 } };
const HEIGHTS = { check: within(1e-8), isNumeric: true };
const SOFT = { params: { startCount: 8, maxIter: 50, tol: 0 }, check: mostLabels(0.999) };

/**
 * What differs from the usual. `params` give both sides the same job; a function takes the input's
 * width. Where chance or the order of ties shapes a picture, only its score is compared. Time may
 * grow as the rows to this `power`.
 */
const ENTRIES = {
  id3: BY_CHANCE,
  c45: BY_CHANCE,
  cart: BY_CHANCE,
  "one-r": NO_PEER,
  "sequential-covering": { ...NO_PEER, ...QUADRATIC },
  ripper: { ...NO_PEER, ...QUADRATIC },
  "c45-rules": { ...NO_PEER, ...QUADRATIC },
  "radius-neighbors": {
    params: (width) => ({ radius: width < 20 ? 0.25 * width : 4.5 }),
    power: 2,
    largest: 30_000,
  },
  "multinomial-nb": { shape: "counts" },
  "bernoulli-nb": { params: { binarize: 0.5 } },
  "complement-nb": { shape: "counts" },
  "bayes-net": NO_PEER,
  svm: { ...QUADRATIC, regress: { C: 1, epsilon: 0.1 } },
  // A nu below the share of rows that overlap leaves no margin, and one above twice the rarer class no solution.
  "nu-svm": { ...QUADRATIC, params: { nu: 0.6 }, regress: { C: 1 }, onAdult: { nu: 0.45 } },
  "linear-svm": {
    classify: { loss: "squared_hinge" },
    regress: { C: 1, epsilon: 0, loss: "squared_epsilon_insensitive" },
  },
  "logistic-regression": { params: { tol: 1e-4 } },
  perceptron: { params: { maxIter: 20 } },
  mlp: { params: { ...NETWORK, maxIter: 20, batchSize: 200 }, ...BY_CHANCE },
  bagging: { ...BY_CHANCE, whenLarge: { nEstimators: 3 } },
  adaboost: { ...BY_CHANCE, whenLarge: { nEstimators: 10 } },
  "random-forest": FOREST,
  "extra-trees": FOREST,
  "one-vs-rest": BY_CHANCE,
  "one-vs-one": BY_CHANCE,
  "output-code": BY_CHANCE,
  "k-means": { params: { nClusters: 8 } },
  "mini-batch-k-means": { params: { nClusters: 8, batchSize: 1024 } },
  isodata: NO_PEER,
  "k-modes": { peer: "kmodes", params: { nInit: 1 }, only: (kind) => kind === "nominal" },
  "k-prototypes": { peer: "kmodes", params: { nInit: 1 }, only: () => true },
  "k-medoids": { peer: "R", params: { nClusters: 8 }, isNumeric: true, power: 2, most: 5000 },
  agnes: { peer: "fastcluster", ...HEIGHTS, power: 2, largest: 20_000 },
  diana: { peer: "R", ...HEIGHTS, power: 2, most: 1000 },
  cobweb: NO_PEER,
  dbscan: {
    params: (width) => ({ eps: width < 20 ? 0.12 * width : 4, minSamples: 10 }),
    check: mostLabels(0.999),
    isNumeric: true,
    power: 2,
  },
  optics: {
    params: { minSamples: 10, clusterMethod: "xi" },
    check: mostLabels(0.999),
    isNumeric: true,
    power: 2,
    most: 5000,
  },
  denclue: { ...NO_PEER, power: 2, most: 3000 },
  "mean-shift": { power: 2, most: 1000, isNumeric: true },
  sting: NO_PEER,
  "fuzzy-c-means": { peer: "scikit-fuzzy", ...SOFT, isNumeric: true },
  "gaussian-mixture": {
    ...SOFT,
    params: { ...SOFT.params, initialVariance: 1 },
    isNumeric: true,
    // Our floor under a variance is relative and the peer's is absolute. They are equal at a variance of 1.
    scaling: "standard",
  },
};

const HOURS_COLUMN = 12;

export const INPUTS = ["200 x 2", "plane", "10,000 x 20", "adult.data", "largest"];

function casesOf(id, task) {
  const { peer = "scikit-learn", power = 1, most = Infinity, ...entry } = ENTRIES[id] ?? {};
  const largest = Math.min(most, entry.largest ?? 100_000);
  const isCluster = task === "cluster";
  const shape = task === "regress" ? "wave" : entry.shape;
  const paramsFor = (width, more) => ({
    ...(entry.params instanceof Function ? entry.params(width) : entry.params),
    ...entry[task],
    ...more,
  });
  const workOn = (input, params) =>
    isCluster ? clustering(id, params, input, entry.check) : prediction(task, id, params, input);
  const generated = (wanted, width, more) => {
    const rows = Math.min(wanted, most);
    const options = isCluster
      ? { classes: 8, spread: 4 }
      : { shape, testRows: Math.max(1000, rows / 4), spread: width < 20 ? 1.5 : 0.4 };
    // Those for categories have a peer only where there are some.
    const prepare = workOn(clouds(rows, width, options), paramsFor(width, more));
    return { rows, prepare, ...(entry.only && NO_PEER) };
  };
  const picture = () => {
    const isSame = task === "regress" ? nearValues : mostLabels(0.99);
    const check = entry.isByChance ? undefined : isSame;
    const input = clouds(2000, 2, { shape, testRows: 5000 });
    return { rows: 2000, prepare: regions(task, id, paramsFor(2), input, check) };
  };
  const adult = () => {
    const rows = Math.min(most, entry.only ? 5000 : 10_000);
    const input = corpusTable("adult.data", {
      trainingRows: rows,
      scaling: entry.scaling ?? "range",
      target: task === "regress" ? HOURS_COLUMN : -1,
      keeps: ({ kind }) => entry.only?.(kind) ?? (!entry.isNumeric || kind === "numeric"),
    });
    return { rows, prepare: workOn(input, paramsFor(entry.isNumeric ? 1 : 6, entry.onAdult)) };
  };
  const large = (rows) => generated(rows, 5, entry.whenLarge);
  const cases = [
    generated(200, 2),
    isCluster ? generated(10_000, 2) : picture(),
    generated(10_000, 20),
    hasCorpus && adult(),
    { ...large(largest), power, tenth: large(largest / 10).prepare },
  ];
  const line = `${task} ${id}`;
  return cases.flatMap((each, at) =>
    each ? { name: `${line}, ${INPUTS[at]}`, line, input: INPUTS[at], peer, ...each } : [],
  );
}

export const catalogCases = ["classify", "regress", "cluster"].flatMap((task) =>
  algorithms.filter(({ tasks }) => tasks.includes(task)).flatMap(({ id }) => casesOf(id, task)),
);
