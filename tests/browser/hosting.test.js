// The module and the workers must start in each place where a teacher may put the files.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { distUrl, launch, open, serve } from "../support/browser.js";
import { workbookOf } from "../support/workbooks.js";

const browser = await launch();
after(() => browser.close());

const frame = (source, extra = "") =>
  `<iframe src="${source}" ${extra} width="1200" height="700"></iframe>`;
const plain = await serve({
  pages: { "/sandbox": frame("/goldpan.html", 'sandbox="allow-scripts"') },
});
const strict = await serve({
  headers: { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'" },
});
const course = await serve({
  pages: {
    "/frame": frame(`${plain}/site/`),
    "/element": `<goldpan-lab></goldpan-lab><script src="${plain}/site/goldpan.js"></script>`,
  },
});

const workbook = workbookOf({
  plants: [
    ["a", "kind"],
    [1, "low"],
    [2, "low"],
    [9, "high"],
  ],
});

for (const [setting, url, options] of [
  ["the site in a sub-folder", `${plain}/site/`],
  [
    "a server that does not know .wasm",
    `${await serve({ wasmType: "application/octet-stream" })}/site/`,
  ],
  ["the site from file://", new URL("site/index.html", distUrl).href],
  ["the single file from file://", new URL("goldpan.html", distUrl).href],
  ["the site under a content security policy", `${strict}/site/`],
  ["the single file in a sandbox", `${plain}/sandbox`, { frame: "iframe" }],
  ["a frame from another origin", `${course}/frame`, { frame: "iframe" }],
  ["the element, with its script from another origin", `${course}/element`],
]) {
  test(`all four workers run in ${setting}`, async (t) => {
    const lab = await open(t, browser, url, options);
    assert.deepEqual([await lab.classAt(0.2, 0.5), await lab.classAt(0.9, 0.2)], [0, 2]);
    await lab.drop("mine.csv", "a,b,kind\n1,1,low\n2,2,low\n8,8,high\n9,9,high\n");
    assert.equal(await lab.rowCount(), 4);
    await lab.drop("mine.xlsx", workbook);
    assert.equal(await lab.rowCount(), 3);
    await lab.press("Bayes nets");
    await lab.shows("49.0%");
    await lab.shows("Result of 4 steps");
  });
}

test("a policy that forbids WebAssembly is explained on the page", async (t) => {
  const forbidding = await serve({ headers: { "Content-Security-Policy": "script-src 'self'" } });
  const lab = await open(t, browser, `${forbidding}/site/`);
  assert.match(await lab.frame.getByRole("alert").innerText(), /wasm-unsafe-eval/);
});
