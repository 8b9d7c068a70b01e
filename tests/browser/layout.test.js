import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";

import { launch, open, serve } from "../support/browser.js";
import { LINKS } from "../support/links.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const COURSE_LINKS = ["#lab=lessons", "#lesson=decision-trees&passage=3", "#exercises=all"];
const SCREENS = [
  [360, 740, "light"],
  [700, 450, "dark"],
  [1360, 800, "light"],
];

for (const [width, height, colorScheme] of SCREENS) {
  test(`at ${width} x ${height}, in ${colorScheme}`, async (t) => {
    const lab = await open(t, browser, site, { viewport: { width, height }, colorScheme });
    await lab.page.evaluate(axe.source);
    for (const link of [...LINKS, ...COURSE_LINKS]) {
      await t.test(`${link} fits, and passes axe`, async () => {
        await lab.follow(`${link}&step=2`);
        assert.equal(await lab.page.evaluate(() => document.documentElement.scrollWidth), width);
        const faults = await lab.page.evaluate(async () => {
          const { violations } = await window.axe.run({ resultTypes: ["violations"] });
          return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        });
        assert.deepEqual(faults, []);
      });
    }
  });
}
