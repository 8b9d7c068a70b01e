import assert from "node:assert/strict";
import { test } from "node:test";

import { assertRefused, cellsOf, gp } from "../support/library.js";

const HEAD = `% A remark
@RELATION demo
@attribute 'a b' NUMERIC
@attribute level { lo, 'a, 5%', hi }
@attribute note string
@data
`;

test("quoted levels, strings, missing cells and sparse rows", async () => {
  const table = await gp.readTable(
    `${HEAD}1.5, 'a, 5%', 'it\\'s\\nso'\n?,hi,? % why\n{0 7, 2 x}\n`,
  );
  assert.deepEqual(cellsOf(table), {
    "a b": [1.5, null, 7],
    level: ["a, 5%", "hi", "lo"],
    note: ["it's\nso", null, "x"],
  });
});

test("a cell that does not fit is named, with its line", async () => {
  await assertRefused(gp.readTable(`${HEAD}1,mid,x\n`), "arff-cell", "7", "level", "mid");
  await assertRefused(gp.readTable(`${HEAD}one,lo,x\n`), "arff-cell", "a b", "one");
});

test("a column's declared kind can be overruled", async () => {
  const text = "@relation r\n@attribute a numeric\n@attribute b {7,x}\n@data\n1,7\n2,x\n";
  const table = await gp.readTable(text, { nominal: ["a"], numeric: ["b"] });
  assert.deepEqual(cellsOf(table), { a: ["1", "2"], b: [7, null] });
});

test("a date's pattern settles the order of day and month", async () => {
  const dayOf = async (pattern) =>
    cellsOf(await gp.readTable(`@relation r\n@attribute d date "${pattern}"\n@data\n01/02/2024\n`))
      .d;
  assert.deepEqual(await dayOf("dd/MM/yyyy"), [Date.UTC(2024, 1, 1)]);
  assert.deepEqual(await dayOf("MM/dd/yyyy"), [Date.UTC(2024, 0, 2)]);
});

test("row weights are refused, and not read as cells", async () => {
  await assertRefused(gp.readTable(`${HEAD}1, lo, a, {5}\n`), "unsupported-format", "weighted");
});
