// Against results that `npm run reference` gets from scikit-learn, SciPy, scikit-fuzzy, kmodes and R.
import { test } from "node:test";

import { assertClose, distanceTable, gp, readJson } from "../support/library.js";

const { points, categories, groups, cases, scores } = readJson(
  "tests/reference/results.json",
).clusterings;
const numeric = points.map((cells, i) => ({
  name: `f${i}`,
  kind: "numeric",
  values: Float64Array.from(cells),
}));
const nominal = categories.map((cells, i) => ({
  name: `c${i}`,
  kind: "nominal",
  levels: [..."abcd"],
  values: Int32Array.from(cells),
}));
const COLUMNS = {
  points: numeric,
  plane: numeric.slice(0, 2),
  categories: nominal,
  mixed: [...numeric, ...nominal],
};
const tableOf = (columns) => ({ rowCount: groups.length, columns, notes: [] });

for (const { algorithm, params, expected, tolerance, columns = "points", rowWeights } of cases) {
  test(`${algorithm} on ${columns} with ${JSON.stringify({ ...params, init: undefined })}`, async () => {
    const found = await gp.cluster(algorithm, tableOf(COLUMNS[columns]), { params, rowWeights });
    found.heights = found.merges?.filter((_, index) => index % 4 === 2);
    for (const [name, values] of Object.entries(expected))
      assertClose(found[name], values, tolerance, name);
  });
}

test("the scores of a clustering", async () => {
  const table = tableOf([
    ...numeric,
    { name: "group", kind: "numeric", values: Float64Array.from(groups) },
  ]);
  const judged = await gp.judgeClusters(scores.labels, table, {
    target: "group",
    merges: Float64Array.from(scores.merges),
  });
  for (const [name, value] of Object.entries(scores.inner))
    assertClose(judged[name], value, 1e-9, name);
  for (const [name, value] of Object.entries(scores.outer))
    assertClose(judged.agreement[name], value, 1e-12, name);
});

test("principal components, from the rows and from their distances", async () => {
  const projection = await gp.project(tableOf(numeric));
  for (const [name, values] of Object.entries(scores.projection))
    assertClose(projection[name], values, 1e-9, name);
  const placed = await gp.project(await distanceTable(tableOf(numeric)), {
    params: { metric: "precomputed" },
  });
  assertClose(placed.x.map(Math.abs), scores.projection.x.map(Math.abs), 1e-9);
});
