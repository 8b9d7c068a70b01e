import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { LINKS } from "../support/links.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const NAMES =
  /k-means|k-modes|k-prototypes|k-medoids|DBSCAN|OPTICS|DIANA|ISODATA|COBWEB|DENCLUE|STING|MinPts|Davies|Bouldin|Calinski|Harabasz|BDeu|BCubed|Gini|Ward|CART|AGNES|RIPPER|FOIL|Bagging|AdaBoost|ECOC|Forest|Weka|Quinlan|SMOTE|RMSE|ReLU|tanh|Sigmoid|Adam|scikit-learn|balanced/g;

/** Runs in the page, where a click costs no round trip. It reads every view, and the first and last steps. */
async function readEverything(main) {
  const MOST_STEPS_READ = 20;
  const texts = [];
  const read = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (main.getRootNode().host.getAttribute("aria-busy") === "true");
    texts.push(main.innerText);
  };
  const clickEach = async (elements) => {
    for (const element of elements) {
      element.click();
      await read();
    }
  };
  await read();
  await clickEach(main.querySelectorAll(".setup details:not([open]) summary, .views button"));
  const tabs = [...main.querySelectorAll("[role=tab]")];
  const slider = main.querySelector(".footer .player input");
  const stepCount = Number(slider?.max ?? 0);
  for (let step = 0; step < stepCount; step++) {
    if (step >= MOST_STEPS_READ && step < stepCount - 2) continue;
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await read();
  }
  await clickEach(tabs.filter(({ textContent }) => ["评估", "曲线", "划分"].includes(textContent)));
  return texts;
}

test("in Chinese", async (t) => {
  const lab = await open(t, browser, site, { locale: "zh-CN" });
  for (const link of LINKS) {
    await t.test(`${link} has no English left, at any step`, async () => {
      await lab.follow(link);
      const texts = await lab.frame.locator("main").evaluate(readEverything);
      assert.deepEqual(
        texts
          .join()
          .replace(NAMES, "")
          .match(/[A-Za-z]{4,}/g),
        null,
      );
    });
  }
});
