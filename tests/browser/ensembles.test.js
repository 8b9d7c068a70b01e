import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

test("a round of AdaBoost has its error, alpha and new weights, and draws that member", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=ten-points&algorithm=adaboost&nEstimators=3&step=2`,
  );
  await lab.shows("α = ½ ln((1 − 0.3000) / 0.3000) = 0.4236");
  assert.match(await lab.panel.innerText(), /10\s+\+1\s+0.1000\s+✗\s+0.1667/);
  assert.equal(await lab.classAt(0.9, 0.2), 1);
  await lab.press("Result");
  assert.equal(await lab.classAt(0.9, 0.2), 0);
});

test("the guide's draw of ten bagged stumps gets all ten points right", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=ten-points&algorithm=bagging&estimator.maxDepth=1&seed=1`,
  );
  await lab.shows("Training accuracy 100%");
});

test("pointing at a member shows it large, and at the plot how they vote", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris&algorithm=random-forest&nEstimators=20`);
  await lab.press("Later members");
  await lab.frame.getByRole("button", { name: "Member 20" }).hover();
  await lab.shows("Member 20 alone");
  await lab.page.mouse.move(...(await lab.spot(0.13, 0.9)));
  await lab.shows("Predicts setosa");
  assert.match(await lab.panel.locator("article").innerText(), /setosa\s+20\s+100%/);
  await lab.press("Error");
  await lab.shows("Members 20");
  await lab.press("Importance");
  await lab.panel.getByRole("checkbox").check();
  await lab.shows("Rise in out-of-bag error when shuffled");
});

test("another base learner brings its own controls, and leaves the old one's behind", async (t) => {
  const lab = await open(
    t,
    browser,
    `${site}#data=penguins&algorithm=bagging&estimator.maxDepth=2`,
  );
  await lab.choose("Base learner", "knn");
  await lab.frame.getByRole("slider", { name: "Neighbours, k" }).fill("9");
  await lab.shows("Scaling");
  await lab.page.waitForURL(/algorithm=bagging&estimator=knn&estimator.nNeighbors=9&lang/);
  await lab.settled();
  assert.equal(await lab.frame.getByRole("alert").count(), 0);
});
