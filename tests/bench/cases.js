// What the catalog's common inputs leave out: other parameters, whole files, networks and evaluation.
import { corpusFile, hasCorpus } from "../support/corpus.js";
import { mostLabels, sameLabels, within } from "./agreement.js";
import { catalogCases } from "./catalog-cases.js";
import { clouds, corpusTable, drawnFrom } from "./inputs.js";
import * as works from "./works.js";

const by = (peer) => (name, prepare) => ({ name, peer, prepare });
const [sklearn, fastcluster, pyAgrum] = ["scikit-learn", "fastcluster", "pyAgrum"].map(by);
/** It is shown for scale, and counts in no mean. */
const aside = (peer, name, prepare) => ({ name, peer, prepare, isAside: true });

const regions = (id, params, rows, check) =>
  works.regions("classify", id, params, clouds(rows, 2), check);
const classify = (id, params, input) => works.prediction("classify", id, params, input);
const overlapping = (rows, width) => clouds(rows, width, { testRows: 5000, spread: 0.4 });
const apart = (rows, width, classes = 8) => clouds(rows, width, { classes, spread: 4 });
const agnes = (linkage, rows, width) =>
  works.clustering("agnes", { linkage }, clouds(rows, width, { classes: 8 }), within(1e-8));
const flat = (id, params, input) => works.clustering(id, params, input, mostLabels(0.999));
const kMeans = (rows, width, k) => flat("k-means", { startCount: k }, apart(rows, width, k));
const k15 = { nNeighbors: 15 };

const generated = [
  sklearn("kNN regions, 2,000 points, k = 15", regions("knn", k15, 2000, sameLabels)),
  sklearn("kNN regions, 200 points", regions("knn", {}, 200, sameLabels)),
  sklearn("SVM regions, 200 points", regions("svm", {}, 200, mostLabels(0.995))),
  sklearn("Forest regions, 200 points", regions("random-forest", {}, 200, mostLabels(0.9))),
  sklearn("CART, 100,000 x 20", classify("cart", {}, overlapping(100_000, 20))),
  sklearn("Naive Bayes, 100,000 x 20", classify("naive-bayes", {}, overlapping(100_000, 20))),
  fastcluster("Ward linkage, 20,000 x 2", agnes("ward", 20_000, 2)),
  fastcluster("Single linkage, 20,000 x 2", agnes("single", 20_000, 2)),
  fastcluster("Centroid linkage, 20,000 x 2", agnes("centroid", 20_000, 2)),
  fastcluster("Single linkage, 5,000 x 20", agnes("single", 5000, 20)),
  fastcluster("Average linkage, 5,000 x 10", agnes("average", 5000, 10)),
  fastcluster("Complete linkage, 5,000 x 2", agnes("complete", 5000, 2)),
  sklearn("k-means, 200,000 x 2, k = 20", kMeans(200_000, 2, 20)),
  sklearn("k-means, 50,000 x 32, k = 10", kMeans(50_000, 32, 10)),
  sklearn("DBSCAN, 100,000 x 2", flat("dbscan", { eps: 0.1, minSamples: 10 }, apart(100_000, 2))),
  sklearn("ROC and PR curves, 200,000 scores", works.curves(clouds(200_000, 1, { classes: 2 }))),
  sklearn("Silhouette, 10,000 x 5", works.silhouette(apart(10_000, 5))),
  by("pandas")(
    "Reading a CSV, 100,000 x 20",
    works.reading("csv", () => works.cloudsAsCsv(100_000, 20)),
  ),
  aside("ml-knn", "kNN in the browser, 5,000 x 5", classify("knn", k15, overlapping(5000, 5))),
  aside("ml-cart", "CART in the browser, 500 x 5", classify("cart", {}, overlapping(500, 5))),
  aside(
    "libsvm-js",
    "SVM in the browser, 2,000 x 5",
    classify("svm", { gamma: 0.2 }, overlapping(2000, 5)),
  ),
  aside("ml-kmeans", "k-means in the browser, 50,000 x 2", kMeans(50_000, 2, 8)),
  aside("ml-hclust", "Average linkage in the browser, 500 x 2", agnes("average", 500, 2)),
];

const FIVE = ["cart", "random-forest", "knn", "naive-bayes", "svm"];
const segments = corpusTable("segment-challenge.arff");
const reading = (format, file) => works.reading(format, () => corpusFile(`tables/${file}`));

const fromCorpus = [
  ...[["letterdata.csv", { target: 0 }], ["adult.data"], ["mushroom.arff"]].flatMap((file) => [
    sklearn(`CART, all of ${file[0]}`, classify("cart", {}, corpusTable(...file))),
    sklearn(`Forest, all of ${file[0]}`, classify("random-forest", {}, corpusTable(...file))),
  ]),
  sklearn("Comparing five, 10-fold, segment-challenge.arff", works.comparison(FIVE, segments, 1)),
  aside("scikit-learn", "Comparing five, with two workers", works.comparison(FIVE, segments, 2)),
  by("pandas")("Reading letterdata.csv", reading("csv", "letterdata.csv")),
  by("pandas")("Reading adult.data", reading("data", "adult.data")),
  by("SciPy")("Reading mushroom.arff", reading("arff", "mushroom.arff")),
  ...["alarm", "insurance", "hailfinder", "andes", "pigs", "water", "munin2"].map((name) =>
    pyAgrum(`Inference, ${name}.bif`, works.inference(`${name}.bif`)),
  ),
  aside("bayesjs", "Inference in the browser, alarm.bif", works.inference("alarm.bif")),
  pyAgrum(
    "Hill climbing, 10,000 rows of alarm.bif",
    works.learning("hill-climbing", drawnFrom("alarm.bif", 10_000)),
  ),
  pyAgrum(
    "K2, 5,000 rows of hailfinder.bif",
    works.learning("k2", drawnFrom("hailfinder.bif", 5000)),
  ),
];

export const cases = [...catalogCases, ...generated, ...(hasCorpus ? fromCorpus : [])];
