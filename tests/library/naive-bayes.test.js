import assert from "node:assert/strict";
import { test } from "node:test";

import { wordsOf } from "goldpan";

import { corpusFile, needsCorpus } from "../support/corpus.js";
import {
  assertClose,
  assertRefused,
  builtInTable,
  codesOf,
  detailsOf,
  gp,
  rightCount,
} from "../support/library.js";

const loan = await builtInTable("loan");

/** Prior times likelihood for (no, married, 120), in the order no, yes. */
async function loanScores(params) {
  const model = await gp.fitClassifier("naive-bayes", loan, { target: "defaulted", params });
  const query = { "home owner": ["no"], "marital status": ["married"], income: [120] };
  const asked = await model.predict(await gp.table(query), { trace: true });
  return { model, scores: detailsOf(asked, "additive.terms")[0].scores.map(Math.exp) };
}

test("the loan example, unsmoothed", async () => {
  const { model, scores } = await loanScores({ smoothing: "none" });
  const { means, variances } = model.structure.likelihoods[2];
  assertClose([...means, ...variances], [110, 90, 2975, 25], 1e-9);
  assertClose(scores[0], 0.001644, 5e-7);
  assert.equal(scores[1], 0);
});

test("the loan example, with the m-estimate", async () => {
  const book = await loanScores({ smoothing: "m-estimate", m: 3, p: [2 / 3, 1 / 3] });
  assertClose([book.scores[0] / 0.001812, book.scores[1] / 4.05e-11], [1, 1], 1e-3);
  assert.deepEqual(codesOf(book.model.notes), ["m-estimate-sums"]);
  const even = await loanScores({ smoothing: "m-estimate", m: 3 });
  assertClose([even.scores[0] / 0.001385, even.scores[1] / 4.56e-11], [1, 1], 1e-3);
  await assertRefused(loanScores({ smoothing: "m-estimate", p: [0.1, 0.2, 0.3] }), "wrong-length");
});

test("bins and Laplace's correction, by hand", async () => {
  const table = await gp.table({ x: [0, 1, 5, 6, 10], y: ["a", "a", "a", "b", "b"] });
  const params = { numbers: "binned", nBins: 2 };
  const model = await gp.fitClassifier("naive-bayes", table, { target: "y", params });
  // Up to 5, a has (3 + 1) / 5 and b has (0 + 1) / 4.
  const [a, b] = [0.6 * 0.8, 0.4 * 0.25];
  const { probabilities } = await model.predict(await gp.table({ x: [5, null] }));
  assertClose(probabilities, [a / (a + b), b / (a + b), 0.6, 0.4], 1e-12);
});

test("Gaussian naive Bayes gets 6 of iris wrong", async () => {
  const iris = await builtInTable("iris");
  const model = await gp.fitClassifier("naive-bayes", iris, { target: "species" });
  assert.equal(await rightCount(model, iris, "species"), 144);
});

test("a class with one value has a finite density", async () => {
  const table = await gp.table({ x: [5, 5, 5, 4, 6, 8], y: [..."aaabbb"] });
  const model = await gp.fitClassifier("naive-bayes", table, { target: "y" });
  const { labels, probabilities } = await model.predict(await gp.table({ x: [5, 7] }));
  assert.deepEqual([...labels], [0, 1]);
  assert.ok(probabilities.every(Number.isFinite));
});

test("two thousand factors do not underflow", async () => {
  const columnsWith = (cellsOf) =>
    Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`f${i}`, cellsOf(i)]));
  const table = await gp.table({ ...columnsWith(() => ["u", "v"]), y: ["a", "b"] });
  const model = await gp.fitClassifier("naive-bayes", table, { target: "y" });
  // The factors 2/3 and 1/3 cancel in pairs, but for one.
  const query = await gp.table(columnsWith((i) => [i % 2 ? "v" : "u"]));
  assertClose((await model.predict(query)).probabilities, [2 / 3, 1 / 3], 1e-9);
});

test("text becomes words, in English and Chinese", async () => {
  assert.deepEqual(wordsOf("Free, FREE 手机!今天考试"), ["free", "free", "手机", "今天", "考试"]);
  const messages = await builtInTable("messages");
  const query = await gp.table({ message: ["free prize", "明天下课吃饭", "免费领取"] });
  for (const algorithm of ["multinomial-nb", "bernoulli-nb", "complement-nb"]) {
    const model = await gp.fitClassifier(algorithm, messages, { target: "class" });
    const { labels } = await model.predict(query);
    assert.deepEqual(
      Array.from(labels, (label) => model.classes[label]),
      ["spam", "normal", "spam"],
    );
  }
});

test("words tell which unseen Reuters stories are about corn", needsCorpus, async () => {
  const table = await gp.readTable(corpusFile("tables/ReutersCorn-test.arff"));
  const { name: target, values: truth } = table.columns.at(-1);
  const rowWeights = truth.map((_, row) => row % 2);
  const model = await gp.fitClassifier("multinomial-nb", table, { target, rowWeights });
  const { labels } = await model.predict(table);
  const recallOf = (label) => {
    const rows = [...truth.keys()].filter((row) => row % 2 === 0 && truth[row] === label);
    return rows.filter((row) => labels[row] === label).length / rows.length;
  };
  assert.ok(recallOf(0) > 0.9 && recallOf(1) > 0.5, `${recallOf(0)}, ${recallOf(1)}`);
});

test("the Bayes error of two normal classes", async () => {
  const classes = [12, 15].map((mean) => ({ mean, deviation: 2 }));
  const best = await gp.bayesError(classes);
  assertClose([best.threshold, best.error, best.bayesError], [13.5, 0.2266, 0.2266], 5e-5);
  // Half of the first class lies above 12, and Φ(−1.5) of the second below it.
  assertClose((await gp.bayesError(classes, { threshold: 12 })).tails, [0.25, 0.0668 / 2], 5e-5);
  await assertRefused(gp.bayesError([{ mean: 0, deviation: 0 }, classes[0]]), "bad-option");
});

test("with unequal deviations, the Bayes error is the area under the lower curve", async () => {
  const classes = [
    { mean: 0, deviation: 1, prior: 0.7 },
    { mean: 1, deviation: 3, prior: 0.3 },
  ];
  const height = ({ mean, deviation, prior }, x) =>
    (prior * Math.exp(-(((x - mean) / deviation) ** 2) / 2)) / deviation / Math.sqrt(2 * Math.PI);
  let area = 0;
  for (let x = -20; x < 20; x += 0.001)
    area += 0.001 * Math.min(...classes.map((c) => height(c, x)));
  assertClose((await gp.bayesError(classes)).bayesError, area, 1e-6);
});
