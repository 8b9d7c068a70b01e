import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { corpusFile, corpusJson, needsCorpus } from "../support/corpus.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const stateButton = (lab, state) =>
  lab.panel.getByRole("button").filter({ has: lab.frame.getByText(state, { exact: true }) });
const posteriorOf = (lab, state) => stateButton(lab, state).locator("strong").innerText();

test("clicking a state in the graph sets evidence, and clicking again takes it back", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease`);
  // The first state of the lowest node: blood pressure = high.
  const spot = await lab.spot(0.5, 0.79);
  for (const [posterior, evidence] of [
    ["80.3%", "0.5185"],
    ["49.0%", "1"],
  ]) {
    await lab.page.mouse.click(...spot);
    await lab.settled();
    assert.equal(await posteriorOf(lab, "yes"), posterior);
    assert.equal(await lab.frame.locator(".score strong").innerText(), evidence);
  }
});

test("impossible evidence names the findings, and shows no posterior", async (t) => {
  const lab = await open(t, browser, site);
  await lab.drop(
    "wet.bif",
    `variable rain { type discrete [2] { yes, no }; } variable wet { type discrete [2] { yes, no }; }
     probability (rain) { table 0.2, 0.8; } probability (wet | rain) { (yes) 1, 0; (no) 0.1, 0.9; }`,
  );
  await stateButton(lab, "no").click();
  await lab.choose("Node", "rain");
  await stateButton(lab, "yes").click();
  await lab.shows("The findings for “wet”, “rain” cannot all hold");
  assert.equal(await posteriorOf(lab, "yes"), "");
  await lab.press("Take back wet = no");
  assert.equal(await posteriorOf(lab, "yes"), "100%");
});

test(
  "alarm.bif, dropped and given evidence, shows pyAgrum's posteriors",
  needsCorpus,
  async (t) => {
    const { evidence, marginals } = corpusJson("networks/expected.json")["alarm.bif"];
    const lab = await open(t, browser, site);
    await lab.drop("alarm.bif", corpusFile("networks/alarm.bif"));
    for (const [node, state] of Object.entries(evidence)) {
      await lab.choose("Node", node);
      await stateButton(lab, state).click();
    }
    for (const [node, states] of Object.entries(marginals)) {
      await lab.choose("Node", node);
      for (const [state, expected] of Object.entries(states)) {
        const shown = expected < 0.0005 ? "<0.1%" : `${(100 * expected).toFixed(1)}%`;
        assert.equal(await posteriorOf(lab, state), shown, `${node} = ${state}`);
      }
    }
  },
);
