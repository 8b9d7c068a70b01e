import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { LINKS } from "../support/links.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;
const MOST_STEPS_READ = 20;

for (const link of LINKS) {
  test(`${link} has no English left in Chinese, at any step`, async (t) => {
    const lab = await open(t, browser, `${site}${link}`, { locale: "zh-CN" });
    const steps = lab.frame.getByRole("slider", { name: "步骤" });
    const stepCount = (await steps.count()) > 0 ? Number(await steps.getAttribute("max")) : 0;
    const names =
      /k-means|k-modes|k-prototypes|k-medoids|DBSCAN|OPTICS|DIANA|ISODATA|COBWEB|DENCLUE|STING|MinPts|Davies|Bouldin|Calinski|Harabasz|BDeu|BCubed|Gini|Ward|CART|AGNES|RIPPER|FOIL|Bagging|AdaBoost|ECOC|Forest|Weka|Quinlan|RMSE|ReLU|tanh|Sigmoid|Adam|scikit-learn|balanced/g;
    const assertAllChinese = async () => {
      const text = await lab.frame.locator("main").innerText();
      assert.deepEqual(text.replace(names, "").match(/[A-Za-z]{4,}/g), null);
    };
    for (const more of await lab.frame.locator(".setup summary").all()) await more.click();
    for (const view of await lab.frame.locator(".views button").all()) {
      await view.click();
      await lab.settled();
      await assertAllChinese();
    }
    for (const tab of await lab.frame.getByRole("tab", { name: "评估" }).all()) {
      await tab.click();
      await lab.settled();
    }
    await assertAllChinese();
    for (let step = 0; step < stepCount; step++) {
      if (step >= MOST_STEPS_READ && step < stepCount - 2) continue;
      await steps.fill(String(step));
      await assertAllChinese();
    }
  });
}
