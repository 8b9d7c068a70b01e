import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { corpusFile, needsCorpus } from "../support/corpus.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const scoreOf = (lab) => lab.frame.locator(".score").innerText();

test("a line through a dropped table, which a painted point then bends", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=linear-regression`);
  await lab.drop("line.csv", "hours,mark\n1,3\n2,5\n3,7\n4.5,10\n");
  await lab.shows("mark = 2 hours + 1");
  assert.match(await scoreOf(lab), /RMSE 0\s*R² 1.000/);
  await lab.press("Paint");
  await lab.page.mouse.click(...(await lab.spot(0.2, 0.2)));
  await lab.settled();
  assert.doesNotMatch(await scoreOf(lab), /1.000/);
  await lab.press("Undo");
  await lab.shows("mark = 2 hours + 1");
});

test("two features make a surface, and more make plots of the errors", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#lab=regress&data=iris&algorithm=ridge&features=shown`,
  );
  const [[lowRed, , lowBlue], [highRed, , highBlue]] = [
    await lab.regionAt(0.15, 0.5),
    await lab.regionAt(0.95, 0.5),
  ];
  assert.ok(lowBlue > lowRed && highRed > highBlue);
  await lab.choose("Learn from", "all");
  await lab.frame.getByRole("img", { name: "Residuals against predicted values" }).waitFor();
  await lab.press("Classify");
  assert.match(await scoreOf(lab), /accuracy/);
});

test("a regression tree's split has its squared errors", async (t) => {
  const lab = await open(t, browser, `${site}#lab=regress&algorithm=cart`);
  await lab.drop("steps.csv", "x,y\n0.5,1\n1.5,3\n2.5,10\n3.5,14\n");
  await lab.press("First step");
  await lab.press("Next step");
  await lab.shows("Gain = 27.5 − 2/4 × 1 − 2/4 × 4 = 25");
});

/** As an 8-bit grey BMP. A negative height puts its top row first. */
function bitmapOf(greys) {
  const head = Buffer.alloc(54);
  head.write("BM");
  const fields = { 2: 1078 + greys.length, 10: 1078, 14: 40, 18: 64, 22: -64, 26: 1 + (8 << 16) };
  for (const [offset, value] of Object.entries(fields)) head.writeInt32LE(value, Number(offset));
  const palette = Buffer.alloc(1024).map((_, at) => at >> 2);
  return Buffer.concat([head, palette, greys]);
}

test("dropped faces are completed with the errors of scikit-learn's", needsCorpus, async (t) => {
  const lab = await open(t, browser, site);
  lab.page.setDefaultTimeout(60_000);
  const bytes = corpusFile("faces/olivetti-400x64x64.u8");
  const faces = Array.from({ length: 400 }, (_, face) => ({
    name: `face ${face}.bmp`,
    type: "image/bmp",
    bytes: bitmapOf(bytes.subarray(4096 * face, 4096 * (face + 1))),
  }));
  await lab.dropAll(faces.slice(0, 1));
  await lab.shows("at least 4");
  await lab.dropAll(faces.reverse());
  assert.match(await lab.panel.innerText(), /0\.01[89].*0\.02118.*0\.03192.*0\.01595/s);
});
