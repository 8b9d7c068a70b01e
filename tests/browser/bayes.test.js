import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { corpusFile, corpusJson, needsCorpus } from "../support/corpus.js";
import { assertClose } from "../support/library.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const stateButton = (lab, state) =>
  lab.panel.getByRole("button").filter({ has: lab.frame.getByText(state, { exact: true }) });
const posteriorOf = (lab, state) => stateButton(lab, state).locator("strong").innerText();

test("clicking a state in the graph sets evidence, and clicking again takes it back", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease`);
  // The first state of the lowest node: blood pressure = high.
  const spot = await lab.spot(0.5, 0.77);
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

test("the steps write out the textbook's sum, and elimination takes the user's order", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease&step=2`);
  assert.equal(
    (await lab.panel.locator(".working").innerText()).replace(/\s+/g, " "),
    "P(heart disease = yes) = 0.25 × 0.7 × 0.25 + 0.45 × 0.7 × 0.75 + 0.55 × 0.3 × 0.25 + 0.75 × 0.3 × 0.75 = 0.49",
  );
  await lab.choose("Method", "Variable elimination");
  await lab.choose("Node", "blood pressure");
  await lab.shows("0.5185", lab.panel);
  await lab.choose("Eliminate first…", "heart disease");
  await lab.press("First step");
  await lab.shows("This order costs 28 entries");
  await lab.press("Next step");
  await lab.shows("Sum out heart disease");
});

test("the Ask tab answers each kind of question, and a link brings it back", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease&evidence=blood pressure:high`);
  await lab.press("Ask", "tab");
  await lab.choose("Together with…", "exercise");
  // 0.28 x 0.85 / 0.5185
  await lab.shows("0.459", lab.panel);
  await lab.press("Best");
  // 0.7 x 0.75 x 0.45 x 0.85
  await lab.shows("P(these states, e) = 0.2008125");
  await lab.press("Impact");
  await lab.shows("+31.3", lab.panel);
  await lab.press("Sensitivity");
  await lab.shows("yes 80.3%", lab.panel);
  await lab.press("Independence");
  await lab.choose("Node", "exercise");
  await lab.choose("and", "diet");
  await lab.shows("exercise → heart disease ← diet");
  await lab.press("Clear all");
  const again = await open(t, browser, await lab.sharedLink());
  await again.shows("Every trail between “exercise” and “diet” is blocked");
});

test("uncertain evidence weighs the states", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease`);
  await lab.panel.getByText("Uncertain evidence").click();
  await lab.panel.getByRole("slider", { name: "no" }).fill("0.25");
  await lab.settled();
  // 0.49 / (0.49 + 0.25 x 0.51)
  assert.equal(await posteriorOf(lab, "yes"), "79.4%");
  assert.match(lab.page.url(), /evidence=heart%20disease:1:0.25/);
});

test(
  "where exact inference would not fit, the page offers marked estimates",
  needsCorpus,
  async (t) => {
    const lab = await open(t, browser, site);
    await lab.drop("munin1.bif", corpusFile("networks/munin1.bif"));
    await lab.shows("exact inference");
    await lab.press("Estimate by sampling");
    await lab.shows("Approximate:");
    assert.match(await lab.panel.locator(".state strong").first().innerText(), /^≈/);
  },
);

test("the network's arcs are found again in a sample, step by step, and can replace it", async (t) => {
  const lab = await open(t, browser, `${site}#data=heart-disease&view=learn&size=20000&search=k2`);
  await lab.shows("It found 3 of the network's 3 arcs");
  assert.doesNotMatch(await lab.panel.innerText(), /Reversed|Extra/);
  await lab.frame.getByRole("slider", { name: "Step" }).fill("2");
  await lab.shows(/(exercise|diet) → heart disease/, lab.panel);
  await lab.press("Result");
  await lab.press("Use this network");
  await lab.choose("Node", "heart disease");
  assertClose(Number.parseFloat(await posteriorOf(lab, "yes")), 49, 1.5);
});

test("a dropped table fills in the network's own tables, and a link carries both", async (t) => {
  const lab = await open(t, browser, `${site}#data=sprinkler&view=learn&learn=tables&alpha=0`);
  const rows = [
    "cloudy,sprinkler,rain,wet grass",
    "yes,no,yes,yes",
    "yes,no,no,no",
    "yes,yes,yes,yes",
    "no,yes,no,yes",
  ];
  await lab.drop("days.csv", rows.join("\n"));
  const again = await open(t, browser, await lab.sharedLink());
  await again.press("Use this network");
  await again.choose("Node", "cloudy");
  assert.equal(await posteriorOf(again, "yes"), "75.0%");
});
