// Numbers from the textbooks, and from scikit-learn and SciPy on iris.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, builtInTable, gp, readJson } from "../support/library.js";

const iris = await builtInTable("iris");
const target = "species";

test("15-NN on the sepals of iris", async () => {
  const rightCount = async (weights) => {
    const features = ["sepal length", "sepal width"];
    const params = { nNeighbors: 15, weights };
    const model = await gp.fitClassifier("knn", iris, { target, features, params });
    const { labels } = await model.predict(iris);
    return labels.filter((label, row) => label === iris.columns[4].values[row]).length;
  };
  // Many rows are equally far apart. Where rounding noise breaks those ties, as in scikit-learn,
  // 122 to 124 are right. On paper they go to the first row, so this works in whole millimetres.
  const [x, y] = iris.columns.map(({ values }) => values.map((value) => Math.round(10 * value)));
  const species = iris.columns[4].values;
  const isRightOnPaper = (label, row) => {
    const distance = (other) => (x[row] - x[other]) ** 2 + (y[row] - y[other]) ** 2;
    const nearest = [...species.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, 15);
    const votes = [0, 1, 2].map(
      (each) => nearest.filter((other) => species[other] === each).length,
    );
    return votes.indexOf(Math.max(...votes)) === label;
  };
  assert.equal(await rightCount("uniform"), species.filter(isRightOnPaper).length);
  assert.equal(await rightCount("distance"), 139);
});

const sizesOf = ({ labels, clusterCount }) =>
  Array.from(
    { length: clusterCount },
    (_, cluster) => labels.filter((label) => label === cluster).length,
  ).sort((a, b) => a - b);
const clusterIris = (algorithm, params) => gp.cluster(algorithm, iris, { target, params });

test("k-means on iris", async () => {
  const found = await clusterIris("k-means", { nClusters: 3 });
  assert.deepEqual(sizesOf(found), [38, 50, 62]);
  const { silhouette, agreement } = await gp.judgeClusters(found.labels, iris, { target });
  assertClose(
    [found.squaredError, silhouette, agreement.adjustedRand],
    [78.8514, 0.5528, 0.7302],
    5e-5,
  );
});

test("PAM on iris", async () => {
  const found = await clusterIris("k-medoids", { nClusters: 3 });
  assertClose([...sizesOf(found), found.totalDistance], [38, 50, 62, 98.1312], 5e-5);
});

test("DBSCAN on iris", async () => {
  const found = await clusterIris("dbscan", { eps: 0.4, minSamples: 10 });
  assert.deepEqual([...sizesOf(found), found.isCore.filter(Boolean).length], [10, 13, 44, 33]);
});

test("DIANA on iris", async () => {
  const found = await clusterIris("diana", { nClusters: 3 });
  const heights = [-10, -6, -2].map((place) => found.merges.at(place));
  assertClose([...sizesOf(found), ...heights], [37, 53, 60, 2.9292, 4.7127, 7.0852], 5e-5);
});

test("fuzzy c-means on iris", async () => {
  const { objective, partitionCoefficient } = await clusterIris("fuzzy-c-means", { nClusters: 3 });
  assertClose([objective, partitionCoefficient], [60.5057, 0.7834], 5e-5);
});

test("a Gaussian mixture on iris", async () => {
  const found = await clusterIris("gaussian-mixture", { nComponents: 3 });
  assertClose([...sizesOf(found), found.logLikelihood], [45, 50, 55, -180.185], 1e-3);
});

for (const [linkage, heights] of Object.entries({
  single: [0.7348, 0.8185, 1.6401],
  complete: [3.2109, 4.0249, 7.0852],
  average: [1.7856, 1.9636, 4.0627],
  centroid: [1.6986, 1.8102, 3.974],
  ward: [6.3994, 12.3004, 32.4476],
})) {
  test(`the last three merges of ${linkage} linkage on iris`, async () => {
    const { merges } = await gp.cluster("agnes", iris, { target, params: { linkage } });
    assertClose([merges.at(-10), merges.at(-6), merges.at(-2)], heights, 5e-5);
  });
}

test("the heart-disease network", async () => {
  const network = await gp.network(readJson("web/src/datasets/networks/heart-disease.json"));
  const disease = async (evidence) =>
    (await network.query(evidence)).marginals["heart disease"].yes;
  const high = { "blood pressure": "high" };
  assertClose(await disease({}), 0.49, 1e-12);
  assertClose((await network.query(high)).evidenceProbability, 0.5185, 1e-12);
  assertClose(await disease(high), 0.8033, 5e-5);
  assertClose(await disease({ ...high, exercise: "yes", diet: "healthy" }), 0.5862, 5e-5);
});
