import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Lab, launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const lines = (count, name) =>
  [
    `${name},height,kind`,
    ...Array.from({ length: count }, (_, i) => `${i % 97},${i % 89},${"ab"[i % 2]}`),
  ].join("\n");

/** Runs this in every worker that starts from now on, before the worker's own script. */
const sabotage = (lab, mischief) =>
  lab.page.context().route("**/compute-worker.js*", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: `(${mischief})();${script}` });
  });

const MISHAPS = {
  "out of memory": [
    () => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError("no more");
      };
    },
    /memory/,
  ],
  "a lost worker": [
    () =>
      addEventListener("message", (event) => {
        if (event.data.argument?.request.algorithm !== "random-forest") return;
        event.stopImmediatePropagation();
        reportError(new Error("gone"));
      }),
    /stopped/,
  ],
};

for (const [name, [mischief, message]] of Object.entries(MISHAPS)) {
  test(`${name} gives a message, and the page goes on with its data`, async (t) => {
    const lab = await open(t, browser, `${site}#algorithm=cart&maxDepth=2`, { expects: /gone/ });
    await sabotage(lab, mischief);
    await lab.page.reload();
    await lab.settled();
    await lab.drop("mine.csv", lines(8000, "width"));
    await lab.choose("Algorithm", "random-forest");
    assert.match(await lab.page.getByRole("alert").innerText(), message);
    await lab.choose("Algorithm", "naive-bayes");
    await lab.shows("Training accuracy");
    assert.equal(await lab.rowCount(), 8000);
  });
}

test("two tabs keep their own work, small or large, through reloads", async (t) => {
  const first = await open(t, browser, site);
  const second = new Lab(await first.page.context().newPage());
  await second.page.goto(site);
  await second.settled();
  for (const count of [30, 40_000]) {
    await first.drop("same name.csv", lines(count, "left"));
    await second.drop("same name.csv", lines(count + 1, "right"));
    for (const [lab, rowCount] of [
      [first, count],
      [second, count + 1],
    ]) {
      await lab.page.waitForTimeout(500);
      await lab.page.reload();
      await lab.settled();
      assert.equal(await lab.rowCount(), rowCount);
    }
  }
});

test("a browser that lacks what Goldpan needs is told so, in both languages", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(site);
  assert.match(await page.locator("body").innerText(), /needs Chrome 100.*更新的浏览器/);
});

test("a browser that cannot run the script at all is told so too", async (t) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  t.after(() => page.close());
  await page.goto(site);
  await page.getByText("Safari 16.4").first().waitFor();
});
