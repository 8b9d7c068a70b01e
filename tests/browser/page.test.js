// What the labs share: files, links, reloads, languages and layout.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { corpusFile, needsCorpus } from "../support/corpus.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const MINE = "height,weight,kind\n1,1,low\n2,2,low\n8,8,high\n9,9,high\n7,9,high\n";

test("penguins.csv opens to regions, and then to a dendrogram", needsCorpus, async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("penguins.csv", corpusFile("tables/penguins.csv"));
  assert.equal(await lab.frame.getByRole("combobox", { name: "Class" }).inputValue(), "species");
  assert.deepEqual([await lab.classAt(0.3, 0.8), await lab.classAt(0.9, 0.3)], [0, 1]);
  await lab.press("Cluster");
  await lab.figure.focus();
  await lab.page.keyboard.press("ArrowDown");
  await lab.shows("Clusters 4", lab.frame.locator(".footer"));
  assert.equal(await lab.rowCount(), 344);
});

test("a table can be picked or pasted", async (t) => {
  const lab = await open(t, browser, site);
  const file = { name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(MINE) };
  await lab.frame.locator("input[type=file]").setInputFiles(file);
  await lab.settled();
  assert.equal(await lab.rowCount(), 5);
  await lab.press("Paste…");
  await lab.frame.getByRole("textbox").fill("a\tb\n0.5\t2.5\n3.5\t4.5");
  await lab.press("Use it");
  assert.equal(await lab.rowCount(), 2);
  await lab.shows("Clustered on");
});

test("a file that fails leaves the work alone, and offers a way on", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("mine.csv", MINE.replace("8,8", "8,eight"));
  await lab.shows("Row 4 has “eight” in column “weight”");
  assert.equal(await lab.rowCount(), 150);
  await lab.press("Numeric: such cells are missing");
  assert.equal(await lab.rowCount(), 5);
});

test("markup in a file stays text", async (t) => {
  const lab = await open(t, browser, site);
  const markup = "<img src=x onerror=alert(1)>";
  await lab.drop(`${markup}.csv`, MINE.replaceAll("low", markup).replace("weight", markup));
  await lab.press("Table", "tab");
  await lab.shows(markup, lab.panel);
  assert.equal(await lab.frame.locator("img").count(), 0);
});

test("a reload keeps the user's file and every lab's settings", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("mine.csv", MINE);
  await lab.choose("Algorithm", "knn");
  await lab.press("Bayes nets");
  await lab.page.reload();
  await lab.settled();
  await lab.press("Classify");
  await lab.shows("The neighbours vote");
  assert.equal(await lab.rowCount(), 5);
});

test("a reload keeps a table too large for the history entry", async (t) => {
  const lab = await open(t, browser, site);
  const rows = Array.from({ length: 40_000 }, (_, row) => `${row % 97}.5,${row % 89}.5,${row % 2}`);
  await lab.drop("large.csv", ["a,b,class", ...rows].join("\n"));
  await lab.page.waitForURL(/data=own/);
  await lab.page.reload();
  await lab.settled();
  assert.equal(await lab.rowCount(), 40_000);
});

test("the address follows the page, and the page the address", async (t) => {
  const lab = await open(t, browser, site);
  await lab.choose("Data", "wine");
  await lab.page.waitForURL(/#lab=classify&data=wine&algorithm=cart&maxDepth=3&lang=en$/);
  await lab.page.goto(`${site}#data=moons&size=40`);
  await lab.settled();
  assert.equal(await lab.rowCount(), 40);
});

test("editing the address keeps the open file, and other data sets it aside", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("mine.csv", MINE);
  await lab.page.waitForURL(/data=own/);
  await lab.page.goto(lab.page.url().replace("maxDepth=3", "maxDepth=1"));
  await lab.settled();
  assert.equal(await lab.rowCount(), 5);
  await lab.choose("Data", "wine");
  await lab.page.reload();
  await lab.choose("Data", { label: "mine.csv" });
  assert.equal(await lab.rowCount(), 5);
});

test("a link without its file keeps its settings for when the file is opened", async (t) => {
  const lab = await open(t, browser, `${site}#data=own&target=kind&x=weight&y=height`);
  await lab.shows("Open that file here");
  await lab.drop("mine.csv", MINE);
  assert.equal(
    await lab.frame.getByRole("combobox", { name: "x", exact: true }).inputValue(),
    "weight",
  );
});

test("a shared link opens the same picture and step elsewhere", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("mine.csv", MINE);
  await lab.press("Previous step");
  const other = await open(t, browser, await lab.sharedLink());
  assert.equal(await other.panel.innerText(), await lab.panel.innerText());
  assert.deepEqual(await other.regionAt(0.8, 0.2), await lab.regionAt(0.8, 0.2));
});

test("projector mode enlarges the page, keeps its canvases sharp, and still follows the pointer", async (t) => {
  const lab = await open(t, browser, site, { viewport: { width: 1920, height: 1080 } });
  const label = lab.page.getByRole("tab", { name: "Model" });
  const before = await label.boundingBox();
  await lab.press("Projector mode");
  assert.ok((await label.boundingBox()).height > 1.7 * before.height);
  const canvas = lab.plot.locator("canvas").last();
  const pixels = await canvas.evaluate(({ width }) => width);
  assert.ok(Math.abs(pixels - (await canvas.boundingBox()).width) < 2);
  assert.equal(await lab.page.evaluate(() => document.documentElement.scrollHeight), 1080);
  await lab.page.mouse.move(...(await lab.spot(0.25, 0.3)));
  await lab.shows("Predicts setosa");
});

test("a change made while steps play is kept, though they never pause", async (t) => {
  const lab = await open(t, browser, `${site}#data=moons&size=2000&noise=0.6&algorithm=cart`);
  await lab.press("Play");
  await lab.shows(/Step [3-9]\d of/);
  await lab.press("中文");
  await lab.page.waitForFunction(() => /step=\d\d?\d?&lang=zh/.test(location.hash), null, {
    timeout: 3000,
  });
});
