import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const MARKS = "id,hours,sleep,passed\n1,1,5,no\n2,2,8,no\n3,7,6,yes\n4,9,7,yes\n";
const host = await serve({ pages: { "/marks.csv": MARKS } });
const site = `${host}/site/`;
const otherHost = await serve({
  headers: { "Access-Control-Allow-Origin": "*" },
  pages: { "/marks.csv": MARKS },
});

const cellsIn = (lab, row) =>
  lab.panel.getByRole("row").nth(row).getByRole("gridcell").allInnerTexts();

test("a table is typed from nothing, by keyboard, and the model follows", async (t) => {
  const lab = await open(t, browser, site);
  await lab.press("New");
  for (const cells of ["1\t5\tlow", "170\t5\thigh"]) {
    await lab.press("Add a row");
    for (const key of `${cells}\n`) {
      await lab.page.keyboard.press({ "\t": "Tab", "\n": "Enter" }[key] ?? key);
      await lab.settled();
    }
  }
  assert.deepEqual(await cellsIn(lab, 2), ["high", "170", "5", "high"]);
  assert.notDeepEqual(await lab.regionAt(0.2, 0.5), await lab.regionAt(0.9, 0.5));

  await lab.panel.getByRole("gridcell", { name: "170" }).dblclick();
  await lab.type("x, row 2", "tall");
  await lab.shows("“tall” is not a number");
  await lab.page.keyboard.press("Escape");
  await lab.press("Delete the row");
  assert.equal(await lab.rowCount(), 1);
  await lab.press("Undo");
  await lab.page.reload();
  await lab.settled();
  assert.deepEqual(await cellsIn(lab, 2), ["high", "170", "5", "high"]);
});

test("100,000 rows sort, and scroll to the last", async (t) => {
  const lab = await open(t, browser, `${site}#data=moons&size=100000&algorithm=majority&view=rows`);
  await lab.press("x");
  await lab.panel.getByRole("grid").focus();
  await lab.page.keyboard.press("End");
  await lab.panel.locator('[aria-rowindex="100001"]').waitFor();
  const xs = (await lab.panel.locator("tbody td:nth-child(3)").allInnerTexts()).map(Number);
  assert.ok(xs.length > 10 && xs.length < 40 && xs[0] > 4);
  assert.deepEqual(
    xs,
    xs.toSorted((a, b) => a - b),
  );
});

test("Columns has each one's summary, role and bins", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=id3&view=columns`);
  const income = lab.panel.locator(".column-card").nth(2);
  assert.match(await income.innerText(), /Mean\s104\s[^]*Median\s92.5\sQuartiles\s75, 120/);
  await lab.choose("Role of home owner", "Left out");
  await lab.panel.getByRole("combobox", { name: "Binning" }).selectOption("Equal frequency");
  await lab.settled();
  await lab.press("Rows");
  assert.deepEqual(await cellsIn(lab, 5), ["yes", "no", "divorced", "(85, 100]", "yes"]);
  assert.match(await lab.sharedLink(), /without=home%20owner.*binning=equal-frequency&bins=3/);
});

test("the scatter matrix chooses the axes, and iris has its known components", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris&view=pairs`);
  await lab.press("Plot sepal width against sepal length");
  await lab.page.waitForURL(/x=sepal%20length&y=sepal%20width/);
  await lab.press("Components");
  await lab.shows("95.8%", lab.panel);
  await lab.press("Standardise first", "checkbox");
  await lab.shows("97.8%", lab.panel);
});

test("a second file is predicted by name, with or without its class", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris&binning=equal-width&view=new-rows`);
  await lab.drop("wrong.csv", "a,b\n1,2\n");
  await lab.shows("petal length", lab.panel);
  await lab.press("Undo");
  await lab.drop("new.csv", "petal width,petal length\n0.1,1.2\n2.4,6.1\n");
  assert.deepEqual(await cellsIn(lab, 2), ["virginica", "2.4", "6.1"]);
});

test("the preview sets each column's role", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("marks.csv", MARKS);
  await lab.press("How it is read…");
  assert.equal(
    await lab.frame.getByRole("combobox", { name: "Role of id" }).inputValue(),
    "unused",
  );
  await lab.choose("Role of id", "Feature");
  await lab.choose("Role of hours", "Left out");
  await lab.press("Use it");
  await lab.shows("Training accuracy");
  assert.match(await lab.sharedLink(), /x=sleep&y=id.*without=hours&also=id/);
});

test("a link fetches from its own site at once, and from another only when told to", async (t) => {
  const lab = await open(t, browser, `${site}#data=../marks.csv&algorithm=knn&x=sleep&step=1`);
  assert.equal(await lab.rowCount(), 4);
  await lab.page.waitForURL(/data=http.*marks.csv&target=passed&x=sleep/);

  const asked = [];
  lab.page.on("request", (request) => request.url().startsWith(otherHost) && asked.push(request));
  await lab.follow(`#data=${otherHost}/marks.csv`);
  await lab.shows("has not been contacted");
  assert.equal(asked.length, 0);
  await lab.press("Fetch it");
  assert.equal(await lab.rowCount(), 4);
  assert.equal((await asked[0].allHeaders()).referer, undefined);
});

test("an address that fails says why, and leaves the work as it was", async (t) => {
  const lab = await open(t, browser, site);
  const closed = await serve({ pages: { "/marks.csv": MARKS } });
  for (const [address, message] of [
    [`${host}/none.csv`, "error 404"],
    [`${closed}/marks.csv`, "does not let other sites read"],
    ["file:///marks.csv", "starts with https://"],
  ]) {
    await lab.press("Address…");
    await lab.type("The file's address", address);
    await lab.shows(message);
  }
  assert.equal(await lab.rowCount(), 150);
});

test("typing in a cell is kept when its row scrolls away, and cells paste in place", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris&view=rows`);
  const grid = lab.panel.getByRole("grid");
  await lab.panel.getByRole("row").nth(1).getByRole("gridcell").nth(1).click();
  await lab.page.keyboard.type("7.5");
  for (const top of [2000, 0]) {
    await grid.evaluate((element, y) => element.scrollTo(0, y), top);
    await lab.settled();
    await lab.settled();
  }
  assert.equal((await cellsIn(lab, 1))[1], "7.5");
  await grid.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t2\n3\t4\n");
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }),
    );
  });
  await lab.settled();
  assert.deepEqual((await cellsIn(lab, 2)).slice(1, 3), ["3", "4"]);
  assert.equal(await lab.rowCount(), 150);
});

test("New rows takes file after file, in the Chinese names that the page shows", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris&view=new-rows&lang=zh`);
  await lab.drop("a.csv", "花瓣长度,花瓣宽度\n1,0.2\n1.1,0.2\n");
  assert.equal((await cellsIn(lab, 1))[0], "山鸢尾");
  await lab.drop("b.csv", "花瓣长度,花瓣宽度\n6,2.4\n6.1,2.3\n");
  assert.equal((await cellsIn(lab, 1))[0], "维吉尼亚鸢尾");
});

test("a second link to a file leaves out a column that repeats the class, as the first did", async (t) => {
  const rows = Array.from(
    { length: 40 },
    (_, row) => `${row % 7},${row % 5},${row % 2 ? "yes,1" : "no,0"}`,
  );
  const other = await serve({ pages: { "/a.csv": ["a,b,alive,survived", ...rows].join("\n") } });
  const link = `data=${other}/a.csv&features=all`;
  const lab = await open(t, browser, `${other}/site/#${link}`);
  await lab.follow(`${link}&algorithm=c45`);
  assert.match(await lab.sharedLink(), /without=alive/);
});
