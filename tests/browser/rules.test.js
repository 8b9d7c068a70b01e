import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const editorOf = (lab) => lab.frame.locator(".rule-editor");

test("a typed rule gets its coverage and accuracy, in either language, and travels in a link", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=one-r`);
  await editorOf(lab)
    .getByRole("textbox")
    .fill("if marital status = single then no\n若 婚姻状况 不是 单身 则 否");
  await lab.shows("They are mutually exclusive. They are exhaustive.", editorOf(lab));
  assert.match(
    await editorOf(lab).innerText(),
    /Coverage 40.0% \(4\/10\)\s+Accuracy 50.0% \(2\/4\)/,
  );
  const other = await open(t, browser, await lab.sharedLink());
  assert.equal(await editorOf(other).innerText(), await editorOf(lab).innerText());

  await editorOf(lab).getByRole("textbox").fill("if income > lots then no");
  await lab.shows("At “lots then no”, expected a number.");
});

test("a copy of each of a tree's rules covers what its leaf holds", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=cart`);
  await lab.drop(
    "t.csv",
    "kind,size,y\na,1,p\nb,2,q\nc,3,p\nd,4,q\na,9.5,q\nb,2,q\nc,1,p\nd,1,q\n",
  );
  await lab.press("Rules");
  const measuresIn = async (part) => (await part.innerText()).match(/\d+\/\d+/g);
  const ofTree = await measuresIn(lab.panel.locator("article"));
  for (const edit of await lab.panel.getByRole("button", { name: "Edit a copy" }).all())
    await edit.click();
  await lab.shows("They are mutually exclusive. They are exhaustive.", editorOf(lab));
  await lab.settled();
  assert.deepEqual(await measuresIn(editorOf(lab).locator("ul")), ofTree);
});

test("covering shows its FOIL gain, and the covered rows fade", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=ten-points&algorithm=sequential-covering&step=2`,
  );
  await lab.shows("FOIL gain = 4 × (log₂(4/7) − log₂(4/10)) = 2.058");
  const ink = () =>
    lab.plot
      .locator("canvas")
      .nth(2)
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((byte, index) => index % 4 === 3 && byte === 255).length;
      });
  const before = await ink();
  await lab.press("Next step");
  await lab.press("Next step");
  await lab.shows("x ≤ 0.75 ∧ x > 0.35 → −1");
  assert.ok((await ink()) < 0.8 * before);
});
