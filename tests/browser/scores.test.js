import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const countIn = async (lab, actual, predicted) =>
  Number(
    await lab.panel.getByRole("button", { name: `${actual} taken for ${predicted}:` }).innerText(),
  );
const topLayer = (lab) =>
  lab.plot
    .locator("canvas")
    .last()
    .evaluate((canvas) => canvas.toDataURL());

test("the Scores tab tests on unseen rows, lights a cell's rows and opens a formula", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=majority`);
  await lab.press("Scores", "tab");
  await lab.choose("Test by", "Leave one out");
  // Seven of the ten do not default, and stay the majority without any one row.
  await lab.shows("Test accuracy 70.0% (95 % interval 39.7% – 89.2%)");
  assert.equal(await countIn(lab, "yes", "no"), 3);
  const unlit = await topLayer(lab);
  await lab.panel.getByRole("button", { name: "yes taken for no" }).hover();
  await lab.settled();
  assert.notEqual(await topLayer(lab), unlit);
  await lab.press("Precision");
  await lab.shows(/= TP \/ \(TP \+ FP\)\s*= 0 \/ \(0 \+ 0\)\s*= undefined/);

  await lab.press("Folds");
  await lab.choose("Test by", "Cross-validation");
  await lab.type("Or each row's fold", "1 1 1 1 1 2 2 2 2 2");
  const again = await open(t, browser, await lab.sharedLink());
  await again.shows("6, 7, 8, 9, 10", again.panel);
});

test("dragging on a curve moves the matrix and the regions together", async (t) => {
  const lab = await open(t, browser, `${site}#data=rare&algorithm=logistic-regression&view=curves`);
  assert.equal(await lab.classAt(0.5, 0.45), 0);
  const curve = lab.panel.getByRole("img", { name: "ROC curve" });
  await lab.drag(await lab.spot(0.2, 0.5, curve), await lab.spot(0.8, 0.05, curve));
  assert.deepEqual([await countIn(lab, "B", "B"), await lab.classAt(0.5, 0.45)], [15, 1]);
  assert.ok((await countIn(lab, "A", "B")) > 150);
  await lab.press("Undo");
  assert.equal(await lab.classAt(0.5, 0.45), 0);
});

test("costs change the decisions, and resampling says what it did", async (t) => {
  const lab = await open(t, browser, `${site}#data=rare&algorithm=majority&view=imbalance`);
  await lab.type("B taken for A", "100");
  await lab.shows("Total cost = 100 × 15 = 1500");
  await lab.choose("Predict", "least-cost");
  await lab.shows("Total cost = 1 × 285 = 285");
  assert.equal(await lab.classAt(0.2, 0.8), 1);
  await lab.choose("Resample the training rows", "hybrid");
  await lab.shows("Faded points were dropped. Hollow points were invented.");
});

test("a typed matrix and typed scores need no model", async (t) => {
  const lab = await open(t, browser, `${site}#view=by-hand`);
  await lab.type("+ taken for +", "30");
  await lab.press("Recall (sensitivity)");
  await lab.shows(/= 30 \/ \(30 \+ 10\)\s*= 0.750/);
  await lab.choose("Type", "Scores and labels");
  await lab.panel.getByRole("textbox").fill("0.9 +\n0.5 +\n0.5 -\n0.1 -");
  await lab.shows("AUC 0.875");
  await lab.panel.getByRole("slider", { name: "Step of the curve" }).fill("1");
  await lab.shows("so the curve goes diagonally");
});

test("a separate test file is scored, and outlasts a reload", async (t) => {
  const lab = await open(t, browser, `${site}#view=measures&method=test-table`);
  const buffer = Buffer.from(
    "petal width,petal length,species\n0.2,1.4,setosa\n2.3,6,virginica\n0.2,1.3,virginica",
  );
  await lab.drop("new.csv", buffer);
  await lab.shows("Test accuracy 66.7%", lab.panel);
  await lab.page.waitForURL(/test\.data=own/);
  await lab.page.reload();
  await lab.shows("Test accuracy 66.7%", lab.panel);
});

test("each study of the Tuning view ends in a result, and a winner can be adopted", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=moons&size=100&noise=0.8&algorithm=knn&nNeighbors=1&view=tuning`,
  );
  const adopt = lab.panel.getByRole("button", { name: /^Use the best/ });
  const best = (await adopt.innerText()).split(": ")[1];
  await adopt.click();
  assert.notEqual(best, "1");
  assert.equal(
    await lab.frame.locator(".setup .field.number input[type=number]").nth(2).inputValue(),
    best,
  );
  for (const [study, text] of [
    ["grid", "on 30 rows that played no part"],
    ["learning", "Training rows 90"],
    ["bias-variance", "Twelve models"],
    ["damage", "Cells hit 70%"],
  ]) {
    await lab.choose("Show", study);
    await lab.shows(text);
  }
});

test("Compare ranks the models beside the baseline, sorts, tests, and takes a new one", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#lab=compare&models=cart,knn,c45&1.maxDepth=1&3.maxDepth=0&data=penguins`,
  );
  const names = () => lab.frame.locator(".standings tbody th").allInnerTexts();
  const ranked = ["2. k nearest neighbours", "1. CART decision tree", "Baseline: majority"];
  assert.deepEqual((await names()).slice(0, 3), ranked);
  await lab.shows("maxDepth", lab.frame.locator(".failure"));
  await lab.press("Accuracy ↓");
  assert.deepEqual((await names()).slice(0, 3), ranked.toReversed());
  await lab.press("Scores", "tab");
  await lab.shows("It is worse than k nearest neighbours by more than chance");
  await lab.press("Model", "tab");
  await lab.press("Add a model");
  await lab.choose("Algorithm", "naive-bayes");
  const again = await open(t, browser, await lab.sharedLink());
  await again.shows("4. Naive Bayes", again.frame.locator(".standings"));
  await again.press("Curves", "tab");
  assert.equal(
    await again.panel.getByRole("img", { name: "ROC curve" }).locator("circle").count(),
    3,
  );
});

test("Compare's baseline stays the majority, and a column that repeats the class is left out, or named", async (t) => {
  const lab = await open(t, browser, `${site}#lab=compare&models=cart&resample=smote&decide=0.01`);
  const rows = Array.from({ length: 60 }, (_, row) => [
    (row * 7) % 11,
    (row * 5) % 13,
    row < 6 ? "y,fraud" : "n,ok",
  ]);
  await lab.drop("claims.csv", ["a,b,flagged,class", ...rows].join("\n"));
  const lineOf = (name) => lab.frame.locator(".standings tr", { hasText: name });
  await lab.shows("90.0%", lineOf("Baseline"));
  await lab.shows("could simply read the class there: “flagged”");
  assert.doesNotMatch(await lineOf("CART").innerText(), /100%/);
  await lab.frame.getByText("Choose the features").click();
  await lab.press("flagged", "checkbox");
  assert.match(await lineOf("CART").innerText(), /100%/);
  await lab.shows("The class is repeated in “flagged”");
  await lab.press("Leave it out");
  assert.doesNotMatch(await lineOf("CART").innerText(), /100%/);
});
