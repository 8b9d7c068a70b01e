import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

test("C4.5's step has the gain ratio's arithmetic, and each other candidate's on a click", async (t) => {
  const lab = await open(t, browser, `${site}#data=customers&algorithm=c45&step=2`);
  await lab.shows("Gain = 0.940 − 5/14 × 0.971 − 4/14 × 0.000 − 5/14 × 0.971 = 0.247");
  await lab.shows("Gain ratio = 0.247 / 1.577 = 0.156");
  await lab.press("student");
  await lab.shows("Gain = 0.940 − 7/14 × 0.985 − 7/14 × 0.592 = 0.152");
});

test("pruning is a switch, and its steps have both errors", async (t) => {
  const lab = await open(t, browser, `${site}#data=customers&algorithm=c45`);
  await lab.choose("Pruning", "error-based");
  await lab.press("Previous step");
  await lab.shows("Keep the split on age");
  // U is 0.4468 for 5 of 14; a pure leaf's is 1 - 0.25^(1/N): 0.370 for 3 rows, 0.5 for 2 and 0.293 for 4.
  await lab.shows("As a leaf: N × U = 14 × 0.447 = 6.255");
  await lab.shows("As a subtree: 2.11 + 1.172 + 2.11 = 5.392");
});

test("a row that lacks a value is shown going down every branch", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=id3`);
  await lab.drop("gaps.csv", "x,side,y\n5,L,a\n5,L,a\n5,R,b\n5,R,b\n5,?,a\n5,?,b\n");
  await lab.press("First step");
  await lab.press("Next step");
  await lab.shows("Gain = 4/6 × (1.000 − 2/4 × 0.000 − 2/4 × 0.000) = 0.667");
  await lab.shows("Rows of weight 2 lack this value");
});

test("the pruning slider cuts the tree in the plot back", async (t) => {
  const lab = await open(t, browser, `${site}#data=moons&noise=0.7&algorithm=cart`);
  await lab.press("Pruning");
  await lab.shows(/Training 0%/);
  const slider = lab.panel.getByRole("slider");
  await slider.fill(await slider.getAttribute("max"));
  await lab.shows("1 leaf in the plot");
  await lab.page.waitForURL(/ccpAlpha=0.5/);
  assert.equal(await lab.classAt(0.2, 0.2), await lab.classAt(0.9, 0.8));
});

test("a tree shows as rules, as a curve over thresholds, and as importances", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=cart`);
  await lab.press("Rules");
  await lab.shows(/marital status = married\s*→\s*no/, lab.panel);
  await lab.press("Cuts");
  await lab.shows("income 97.5");
  await lab.shows("Gini after the cut 0.300");
  await lab.press("Importance");
  // The first split takes 0.12 of the root's 0.42.
  assert.match(await lab.panel.innerText(), /marital status\s+28.6%/);
});

test("a tree of thousands of nodes starts folded, and opens by key or all at once", async (t) => {
  const lab = await open(t, browser, `${site}#data=xor&size=12000&noise=1&algorithm=cart`);
  const picture = () => lab.figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const folded = await picture();
  await lab.press("Unfold all");
  assert.notEqual(await picture(), folded);
  await lab.press("Fold");
  assert.equal(await picture(), folded);
  await lab.figure.focus();
  for (let level = 0; level < 60; level++) await lab.page.keyboard.press("ArrowDown");
  await lab.shows(/^Predicts/);
});
