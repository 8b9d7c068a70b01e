import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { assertClose, gp } from "../support/library.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

async function saved(lab, format = "BIF") {
  await lab.press("Export");
  await lab.press(format);
  const download = lab.page.waitForEvent("download");
  await lab.press("Download");
  await lab.page.keyboard.press("Escape");
  return gp.readNetwork(readFileSync(await (await download).path()));
}

const parentsIn = ({ nodes }) =>
  Object.fromEntries(nodes.map(({ name, parents }) => [name, parents]));

for (const hasTouch of [false, true]) {
  test(`a network is drawn from nothing by ${hasTouch ? "touch" : "mouse"}`, async (t) => {
    const lab = await open(t, browser, `${site}#lab=bayes`, { hasTouch });
    const hit = async (spot) => {
      await (hasTouch ? lab.page.touchscreen.tap(...spot) : lab.page.mouse.click(...spot));
      await lab.settled();
    };
    await lab.press("New");
    const [a, b, c] = await Promise.all([
      lab.spot(0.5, 0.5),
      lab.spot(0.2, 0.8),
      lab.spot(0.8, 0.8),
    ]);
    await hit(b);
    await hit(c);
    await lab.press("Connect");
    for (const spot of [a, b, b, c]) await hit(spot);
    await lab.drag(c, a);
    await lab.shows(
      /That arc was not added. The arcs form a cycle: (A → B → C → A|B → C → A → B|C → A → B → C)/,
    );
    await lab.shows("The dashed arc would close this cycle");
    assert.deepEqual(parentsIn(await saved(lab)), { A: [], B: ["A"], C: ["B"] });

    await lab.press("Erase");
    await hit(await lab.spot(0.5, 0.8));
    await hit(a);
    assert.deepEqual(parentsIn(await saved(lab)), { B: [], C: [] });
    await lab.press("Undo");
    await lab.page.reload();
    await lab.settled();
    assert.deepEqual(parentsIn(await saved(lab, "XMLBIF")), { A: [], B: ["A"], C: [] });
  });
}

test("the heart-disease network is typed in with the guide, and gives 0.8033", async (t) => {
  const lab = await open(t, browser, `${site}#lab=bayes`);
  await lab.press("New");
  await lab.press("Guided construction");
  const cells = lab.panel.locator(".shares input");
  const paste = async (text) => {
    await cells.first().evaluate((cell, cellsText) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", cellsText);
      cell.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }),
      );
    }, text);
    await lab.settled();
  };
  for (const [name, parents, table] of [
    ["exercise", [], "0.7\t0.3"],
    ["diet", [], "1/4\t3/4"],
    ["disease", ["exercise", "diet"], "0.25\n0.45\n0.55\n0.75"],
    ["high", ["disease"], "85%\t15%\n20%\t80%"],
  ]) {
    if (name !== "exercise") await lab.press("Add a node");
    await lab.type("Name", name);
    for (const parent of parents) await lab.press(parent, "checkbox");
    await lab.panel
      .locator(".shares tbody tr")
      .nth(2 ** parents.length - 1)
      .waitFor();
    await paste(table);
  }
  await lab.shows("P(high | exercise, diet, disease) = P(high | disease)");
  await lab.shows("Free numbers in the tables: 8. The whole joint distribution would take 15.");
  const { marginals } = await (await saved(lab, "Hugin NET")).query({ high: "yes" });
  assertClose(marginals.disease.yes, 0.8033, 1e-4);
});

test("edits keep the findings, refuse what is wrong, and travel in a link", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease&evidence=heart disease:yes`);
  await lab.panel.getByText("Name, states and parents").click();
  await lab.type("Name", "diet");
  await lab.shows("The name “diet” is taken.");
  await lab.type("Name", "<b>ill</b>");
  await lab.type("State 1", "very");
  await lab.shows("<b>ill</b> = very");
  await lab.press("Remove diet");
  await lab.type("P(<b>ill</b> = very | exercise = yes)", "2");
  await lab.shows("row 1 needs numbers from 0 to 1");
  await lab.type("P(<b>ill</b> = very | exercise = yes)", "1/10");

  await lab.press("Move");
  const before = (await saved(lab)).nodes.map(({ position }) => position.x);
  await lab.plot.press("ArrowRight");
  const again = await open(t, browser, await lab.sharedLink());
  // 0.7 x 0.1 + 0.3 x 0.65
  await again.shows("0.265", again.frame.locator(".footer"));
  const moves = (await saved(again)).nodes.map(({ position }, node) => position.x - before[node]);
  assertClose(moves, [0, 0, 20, 0], 1);
});

test("search zooms to a node and opens it", async (t) => {
  const lab = await open(t, browser, `${site}#data=car-trouble`, {
    viewport: { width: 800, height: 600 },
  });
  await lab.frame.getByLabel("Find a node").fill("STEAM");
  await lab.settled();
  assert.equal(
    await lab.frame.getByRole("combobox", { name: "Node", exact: true }).inputValue(),
    "steam",
  );
  assert.equal(
    await lab.frame.getByRole("button", { name: "Zoom out" }).getAttribute("aria-disabled"),
    "false",
  );
});
