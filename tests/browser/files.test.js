import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { workbookOf } from "../support/workbooks.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

test("the preview changes how a file is read, and only once it is used", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop("rain.csv", Buffer.from("\xabB,x,zone\n1,2,1\n3,4,2\n5,6,1\n", "latin1"));
  await lab.press("How it is read…");
  const dialog = lab.frame.getByRole("dialog");
  await lab.choose("Encoding", "Big5");
  await lab.shows("雨", dialog);
  await lab.choose("Kind of zone", "Nominal");
  await dialog.locator("td.text").first().waitFor();
  await lab.choose("First row", "Data");
  await lab.shows("“雨”", dialog);
  assert.ok(await dialog.locator(".primary").isDisabled());
  assert.equal(await lab.frame.locator("option", { hasText: "雨" }).count(), 0);
  await lab.choose("First row", "Names");
  await dialog.locator(".primary").click();
  assert.equal(await lab.rowCount(), 3);
  await lab.shows("雨", lab.panel);
});

test("another sheet can be chosen, even where the first is refused", async (t) => {
  const lab = await open(t, browser, site);
  const sheet = (...cells) => [["x", "kind"], ...cells.map((cell, row) => [cell, "ab"[row % 2]])];
  await lab.drop(
    "book.xlsx",
    workbookOf({ Raw: sheet(1, 2, "3..5"), Few: sheet(1, 2), All: sheet(1, 2, 3, 4) }),
  );
  await lab.shows("3..5");
  await lab.press("How it is read…");
  await lab.choose("Sheet", "Few");
  await lab.shows("2 rows, 2 columns.");
  await lab.frame.getByRole("dialog").locator(".primary").click();
  await lab.press("All");
  assert.equal(await lab.rowCount(), 4);

  await lab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "kind\tx\ntree\t1\n2\nvine\t3");
    clipboardData.setData(
      "text/html",
      '<table><tr><th>kind</th><th>x</th></tr><tr><td rowspan="2">tree</td><td>1</td></tr><tr><td>2</td></tr><tr><td>vine</td><td>3</td></tr></table>',
    );
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await lab.settled();
  assert.equal(await lab.rowCount(), 3);
  assert.equal(
    await lab.panel
      .getByRole("row")
      .filter({ hasText: /^\W*\d*\s*tree/ })
      .count(),
    2,
  );
});
