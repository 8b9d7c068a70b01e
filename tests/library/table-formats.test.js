import assert from "node:assert/strict";
import { test } from "node:test";

import { assertRefused, cellsOf, gp } from "../support/library.js";
import { seeded } from "../support/random.js";

const read = async (source, options) => cellsOf(await gp.readTable(source, options));

const ORANGE = [
  "grade\tsize\tzone\tnote\tkind",
  "d\tcontinuous\t3 2 1\tstring\tlow very\\ high",
  "class\t\t\tignore\t",
  "1\t1.5\t1\ta\tvery high",
  "0\t?\t3\tb\tlow",
].join("\n");
const LIBSVM = "# two rows\n+1 1:0.5 3:-2e1 # first\n-1 qid:4 2:7\n0\n";
const RECORDS = '[{"x": 1.125, "kind": "a"},\n{"kind": "b", "x": null},\n{"x": 3}]';

test("Orange's header gives kinds, the order of levels, and the class, which goes last", async () => {
  const table = await gp.readTable(ORANGE);
  assert.deepEqual(Object.entries(cellsOf(table)), [
    ["size", [1.5, null]],
    ["zone", ["1", "3"]],
    ["kind", ["very high", "low"]],
    ["grade", ["1", "0"]],
  ]);
  assert.deepEqual(table.columns[1].levels, ["3", "2", "1"]);
  assert.deepEqual(await read("a\tb\nc\td\n\t\n1\t2"), { a: [1], b: ["2"] });
  await assertRefused(read(`${ORANGE}\n1\t2`), "ragged-row", "Row 6");
});

test("rows of letters or phrases are no Orange header", async () => {
  assert.equal((await gp.readTable("cap\tstalk\nc\ts\nw\tm\nc\ts")).rowCount, 3);
  assert.equal((await gp.readTable("cap,stalk\nc,s\n\nx,y\nc,s", { header: true })).rowCount, 3);
  assert.equal((await gp.readTable("who\twhere\nAl Bo\tNew York\n\nCy\tRome")).rowCount, 2);
});

test("LIBSVM's omitted cells are 0", async () => {
  assert.deepEqual(await read(LIBSVM), {
    x1: [0.5, 0, 0],
    x2: [0, 7, 0],
    x3: [-20, 0, 0],
    label: [1, -1, 0],
  });
  assert.deepEqual(await read("2 0:1 1:4"), { x0: [1], x1: [4], label: [2] });
  await assertRefused(read("1 1:1 2:2\n1 2:1 2:3"), "libsvm-syntax", "line 2", "2:3");
  await assertRefused(read("1,2 1:1 2:2"), "libsvm-syntax", "1,2");
  await assertRefused(read("1 1:1 999999999:2"), "too-large", "columns");
  await assertRefused(read("1 1:1 19000:2\n".repeat(3000)), "too-large", "cells");
});

for (const [shape, text] of Object.entries({
  records: RECORDS,
  lines: RECORDS.slice(1, -1).replaceAll(",\n", "\n"),
  wrapped: `{"count": 3, "result": {"items": ${RECORDS}}}`,
  "typed, or from Python": `// mine\n${RECORDS.replace("null", "NaN").replace("}]", "},]")}`,
  rows: '[["x", "kind"], [1.125, "a"], [null, "b"], [3, null]]',
  columns: '{"x": [1.125, null, 3], "kind": ["a", "b", null]}',
  "pandas's columns": '{"x": {"0": 1.125, "1": null, "2": 3}, "kind": {"0": "a", "1": "b"}}',
  "pandas's split":
    '{"columns": ["x", "kind"], "index": [0, 1, 2], "data": [[1.125, "a"], [null, "b"], [3, null]]}',
})) {
  test(`reads JSON: ${shape}`, async () => {
    assert.deepEqual(await read(text), { x: [1.125, null, 3], kind: ["a", "b", null] });
  });
}

test("JSON's nested objects become columns, and its strings stay whole", async () => {
  assert.deepEqual(await read('[{"at": {"x": 1}, "tags": [1, 2], "url": "a://NaN,]"}]'), {
    "at.x": [1],
    tags: ["[1,2]"],
    url: ["a://NaN,]"],
  });
  await assertRefused(read('[{"a": 1}, {"a": '), "json-syntax");
  await assertRefused(read('{"a": 1}\n{"a": 2}\n{"a"}'), "json-syntax", "Line 3");
  await assertRefused(read('{"a": [{"x": 1}], "b": [{"x": 2}]}'), "json-not-table");
  await assertRefused(read('[{"a": 1}, {"a": 2}, {"a": "3..5"}]'), "bad-cell", "Row 3");
});

test("a damaged file gives a table or a clear error", async () => {
  const random = seeded(4);
  for (const sample of [ORANGE, LIBSVM, RECORDS, '{"columns": ["x"], "data": [[1], [2]]}']) {
    for (let round = 0; round < 250; round++) {
      const characters = [...sample];
      for (let edit = random.below(3); edit >= 0; edit--) {
        characters.splice(random.below(characters.length), random.below(4), random.pick(sample));
      }
      const text = characters.join("");
      await gp.readTable(text).then(
        (table) => assert.ok(table.columns.every(({ values }) => values.length === table.rowCount)),
        (error) => assert.notEqual(error.code, "internal", JSON.stringify(text)),
      );
    }
  }
});
