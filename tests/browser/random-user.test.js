// A seeded user who never waits. GOLDPAN_ACTIONS and GOLDPAN_SEED make a longer or another run.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";
import { seeded } from "../support/random.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

const ACTIONS = Number(process.env.GOLDPAN_ACTIONS ?? 450);
const BURST = 50;
const OWN_TABLE = `<blink>size</blink>,shade,weight,kind\n${Array.from({ length: 40 }, (_, i) =>
  [i % 7, ["pale", "dark", ""][i % 3], (i * 37) % 11, "ab"[+(i % 7 > 3)]].join(),
).join("\n")}`;

/** Runs in the page. Each action takes four draws. It returns any text that shows a fault. */
async function burst(element, draws) {
  const root = element.shadowRoot;
  const SKIPPED =
    /Open|Paste|Address|Save|Download|Print|Copy|Choose a|打开|粘贴|网址|保存|下载|打印|复制|选择/;
  const pick = (items) => items[Math.floor(draws.pop() * items.length)];
  const send = (target, ...types) =>
    types.forEach((type) => target.dispatchEvent(new Event(type, { bubbles: true })));
  const faults = [];
  while (draws.length >= 4) {
    const scope = root.querySelector("dialog[open]") ?? root;
    const control = pick(
      [
        ...scope.querySelectorAll(
          "button, select, summary, input:is([type=range], [type=checkbox], [type=radio]), .surface[tabindex]",
        ),
      ].filter(
        (each) =>
          each.checkVisibility() &&
          !each.matches(":disabled") &&
          !(each.matches("button") && SKIPPED.test(each.innerText)),
      ),
    );
    if (control.matches("select")) {
      control.value = pick([...control.options]).value;
      send(control, "change");
    } else if (control.matches("[type=range]")) {
      // The lower part, where runs are short.
      control.value = +control.min + 0.5 * draws.pop() * (control.max - control.min);
      send(control, "input", "change");
    } else if (control.matches(".surface")) {
      for (const key of [
        pick(["ArrowUp", "ArrowLeft", "ArrowRight"]),
        "Enter",
        "ArrowDown",
        "Enter",
      ])
        control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      send(control, "blur");
    } else {
      control.click();
    }
    await new Promise((resolve) => setTimeout(resolve, pick([0, 0, 5, 40])));
    draws.length -= draws.length % 4;
    const [fault] = /.*(NaN|\[object|went wrong|内部出错).*/.exec(root.textContent) ?? [];
    if (fault || root.querySelector("blink"))
      faults.push(`${fault?.slice(0, 300)} at ${location.hash}`);
  }
  root.querySelector("dialog[open]")?.close();
  return faults;
}

/** The work, and what the page makes of it. */
function sight(element) {
  const root = element.shadowRoot;
  const [caption, score] = [".caption", ".footer .score"].map(
    (part) => root.querySelector(part)?.textContent,
  );
  return { link: element.link, caption, score, hasStale: root.querySelector(".stale") !== null };
}

test(`${ACTIONS} random actions meet no error, stale result or lost work`, async (t) => {
  const random = seeded(Number(process.env.GOLDPAN_SEED ?? 1));
  const lab = await open(t, browser, site);
  const { page } = lab;
  const element = page.locator("goldpan-lab");
  const rest = async () => {
    // The open tab and the tool are no part of the work, but they add to the caption and the score.
    // Steps that play would move on.
    for (const first of [
      "[title=Pause], [title=暂停]",
      "[role=tab]",
      ".toolbar .segmented button",
    ]) {
      await element.evaluate((self, part) => self.shadowRoot.querySelector(part)?.click(), first);
      await lab.settled();
    }
    await page
      .getByRole("button", { name: /^(Run again|重新运行)$/ })
      .first()
      .click({ timeout: 1 })
      .catch(() => undefined);
    await lab.settled();
    await page.waitForTimeout(450);
    return element.evaluate(sight);
  };
  page.setDefaultTimeout(60_000);
  for (let done = 0; done < ACTIONS; done += BURST) {
    const draws = Array.from({ length: 4 * BURST }, random.uniform);
    assert.deepEqual(await element.evaluate(burst, draws), []);
    await page.setViewportSize({ width: random.pick([380, 800, 1360, 1360]), height: 800 });
    if (random.below(4) === 0) await lab.drop("mine.csv", OWN_TABLE);
    if (done % (4 * BURST) > 0) continue;
    // A page that is opened afresh shows what this one should.
    const before = await rest();
    await page.reload();
    assert.deepEqual(await rest(), { ...before, hasStale: false });
    assert.equal(before.hasStale, false, before.link);
  }
});
