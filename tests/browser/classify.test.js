import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

test("it opens on a tree whose paths follow the pointer", async (t) => {
  const lab = await open(t, browser, site);
  // A tree of depth 3 on the petals gets 146 of 150.
  await lab.shows("97.3%");
  await lab.page.mouse.move(...(await lab.spot(0.2, 0.3)));
  await lab.shows("Predicts setosa");
  await lab.shows("If petal length ≤ 2.45");
  await lab.figure.focus();
  await lab.page.keyboard.press("ArrowRight");
  await lab.shows("If petal length > 2.45");
});

test("kNN lists the neighbours of the asked spot", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=eight-points&algorithm=knn&nNeighbors=3&ask=5,5.5`,
  );
  await lab.shows("The neighbours vote for B");
  const lines = await lab.panel.locator("table").last().locator("tbody tr").allInnerTexts();
  // From (5, 5.5) to (5, 4.5), (5, 7) and (6.5, 8).
  assert.deepEqual(
    lines.map((line) => line.split(/\s+/).join(" ")),
    ["6 B 1 1", "4 B 1.5 1", "5 B 2.915 1"],
  );
});

test("painting, dragging and erasing change the regions, and each can be undone", async (t) => {
  const lab = await open(t, browser, `${site}#data=eight-points&algorithm=knn&nNeighbors=1`);
  const [corner, other] = [
    [0.2, 0.1],
    [0.9, 0.1],
  ];
  const classes = async () => [await lab.classAt(...corner), await lab.classAt(...other)];
  assert.deepEqual(await classes(), [1, 1]);

  await lab.press("C");
  await lab.page.mouse.click(...(await lab.spot(...corner)));
  await lab.settled();
  assert.deepEqual(await classes(), [2, 1]);
  await lab.press("Move");
  await lab.drag(await lab.spot(...corner), await lab.spot(...other));
  assert.deepEqual(await classes(), [1, 2]);
  await lab.press("Erase");
  await lab.page.mouse.click(...(await lab.spot(...other)));
  await lab.settled();
  assert.deepEqual(await classes(), [1, 1]);

  for (const expected of [
    [1, 2],
    [2, 1],
    [1, 1],
  ]) {
    await lab.press("Undo");
    assert.deepEqual(await classes(), expected);
  }
  await lab.page.keyboard.press("Control+Shift+Z");
  await lab.settled();
  assert.equal(await lab.rowCount(), 9);
});

test("the keyboard and a finger can paint too", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
  const lab = await open(t, browser, `${site}#data=eight-points`, phone);
  await lab.press("Paint");
  await lab.page.touchscreen.tap(...(await lab.spot(0.3, 0.2)));
  await lab.plot.focus();
  await lab.page.keyboard.press("ArrowUp");
  await lab.page.keyboard.press("Enter");
  assert.equal(await lab.rowCount(), 10);
});

test("CART's steps show the Gini arithmetic, forwards and back", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=cart`);
  await lab.press("First step");
  await lab.press("Next step");
  await lab.shows("Split on marital status = married");
  await lab.shows("Gain = 0.420 − 4/10 × 0.000 − 6/10 × 0.500 = 0.120");
  await lab.shows("The best are tied");
  await lab.press("Previous step");
  await lab.shows("Gini = 1 − (7/10)² − (3/10)² = 0.420");
  await lab.press("Play");
  await lab.shows("Step 2 of");
});

test("choosing axes and features refits, and the picture says which it is", async (t) => {
  const lab = await open(t, browser, site);
  await lab.choose("x", "sepal length");
  await lab.choose("y", "sepal width");
  await lab.page.mouse.move(...(await lab.spot(0.15, 0.2)));
  await lab.shows(/If sepal length ≤ 5.\d+, and sepal width > 2.8/);
  await lab.choose("Learn from", "all");
  await lab.shows("A slice through a model of 4 features");
});

test("a bad parameter is explained, and its control mends it", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=knn&nNeighbors=0`);
  await lab.shows("nNeighbors must be a whole number of at least 1, not 0.");
  assert.equal((await lab.regionAt(0.5, 0.5))[3], 0);
  await lab.frame.getByRole("slider", { name: "Neighbours, k" }).fill("9");
  await lab.settled();
  assert.equal(await lab.classAt(0.15, 0.8), 0);
});

test("the plot zooms and pans, and its regions are painted again for what is on show", async (t) => {
  // The stump cuts petal length at 2.45, a little over a quarter of the way across.
  const lab = await open(t, browser, `${site}#algorithm=cart&maxDepth=1`);
  assert.deepEqual([await lab.classAt(0.15, 0.2), await lab.classAt(0.7, 0.2)], [0, 1]);
  await lab.page.mouse.move(...(await lab.spot(0.12, 0.2)));
  await lab.page.mouse.wheel(0, -1200);
  await lab.page.waitForTimeout(200);
  await lab.settled();
  assert.equal(await lab.classAt(0.7, 0.2), 0);
  await lab.drag(await lab.spot(0.95, 0.2), await lab.spot(0.1, 0.2));
  assert.equal(await lab.classAt(0.7, 0.2), 1);
  assert.doesNotMatch(lab.page.url(), /data=own/);
});

test("a pinch takes back what its first finger painted", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
  const lab = await open(t, browser, `${site}#data=eight-points`, phone);
  await lab.press("Paint");
  const screen = await lab.page.context().newCDPSession(lab.page);
  for (const [type, ...places] of [
    ["touchStart", 0.4],
    ["touchStart", 0.4, 0.6],
    ["touchMove", 0.2, 0.8],
    ["touchEnd"],
  ]) {
    const spots = await Promise.all(places.map((across) => lab.spot(across, 0.3)));
    const touchPoints = spots.map(([x, y], id) => ({ x, y, id }));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await lab.settled();
  assert.ok(await lab.page.getByRole("button", { name: "Zoom out" }).first().isEnabled());
  assert.equal(await lab.rowCount(), 8);
});
