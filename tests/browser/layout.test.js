import assert from "node:assert/strict";
import { after, test } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";

import { launch, open, serve } from "../support/browser.js";
import { LINKS } from "../support/links.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

for (const link of LINKS) {
  test(`${link} fits a phone, a frame and a desktop, and passes axe`, async (t) => {
    const lab = await open(t, browser, `${site}${link}&step=2`);
    for (const [width, height, colorScheme] of [
      [360, 740, "light"],
      [700, 450, "dark"],
      [1360, 800, "light"],
    ]) {
      await lab.page.setViewportSize({ width, height });
      await lab.page.emulateMedia({ colorScheme });
      await lab.settled();
      assert.equal(await lab.page.evaluate(() => document.documentElement.scrollWidth), width);
      // There are no frames to gather, and describing what passes takes longer than checking it.
      const axe = new AxeBuilder({ page: lab.page }).setLegacyMode();
      const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
  });
}
