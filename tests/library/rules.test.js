import assert from "node:assert/strict";
import { test } from "node:test";

import { assertClose, assertRefused, builtInTable, detailsOf, gp } from "../support/library.js";

const loan = await builtInTable("loan");

function written({ features, classes }, { conditions, label }) {
  const parts = conditions.map(({ feature, value }) => features[feature].levels[value]);
  return `${parts.join(" & ")}: ${classes[label]}`;
}

test("1R on the customers errs on 4 of 14, by age", async () => {
  const options = { target: "buys computer", trace: true };
  const model = await gp.fitClassifier("one-r", await builtInTable("customers"), options);
  assert.deepEqual([...detailsOf(model, "one-r.choose")[0].errors], [4, 5, 4, 5]);
  assert.deepEqual(
    model.structure.rules.map((rule) => written(model, rule)),
    ["youth: no", "middle: yes", "senior: yes"],
  );
});

// Cendrowska's own example, as Witten and Frank work it: 4/12, then 4/6, then 3/3.
test("covering by accuracy finds PRISM's rules for hard lenses", async () => {
  const options = { target: "lenses", params: { measure: "accuracy" }, trace: true };
  const model = await gp.fitClassifier(
    "sequential-covering",
    await builtInTable("lenses"),
    options,
  );
  assert.deepEqual(
    detailsOf(model, "rules.grow")
      .slice(0, 3)
      .map(({ scores }) => scores[0]),
    [4 / 12, 4 / 6, 1],
  );
  const [first, second] = model.structure.rules;
  assert.equal(written(model, first), "yes & normal & myope: hard");
  assert.deepEqual([model.classes[second.label], second.negatives], ["hard", 0]);
});

test("rules that vote weigh in by their accuracy", async () => {
  // a = u covers 3 p and 1 q; b = v covers 1 p and 4 q.
  const table = await gp.table({ a: [..."uuuuxyz"], b: [..."xyvvvvv"], y: [..."pppqqqq"] });
  const params = { ordering: "voting", maxConditions: 1 };
  const model = await gp.fitClassifier("sequential-covering", table, { target: "y", params });
  const { probabilities } = await model.predict(await gp.table({ a: ["u"], b: ["v"] }));
  assertClose(probabilities, [0.75 / 1.55, 0.8 / 1.55], 1e-12);
});

const status = (relation, value) => ({ column: "marital status", relation, value });
const income = (relation, value) => ({ column: "income", relation, value });
const judge = (...rules) => gp.judgeRules(rules, loan, { target: "defaulted" });

test("the textbook's rule on single people has a coverage of 40 % and an accuracy of 50 %", async () => {
  const { positives, negatives, total, uncovered } = await judge({
    conditions: [status("=", "single")],
    class: "no",
  });
  assert.deepEqual([positives[0], negatives[0], total, uncovered], [2, 2, 10, 6]);
});

test("exclusive and exhaustive are about every row that there could be", async () => {
  const logicOf = async (...conditions) => {
    const { exclusive, exhaustive } = await judge(
      ...conditions.map((each) => ({ conditions: [each], class: "no" })),
    );
    return [exclusive, exhaustive];
  };
  // No row has an income of 80.
  assert.deepEqual(await logicOf(income("<", 80), income(">=", 80)), [true, true]);
  assert.deepEqual(await logicOf(income("<", 80), income(">", 80)), [true, false]);
  assert.deepEqual(await logicOf(income("<=", 80), income(">=", 80)), [false, true]);
});

test("a rule's mistakes say what is allowed", async () => {
  const judgeOne = (condition, name = "no") => judge({ conditions: [condition], class: name });
  await assertRefused(judgeOne(status("=", "widowed")), "unknown-level", "widowed", "married");
  await assertRefused(judgeOne(status("<", "single")), "bad-option", "!=");
  await assertRefused(judgeOne(income("<", "80")), "bad-option", "number");
  await assertRefused(judgeOne(income("<", 80), "maybe"), "unknown-level", "maybe");
  await assertRefused(judge({ class: "no" }), "bad-option", "rules");
});
