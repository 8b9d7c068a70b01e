import assert from "node:assert/strict";
import { test } from "node:test";

import { buildTable } from "../../wasm/src/data/build.js";
import { describeAll, narrowed, rowsUnder } from "../../web/src/labs/predict/conditions.js";
import { parseRules } from "../../web/src/labs/predict/rules/parse.js";

const table = buildTable({
  income: [10, 20, 30, null],
  "income and tax": [1, 2, 3, 4],
  if: ["no", "no, thanks", "none", "no"],
  day: ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"].map((day) => new Date(day)),
  buys: ["+1", "−1", "+1", "−1"],
});
const scene = { table, classes: table.columns.at(-1) };
const asIs = (name) => name;
const inChinese = (name) => ({ income: "收入", buys: "购买" })[name] ?? name;

function read(text) {
  const [{ rule, mistake }] = parseRules(text, scene, [asIs, inChinese]);
  return mistake?.en ?? `${rowsUnder(scene, rule.conditions).join("")} → ${rule.label}`;
}

test("a rule reads the same however it is spelt", () => {
  for (const text of [
    "if income > 10 and income <= 30 then -1",
    "IF (Income>10) AND (income=<30) THEN buys = −1.",
    "10 < income ≤ 30 → -1",
    "income >= 1.5e1 && income != 10 => -1",
    "R1: 收入大于10 且 收入不大于30 且 收入小于1,000 则 -1",
    "若 收入＞１０，且 收入≤30，则 购买为－1。",
  ]) {
    assert.equal(read(text), "12 → 1", text);
  }
});

test("names may hold spaces, signs and the rule's own words", () => {
  assert.equal(read("income and tax > 3 then +1"), "3 → 0");
  assert.equal(read("if = no, thanks then +1"), "1 → 0");
  assert.equal(read("if in {no, none} then +1"), "023 → 0");
  assert.equal(read("if is not no, day < 2027-01-03 then +1"), "1 → 0");
});

test("a condition may let a missing cell pass", () => {
  assert.equal(read("income > 20 | ? then +1"), "23 → 0");
});

test("a mistake is pointed at, with what could stand there", () => {
  assert.match(read("age > 3 then +1"), /At “age > 3 then \+1”, expected a column \(income, /);
  assert.match(read("income > much then +1"), /expected a number/);
  assert.match(read("income > 3"), /Next comes “and” or “then”/);
  assert.match(read("if < no then +1"), /= or != before a category/);
  assert.match(read("income > 3 then maybe"), /a class \(\+1, −1\)/);
  assert.match(read("if in {no"), /one of its values/);
});

test("a path's conditions on one column join", () => {
  const [income, , word] = table.columns;
  const path = [
    { column: income, relation: "<=", values: [25] },
    { column: word, relation: "!=", values: [0] },
    { column: income, relation: "<=", values: [15] },
    { column: word, relation: "!=", values: [1] },
  ];
  assert.equal(describeAll(path.reduce(narrowed, []), asIs), "income ≤ 15 ∧ if = none");
});
