// By hand, and by each paper's definition where no peer has the method.
import assert from "node:assert/strict";
import { test } from "node:test";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import {
  assertClose,
  assertRefused,
  builtInTable,
  codesOf,
  detailsOf,
  distanceTable,
  gp,
} from "../support/library.js";
import { cloudColumns, seeded } from "../support/random.js";

const run = async (algorithm, columns, params, options) =>
  gp.cluster(algorithm, await gp.table(columns), { params, trace: true, ...options });
const labelsOf = async (...call) => [...(await run(...call)).labels];
const sum = (terms) => terms.reduce((total, term) => total + term, 0);

function clouds(rows, classes, seed, spread = 6) {
  const { label, ...columns } = cloudColumns({ rows, columns: 2, classes, spread, seed });
  return { columns, label };
}

test("DBSCAN counts a row itself, and one at exactly eps", async () => {
  assert.deepEqual(
    await labelsOf("dbscan", { x: [0, 1, 2] }, { eps: 1, minSamples: 3 }),
    [0, 0, 0],
  );
  assert.deepEqual(
    await labelsOf("dbscan", { x: [0.1, 0.2, 0.3, 0.4] }, { eps: 0.1, minSamples: 2 }),
    [0, 0, 0, 0],
  );
});

test("reachable, each way, and connected", async () => {
  const table = await gp.table({ x: [0, 1, 2, 3, 4, 9] });
  const ask = (rows) => gp.densityReach(table, { rows, params: { eps: 1, minSamples: 3 } });
  const summary = ({ directlyReachable, reachable, connected, chain }) => [
    directlyReachable,
    reachable,
    connected,
    [...chain],
  ];
  assert.deepEqual(summary(await ask([1, 0])), [[true, false], [true, false], true, [1, 0]]);
  assert.deepEqual(summary(await ask([1, 3])), [[false, false], [true, true], true, [1, 2, 3]]);
  assert.deepEqual(summary(await ask([0, 4])), [
    [false, false],
    [false, false],
    true,
    [0, 1, 2, 3, 4],
  ]);
  assert.equal((await ask([4, 5])).connected, false);
  await assertRefused(ask([1, 6]), "bad-option", "rows");
  assert.deepEqual(
    [...(await gp.kDistances(table, { params: { minSamples: 3 } }))],
    [1, 1, 1, 2, 2, 6],
  );
});

test("OPTICS leaves a reachability undefined", async () => {
  const { reachabilities } = await run(
    "optics",
    { x: [0, 2, -2, 50] },
    { minSamples: 2, maxEps: 5 },
  );
  assert.deepEqual([...reachabilities], [-1, 2, 2, -1]);
});

test("fuzzy memberships between two centres, and on one", async () => {
  const firstShares = async (m) =>
    detailsOf(
      await run("fuzzy-c-means", { x: [0.25, 0, 1] }, { init: [[0], [1]], m }),
      "fuzzy.share",
    )[0].memberships;
  assertClose(await firstShares(2), [0.9, 0.1, 1, 0, 0, 1], 1e-12);
  assertClose(await firstShares(1.001), [1, 0, 1, 0, 0, 1], 1e-12);
  await assertRefused(firstShares(1), "bad-parameter", "m");
});

test("a Gaussian on a line gets a floor, and a note", async () => {
  const found = await run("gaussian-mixture", { x: [1, 2, 3], y: [2, 4, 6] }, { nComponents: 1 });
  assertClose(found.covariances, [2 / 3, 4 / 3, 4 / 3, 8 / 3], 1e-5);
  assert.deepEqual(codesOf(found.notes), ["covariance-floored"]);
});

test("no step of EM or of fuzzy c-means makes its objective worse", async () => {
  const { columns } = clouds(300, 4, 2, 1.5);
  const rises = (values) => values.every((value, i) => i === 0 || value >= values[i - 1] - 1e-7);
  const mixture = await run("gaussian-mixture", columns, { nComponents: 4, init: "random" });
  assert.ok(rises(detailsOf(mixture, "mixture.expect").map(({ logLikelihood }) => logLikelihood)));
  const fuzzy = await run("fuzzy-c-means", columns, { m: 1.7 });
  assert.ok(rises(detailsOf(fuzzy, "fuzzy.share").map(({ objective }) => -objective)));
});

test("mini-batch k-means comes within 3 % of k-means, and each centre is a running mean", async () => {
  const { columns } = clouds(3000, 4, 3);
  const [mini, whole] = await Promise.all(
    ["mini-batch-k-means", "k-means"].map((id) => run(id, columns, { nClusters: 4 })),
  );
  assert.ok(mini.squaredError < 1.03 * whole.squaredError);
  const batches = detailsOf(mini, "mini-batch.learn");
  const given = batches.flatMap(({ rows, rowLabels }) =>
    [...rows].filter((_, i) => rowLabels[i] === 0),
  );
  assertClose(
    batches.at(-1).centers[0],
    sum(given.map((row) => columns.f0[row])) / given.length,
    1e-9,
  );
});

test("ISODATA splits, merges and discards as its rules say", async () => {
  const x = [0, 1, 2, 10, 11, 12];
  const limits = { maxDeviation: 2, minDistance: 3, expectedClusters: 2 };
  const split = await run("isodata", { x }, { ...limits, init: [[0]] });
  // The mean is 6, and the deviation √(154 / 6).
  assertClose(detailsOf(split, "isodata.split")[0].centers, [6 - 2.5331, 6 + 2.5331], 1e-4);
  assertClose(split.centers, [1, 11], 1e-12);
  const merged = await run(
    "isodata",
    { x },
    { ...limits, minClusterSize: 1, init: [[0.4], [2], [11], [40]] },
  );
  assert.equal(detailsOf(merged, "isodata.discard")[0].cluster, 3);
  assertClose(detailsOf(merged, "isodata.merge")[0].centers, [1, 11], 1e-12);
});

test("DIANA's splinter group grows as in Kaufman and Rousseeuw's example", async () => {
  const table = await gp.readTable("a 0\nb 2 0\nc 6 5 0\nd 10 9 4 0\ne 9 8 5 3 0");
  const found = await gp.cluster("diana", table, {
    params: { metric: "precomputed" },
    trace: true,
  });
  const [first, second, last] = detailsOf(found, "diana.move");
  assertClose(first.toRest, [6.75, 6, 5, 6.5, 6.25], 1e-12);
  assertClose(
    second.toRest.map((rest, i) => rest - second.toSplinter[i]),
    [5.33, -1.33, -4.67, -3.67],
    5e-3,
  );
  assert.deepEqual([last.joins, ...last.splinter], [false, 0, 1]);
  assert.deepEqual([...found.merges.filter((_, i) => i % 4 === 2)], [2, 3, 5, 10]);
});

test("each DENCLUE attractor is a peak of the density, which is the kernels' sum", async () => {
  const { columns } = clouds(120, 3, 4, 3);
  const found = await run("denclue", columns, { bandwidth: 0.6 });
  const density = (x, y) =>
    sum(columns.f0.map((a, row) => Math.exp(-((a - x) ** 2 + (columns.f1[row] - y) ** 2) / 0.72)));
  assertClose(
    found.densities,
    columns.f0.map((x, row) => density(x, columns.f1[row])),
    1e-4,
  );
  found.attractorDensities.forEach((height, peak) => {
    const [x, y] = found.attractors.subarray(2 * peak);
    for (const [dx, dy] of [
      [0.1, 0],
      [-0.1, 0],
      [0, 0.1],
      [0, -0.1],
    ])
      assert.ok(density(x + dx, y + dy) < height + 1e-3);
  });
});

test("DENCLUE joins two peaks over a pass above ξ, and drops a peak below it", async () => {
  const x = [0, 0, 0, 1.5, 3, 3, 3, 20];
  const labelsAt = (minDensity) =>
    labelsOf("denclue", { x: [...x, 0.1] }, { bandwidth: 1, minDensity });
  assert.deepEqual(await labelsAt(2), [0, 0, 0, 0, 0, 0, 0, -1, 0]);
  assert.deepEqual(await labelsAt(3.4), [0, 0, 0, 0, 1, 1, 1, -1, 0]);
});

test("mean shift's windows move to the means of the rows that they hold", async () => {
  const found = await run("mean-shift", { x: [0, 1, 2, 10, 11] }, { bandwidth: 1.5 });
  // The window at 0 holds 0 and 1; at 0.5 it takes in 2 as well.
  const first = detailsOf(found, "mean-shift.shift").map(({ centers }) => centers[0]);
  assertClose(first.slice(0, 3), [0, 0.5, 1], 1e-12);
  assertClose(found.centers, [1, 10.5], 1e-12);
  assert.deepEqual([...found.labels], [0, 0, 0, 1, 1]);
});

test("by default, DENCLUE finds far clouds in eight columns", async () => {
  const { label, ...columns } = cloudColumns({ rows: 300, columns: 8, classes: 3, spread: 8 });
  const found = await run("denclue", columns, {});
  const pairs = new Set(Array.from(found.labels, (own, row) => `${own} ${label[row]}`));
  assert.equal(found.clusterCount, 3);
  assert.equal([...pairs].filter((pair) => !pair.startsWith("-1")).length, 3);
});

test("STING's cells have their rows' statistics, and a sparse cell is not opened", async () => {
  const found = await run(
    "sting",
    { x: [0, 1, 2, 3, 3, 8], y: [0, 1, 2, 3, 3, 8] },
    { levels: 2, minSamples: 2 },
  );
  const [, halves, quarters] = detailsOf(found, "sting.level");
  assertClose(
    halves.statistics.subarray(0, 8),
    [1.8, 1.8, Math.sqrt(1.36), Math.sqrt(1.36), 0, 0, 3, 3],
    1e-12,
  );
  assert.deepEqual([...halves.weights, ...quarters.weights], [5, 1, 2, 3]);
  assert.deepEqual([...found.labels], [0, 0, 0, 0, 0, -1]);
});

test("COBWEB's utilities are those of the partitions that its steps show", async () => {
  const table = await builtInTable("lenses");
  const found = await gp.cluster("cobweb", table, { trace: true });
  const guessable = (rows) =>
    sum(
      table.columns.flatMap(({ levels, values }) =>
        levels.map(
          (_, level) => (rows.filter((row) => values[row] === level).length / rows.length) ** 2,
        ),
      ),
    );
  const actions = new Set();
  for (const { node, action, utilities, parents, homes } of detailsOf(found, "cobweb.place")) {
    actions.add(action);
    const place = ["insert", "new", "merge"].indexOf(action);
    if (place < 0) continue;
    const isUnder = (at, top) => at === top || (at > 0 && isUnder(parents[at], top));
    const rowsUnder = (top) => [...homes.keys()].filter((row) => isUnder(homes[row], top));
    const parts = [...parents.keys()].filter((child) => parents[child] === node).map(rowsUnder);
    const all = rowsUnder(node);
    const utility =
      sum(parts.map((rows) => (rows.length / all.length) * (guessable(rows) - guessable(all)))) /
      parts.length;
    assertClose([utilities[place], Math.max(...utilities)], [utility, utility], 1e-8);
  }
  assert.ok(["insert", "new", "merge", "fork"].every((action) => actions.has(action)));
});

test("COBWEB's utility of two numbers far apart, by hand", async () => {
  const { categoryUtility } = await run("cobweb", { x: [0, 10] }, { acuity: 1 });
  assertClose(categoryUtility, (1 - 1 / 5) / (2 * Math.sqrt(Math.PI)) / 2, 1e-12);
});

test("a distance matrix gives what its points give", async () => {
  const table = await gp.table(clouds(60, 3, 5, 3).columns);
  const distances = await distanceTable(table);
  const linkages = ["single", "complete", "average", "centroid", "ward"].map((linkage) => [
    "agnes",
    { linkage, nClusters: 7 },
  ]);
  for (const [algorithm, params] of [
    ...linkages,
    ["diana"],
    ["k-medoids"],
    ["dbscan"],
    ["optics"],
  ]) {
    const given = await gp.cluster(algorithm, distances, {
      params: { ...params, metric: "precomputed" },
    });
    assert.deepEqual(
      given.labels,
      (await gp.cluster(algorithm, table, { params })).labels,
      algorithm,
    );
  }
  const precomputed = (columns) => run("agnes", columns, { metric: "precomputed" });
  await assertRefused(precomputed({ a: [0, 1, 2], b: [1, 0, 3] }), "distances-not-square");
  await assertRefused(precomputed({ a: [0, 1], b: [2, 0] }), "bad-distance", "rows 1 and 2");
});

test("a distance matrix reads the same however an exam prints it", async () => {
  for (const text of [
    ",A,B,C,D\nA,0,1,4,5\nB,1,0,2.5,6\nC,4,2.5,0,3\nD,5,6,3,0",
    "Table 3\nA B C D\nA 0\nB 1 0\nC 4 2.5 0\nD 5 6 3 0\n",
    "\tA\tB\tC\tD\nA\t0\t1\t4\t5\nB\t-\t0\t2,5\t6\nC\t-\t-\t0\t3\nD\t-\t-\t-\t0",
    "距离，A，B，C\nB，1\nC，4，2.5\nD，5，6，3",
    "0\n1 0\n4 2.5 0\n5 6 3 0",
    "1 2 3 4\n1 0\n2 1 0\n3 4 2.5 0\n4 5 6 3 0",
  ]) {
    const { columns } = await gp.readTable(text);
    assert.deepEqual(
      columns.slice(1).flatMap(({ values }) => [...values]),
      [0, 1, 4, 5, 1, 0, 2.5, 6, 4, 2.5, 0, 3, 5, 6, 3, 0],
      text,
    );
    assert.match(columns[0].levels.join(""), /^(ABCD|1234)$/, text);
  }
  assert.equal((await gp.readTable("x,y,z\n1,,\n2,3,\n4,5,6")).rowCount, 3);
});

test("silhouettes leave noise out, and a lone row scores 0", async () => {
  const table = await gp.table({ x: [0, 2, 6, 100] });
  const judged = await gp.judgeClusters([0, 0, 1, -1], table);
  assertClose([...judged.silhouettes, judged.silhouette], [4 / 6, 2 / 4, 0, 7 / 18], 1e-12);
  assert.equal((await gp.judgeClusters([0, 0, 0, -1], table)).silhouette, null);
  await assertRefused(gp.judgeClusters([0, 1], table), "bad-option", "labels");
});

test("purity and BCubed, by hand", async () => {
  const table = await gp.table({ x: [1, 2, 3, 4, 5], kind: [..."aabbb"] });
  const { agreement } = await gp.judgeClusters([0, 0, 0, 1, 1], table, { target: "kind" });
  assert.deepEqual([...agreement.contingency], [2, 1, 0, 2, 0, 0]);
  const precision = (2 / 3 + 2 / 3 + 1 / 3 + 1 + 1) / 5;
  assertClose(
    [agreement.purity, agreement.bCubedPrecision, agreement.bCubedRecall],
    [0.8, precision, precision],
    1e-12,
  );
});

test("Hopkins's statistic is about a half for uniform rows, and near 1 for clusters", async () => {
  const random = seeded(6);
  const uniform = () => Array.from({ length: 2000 }, random.uniform);
  assertClose(
    (await gp.hopkins(await gp.table({ x: uniform(), y: uniform() }))).hopkins,
    0.5,
    0.06,
  );
  assert.ok((await gp.hopkins(await gp.table(clouds(2000, 4, 1, 20).columns))).hopkins > 0.9);
});

test("too many rows for a matrix are refused, and a sample of them is not", async () => {
  const table = await gp.generate("blobs", { size: 20_001 });
  const options = { target: "class", params: { linkage: "average" } };
  await assertRefused(gp.cluster("agnes", table, options), "too-large", "20,000", "sample");
  const sample = await gp.sample(table, { size: 50 });
  assert.equal(new Set(sample.columns[0].values).size, 50);
  assert.ok(sample.columns[0].values.every((value) => table.columns[0].values.includes(value)));
  assert.equal((await gp.cluster("agnes", sample, options)).labels.length, 50);
});

for (const [file, algorithm, params, least] of [
  ["3-spiral", "agnes", { linkage: "single", nClusters: 3 }, 1],
  ["3-spiral", "dbscan", { eps: 2.5, minSamples: 3 }, 0.99],
  ["R15", "gaussian-mixture", { nComponents: 15 }, 0.98],
  ["R15", "denclue", { bandwidth: 0.4, minDensity: 16 }, 0.98],
  ["aggregation", "agnes", { linkage: "average", nClusters: 7 }, 0.98],
  ["cluto-t4-8k", "dbscan", { eps: 8.5, minSamples: 15 }, 0.95],
]) {
  test(`${algorithm} finds the shapes of ${file}`, needsCorpus, async () => {
    const table = await gp.readTable(corpusFile(`clusters/${file}.arff`));
    const target = table.columns.at(-1).name;
    const { labels } = await gp.cluster(algorithm, table, { target, params });
    const { adjustedRand } = (await gp.judgeClusters(labels, table, { target, sampleSize: 1 }))
      .agreement;
    assert.ok(adjustedRand >= least, String(adjustedRand));
  });
}
