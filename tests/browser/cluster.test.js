import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const clusterCount = (lab) => lab.frame.getByRole("spinbutton", { name: "Clusters" }).inputValue();

test("the cut moves by pointer and by keyboard, and a drag undoes as one", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=eight-points&algorithm=agnes&linkage=single&nClusters=1`,
  );
  // One cluster's cut is just above the root; below the lowest merge every row is alone.
  await lab.drag(await lab.spot(0.5, 0.085, lab.figure), await lab.spot(0.5, 0.9, lab.figure));
  assert.equal(await clusterCount(lab), "8");
  await lab.press("Undo");
  await lab.figure.focus();
  await lab.page.keyboard.press("ArrowDown");
  await lab.settled();
  assert.equal(await clusterCount(lab), "2");
});

test("the dendrogram zooms, and comes back", async (t) => {
  const lab = await open(t, browser, `${site}#lab=cluster`);
  const picture = () => lab.figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await lab.panel.getByRole("button", { name: "Zoom in" }).click();
  assert.notEqual(await picture(), whole);
  await lab.panel.getByRole("button", { name: "Show all" }).click();
  assert.equal(await picture(), whole);
});

test("AGNES's steps mark the least entry of the distance matrix", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=eight-points&algorithm=agnes&linkage=single&step=2`,
  );
  await lab.shows("Merge 1 and 2");
  assert.equal(await lab.panel.locator("td.marked").innerText(), "1");
  await lab.press("Next step");
  // Rows 4 and 5 are √3.25 apart, and so are rows 7 and 8.
  await lab.shows("Merge 4 and 5");
  await lab.shows("= 1.803");
  await lab.shows("Another pair is as near");
});

test("k-means assigns and updates from given centres", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=eight-points&algorithm=k-means&init=1,1;5,7;8,2&step=2`,
  );
  await lab.shows("Round 1: assign the rows");
  // 1 + 4.25, 3.25 + 6.25, and 3.25.
  await lab.shows("SSE = Σ ‖x − c‖² = 18");
  await lab.press("Next step");
  const lines = await lab.panel.locator("tbody tr").allInnerTexts();
  assert.deepEqual(
    lines.map((line) => line.split(/\s+/).join(" ")),
    ["1 3 1.5 1.667", "2 3 5.5 6.5", "3 2 8.5 2.75"],
  );
});

test("long work shows progress and can be cancelled", async (t) => {
  const lab = await open(t, browser, `${site}#lab=cluster`);
  await lab.page.goto(`${site}#data=xor&size=100000&algorithm=k-means&nClusters=200&nInit=1000`);
  await lab.frame.getByRole("progressbar").waitFor();
  await lab.press("Cancel");
  await lab.shows("Cancelled.");
  await lab.press("Undo");
  await lab.shows("Drag the dashed line");
});
