import assert from "node:assert/strict";
import { test } from "node:test";

import { buildTable } from "../../wasm/src/data/build.js";
import { readCell } from "../../web/src/labs/table/typed-cells.js";
import { likelyTarget } from "../../web/src/labs/table/roles.js";
import { formatPercent, formatValue } from "../../web/src/texts/format.js";

const repeat = (values) => [...values, ...values, ...values, ...values];

test("the likely class is named so, or is categories at either end", () => {
  const targetOf = (columns) => likelyTarget(buildTable(columns));
  assert.equal(targetOf({ Class: repeat([1, 2]), c: repeat(["u", "v"]) }), "Class");
  assert.equal(targetOf({ c: repeat(["u", "v"]), sick: repeat([0, 1]) }), "sick");
  assert.equal(targetOf({ letter: repeat(["a", "b", "c"]), edge: repeat([1, 2, 3]) }), "letter");
  assert.equal(targetOf({ x: [1, 2, 1, 2, 4, 5, 4, 5], y: [1, 1, 2, 2, 3, 3, 4, 4] }), undefined);
});

test("a threshold is never rounded past a value", () => {
  const [column] = buildTable({ x: [1, 100.01, 100.02, 900] }).columns;
  const shown = (value) => formatValue(column, value, (name) => name);
  assert.deepEqual([50.505, 100.015, 100.02].map(shown), ["50.5", "100.015", "100.02"]);
});

test("a typed cell is read as people write it, or not at all", () => {
  const [plain, day] = buildTable({ x: [1], day: [new Date(0)] }).columns;
  const read = (text) => readCell({ ...plain, unit: "K" }, text);
  assert.deepEqual(["5,1", "1,200", "120k", "120 000", "12。5", "", "abc 5"].map(read), [
    5.1,
    1200,
    120,
    120_000,
    12.5,
    NaN,
    undefined,
  ]);
  assert.deepEqual(
    ["1958年6月1日", "1958-06", "1958-13-01"].map((text) => readCell(day, text)),
    [Date.UTC(1958, 5), Date.UTC(1958, 5), undefined],
  );
});

test("shares add up, and only certainty shows as 0 or 100 %", () => {
  const shown = [0.0545, 0.9455, 1e-9, 1 - 1e-9, 0, 1].map(formatPercent);
  assert.deepEqual(shown, ["5.4%", "94.6%", "<0.1%", ">99.9%", "0.0%", "100%"]);
});
