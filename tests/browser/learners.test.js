import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { corpusFile, needsCorpus } from "../support/corpus.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

test("the loan example's product, for a typed query and the book's m-estimate", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=naive-bayes&smoothing=none`);
  await lab.choose("marital status", "married");
  await lab.type("income", "120");
  await lab.shows("no: 7/10 × 4/7 × 4/7 × 0.007192 = 0.001644");
  await lab.choose("Smoothing", "m-estimate");
  await lab.type("Guess, p", "2/3, 1/3");
  await lab.shows(/× 1\/6 × 1.215e−9 =\s4.05\d?e−11/);
  const other = await open(t, browser, await lab.sharedLink());
  assert.equal(await other.panel.innerText(), await lab.panel.innerText());
  await lab.choose("Data", "iris");
  assert.equal(await lab.frame.getByRole("alert").count(), 0);
});

test("a learnt network shows its product, its tables and its search", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=loan&features=all&algorithm=bayes-net&search=naive&alpha=0&nBins=2`,
  );
  await lab.press("home owner");
  await lab.shows("= 4 / 7 = 0.571");
  await lab.press("Query");
  await lab.choose("marital status", "single");
  await lab.type("income", "90");
  await lab.shows(/no: 7\/10 × 4\/7 × 2\/7 × 6\/7 =\s0.09796/);
  await lab.choose("Search", "tan");
  await lab.press("First step");
  const arcs = lab.panel.locator(".learnt g");
  assert.equal(await arcs.count(), 3);
  await lab.press("Next step");
  await lab.shows("Add home owner →");
  assert.equal(await arcs.count(), 4);
});

test("dragging the threshold off the crossing raises the error", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=naive-bayes&normals=12,15,2,2,0.5`);
  await lab.shows("Error = 0.1133 + 0.1133 = 0.2266");
  const chart = lab.panel.getByRole("application");
  await lab.drag(await lab.spot(0.55, 0.4, chart), await lab.spot(0.8, 0.4, chart));
  assert.ok(Number(/Error = .* = (.*)/.exec(await lab.panel.innerText())[1]) > 0.3);
  await lab.type("Threshold", "12");
  await lab.shows("Error = 0.25 + 0.0334 = 0.2834");
});

test("Reuters stories become words, and a typed text is classified", needsCorpus, async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=multinomial-nb`);
  await lab.drop("corn.arff", corpusFile("tables/ReutersCorn-test.arff"));
  await lab.type("Text", "Corn and maize tonnes: the corn crop");
  await lab.shows("Predicts 1");
  await lab.shows("corn × 2");
});

test("a search tree tells what it skipped, and a pick on the error curve sets k", async (t) => {
  const lab = await open(t, browser, `${site}#data=moons&algorithm=knn&search=ball_tree&step=1`);
  const measured = Number(/Rows measured: (\d+)/.exec(await lab.panel.innerText())[1]);
  assert.ok(measured >= 5 && measured < 300);
  await lab.press("Model", "tab");
  await lab.press("Error by k");
  await lab.panel.getByRole("slider").fill("0");
  await lab.settled();
  assert.match(await lab.frame.locator(".score").innerText(), /100%/);
  await lab.page.waitForURL(/nNeighbors=1&/);
});

test("w and b follow from the multipliers of three points", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=three-points&algorithm=svm&kernel=linear&margin=hard`,
  );
  await lab.shows("0.25 × (3, 3) − 0.25 × (1, 1) = (0.5, 0.5)");
  await lab.shows("= 1 − 3 = −2");
  await lab.shows("2 / 0.7071 = 2.828");
  await lab.press("First step");
  await lab.shows("Δ = 2 / 8 = 0.25");
});

test("the circle is the line u + v = −0.46", async (t) => {
  const lab = await open(t, browser, `${site}#data=circle&algorithm=svm&view=mapped`);
  const [, slope, level] = /u\s\+\s([\d.]+)\sv = −([\d.]+)/.exec(await lab.panel.innerText());
  assert.ok(Math.abs(slope - 1) < 0.05 && Math.abs(level - 0.46) < 0.015, `${slope}, ${level}`);
});

test("the plot shows a perceptron as it stood after each update", async (t) => {
  const lab = await open(t, browser, `${site}#data=three-points&algorithm=perceptron&step=1`);
  await lab.shows("(0, 0, 0) + 1 × (3, 3, 1) = (3, 3, 1)");
  assert.equal(await lab.classAt(0.25, 0.75), 1);
  await lab.press("Result");
  assert.equal(await lab.classAt(0.25, 0.75), 0);
});

test("a network plays and pauses by epoch, and a neuron fills the plot", async (t) => {
  const lab = await open(t, browser, `${site}#data=circles&algorithm=mlp&hiddenLayerSizes=3`);
  assert.equal(await lab.classAt(0.53, 0.47), 1);
  await lab.panel.getByRole("button", { name: "h2" }).hover();
  await lab.shows("One neuron's output");
  await lab.frame.getByRole("button", { name: "Play" }).click();
  await lab.shows(/Epoch \d+: the loss/);
  await lab.press("Pause");
  await lab.press("First step");
  await lab.shows("Before training");
  await lab.frame.locator(".score").filter({ hasNotText: "100%" }).waitFor();
});
