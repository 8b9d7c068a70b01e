import assert from "node:assert/strict";
import { test } from "node:test";

import { assertRefused, cellsOf, gp, readJson } from "../support/library.js";
import { cloudColumns, seeded } from "../support/random.js";

const AWKWARD = [
  "=1+1",
  "+",
  "-x",
  "@SUM(A1)",
  "＝2",
  "'=a",
  'say "hi"',
  "a,b",
  "two\nlines",
  "青绿",
  "50% {x}",
  "it's",
  "back\\slash",
];

test("CSV has a byte-order mark, Windows line ends, plain numbers and no formula", async () => {
  const table = await gp.table({
    "=名": ["=cmd|' /C calc'!A0", "-1", null],
    x: [-1.5, 1e-7, null],
    day: [new Date("2024-01-31"), new Date("2024-02-01T09:30:00Z"), null],
  });
  assert.equal(
    await gp.writeTable(table, "csv"),
    "\uFEFF'=名,x,day\r\n'=cmd|' /C calc'!A0,-1.5,2024-01-31\r\n-1,1e-7,2024-02-01 09:30:00\r\nNA,NA,NA\r\n",
  );
});

test("ARFF declares each column, and quotes what needs it", async () => {
  const table = await gp.table({ "a b": [1, null], c: ["it's", "?"] });
  assert.equal(
    await gp.writeTable(table, "arff", { name: "t" }),
    "@relation t\n\n@attribute 'a b' numeric\n@attribute c {'it\\'s','?'}\n\n@data\n1,'it\\'s'\n?,'?'\n",
  );
});

test("any table reads back as it was written", async () => {
  const random = seeded(8);
  for (let round = 0; round < 30; round++) {
    const cells = (make) =>
      Array.from({ length: 12 }, (_, row) => (row > 1 && random.below(6) === 0 ? null : make()));
    const table = await gp.table({
      [random.pick(AWKWARD.slice(0, 8))]: cells(() => random.pick(AWKWARD)),
      number: cells(() => (random.below(2001) - 1000) / 7 / 10 ** random.below(12)),
      when: cells(() => new Date(1e12 + random.below(1e9))),
    });
    for (const format of ["csv", "arff"]) {
      const bytes = Buffer.from(await gp.writeTable(table, format));
      assert.deepEqual(cellsOf(await gp.readTable(bytes)), cellsOf(table), format);
    }
  }
});

test("units go with their numbers", async () => {
  const table = await gp.readTable("income,cost,share\n125K,$3,5%\n-60K,$-4,-7%\n");
  const { columns } = await gp.readTable(await gp.writeTable(table, "csv"));
  assert.deepEqual(columns, table.columns);
});

const columns = cloudColumns({ rows: 50, columns: 3 });
const mixed = await gp.table({
  ...columns,
  f1: columns.f1.map((value, row) => (row % 9 === 0 ? NaN : value)),
  colour: Array.from(columns.label, (_, row) => ["red", "绿", null][row % 3]),
});

test("every model answers alike after a trip through JSON", async () => {
  for (const { id, tasks } of gp.algorithms) {
    for (const task of tasks.filter((each) => each !== "cluster")) {
      const model = await (task === "classify"
        ? gp.fitClassifier(id, mixed, { target: "label", scale: "standard", resample: "smote" })
        : gp.fitRegressor(id, mixed, { target: "f0", impute: "median" }));
      const loaded = await gp.readModel(JSON.stringify(model));
      assert.deepEqual(await loaded.predict(mixed), await model.predict(mixed), `${id} ${task}`);
    }
  }
});

test("a model's file keeps its bins and its threshold, however it is laid out", async () => {
  const binning = { method: "equal-width", count: 3 };
  const plain = await gp.fitClassifier("naive-bayes", mixed, { target: "label", binning });
  const model = await plain.deciding({ decide: 0.05, positiveClass: "1" });
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const loaded = await gp.readModel(Buffer.from(JSON.stringify(model, backwards, 2)));
  assert.deepEqual((await loaded.predict(mixed)).labels, (await model.predict(mixed)).labels);
  assert.notDeepEqual((await loaded.predict(mixed)).labels, (await plain.predict(mixed)).labels);
});

test("a file that is no model, or is cut, changed or newer, is refused", async () => {
  const text = JSON.stringify(await gp.fitClassifier("cart", mixed, { target: "label" }));
  for (const other of ["a,b\n1,2", "[]", null])
    await assertRefused(gp.readModel(other), "not-a-model");
  await assertRefused(gp.readModel(text.slice(0, -9)), "damaged-model");
  await assertRefused(
    gp.readModel(text.replace('"$integers":[1', '"$integers":[0')),
    "damaged-model",
  );
  await assertRefused(gp.readModel(text.replace('"version":1', '"version":2')), "newer-model");
  await assertRefused(gp.readTable(text), "model-as-table");
});

test("the models that version 1 saved still tell low rows from high ones", async () => {
  // Each learnt that rows near (1, 9) are "low" or 0, and those near (9, 1) are "high" or 10.
  const asked = await gp.table({ x: [1, 9], y: [9, 1], colour: ["red", "blue"] });
  for (const saved of readJson("tests/stored/models-1.json")) {
    const model = await gp.readModel(saved);
    const { labels, values } = await model.predict(asked);
    const isHigh = Array.from(labels ?? values, (each) =>
      labels ? model.classes[each] === "high" : each > 5,
    );
    assert.deepEqual(isHigh, [false, model.algorithm !== "majority"], model.algorithm);
  }
});
