import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, open, serve } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;
const folder = new URL("../../web/src/course/lessons/", import.meta.url);

/** The textbooks' own numbers. */
const WORKED = {
  "decision-trees": ["0.9403", "0.2467", "0.1518"],
  "gain-ratio": ["0.9975", "0.3806", "0.2624", "0.3493"],
  "naive-bayes": ["0.001644", "2,975", "0.001812"],
  "bayes-error": ["13.5", "22.7%"],
  "belief-networks": ["49.0%", "80.3%", "58.6%"],
  bagging: ["70.0%", "100%"],
  boosting: ["0.4236", "0.6496", "0.752", "100%"],
  margins: ["0.5", "−2", "2.828", "0.25"],
};

test("every passage runs, with the same numbers in both languages", async (t) => {
  const lab = await open(t, browser, `${site}#lab=lessons`);
  const files = readdirSync(folder);
  assert.equal(await lab.frame.locator(".chapters li").count(), files.length);
  for (const file of files) {
    const id = file.replace(".md", "");
    const passages = readFileSync(new URL(file, folder), "utf8").split(/^## /m).slice(1);
    const numbers = [];
    for (const [place, passage] of passages.entries()) {
      const [english, chinese] = passage
        .split("<!-- zh -->")
        .map((text) => text.match(/{{.*?}}/g)?.sort());
      assert.deepEqual(chinese, english, `${id} ${place + 1}`);
      await lab.follow(`lesson=${id}&passage=${place + 1}`);
      await lab.frame.locator(".fact", { hasText: "…" }).first().waitFor({ state: "detached" });
      assert.deepEqual(
        await lab.frame.locator(".fact.wrong, [role=alert]:not(:empty)").allInnerTexts(),
        [],
        id,
      );
      numbers.push(...(await lab.frame.locator(".fact").allInnerTexts()));
    }
    for (const number of WORKED[id] ?? [])
      assert.ok(numbers.includes(number), `${id} lacks ${number}`);
  }
});

test("a teacher's lesson runs on its own table, stays text, and goes into a link", async (t) => {
  const lab = await open(t, browser, site);
  const lesson = [
    "# Mine\n## First",
    "```lab\nalgorithm=majority\n```",
    "```csv\na,b,kind\n1,1,low\n2,2,low\n3,3,low\n9,9,high\n```",
    "It gets {{accuracy %}}. <img src=https://example.org/a.png> ![far](https://example.org/b.png)",
  ];
  await lab.drop("mine.md", lesson.join("\n\n"));
  await lab.shows("It gets 75.0%. <img src=https://example.org/a.png> far");
  const other = await open(t, browser, await lab.sharedLink());
  await other.shows("It gets 75.0%.");
});

test("a wrong answer opens the step where it went astray, and a reload keeps the answers", async (t) => {
  const lab = await open(t, browser, `${site}#exercises=naive-bayes&student=7`);
  const classes = await lab.frame.locator(".passage tbody tr").last().innerText();
  await lab.type("P(+)", `${classes.split("+").length - 1}/10`);
  await lab.shows("Right so far.");
  await lab.type("P(+) × P(x | +)", "0.99");
  await lab.shows("You first went astray at “P(+) × P(x | +)”");
  await lab.shows("Product", lab.panel);
  const unchecked = lab.frame.getByRole("textbox", { name: "P(+ | x)" });
  await unchecked.fill("0.5");
  await lab.press("Finish");
  await lab.press("Undo");
  await lab.page.reload();
  await lab.shows("1 of 4 right");
  assert.equal(await unchecked.inputValue(), "0.5");
});

test("the player asks for the next split before it shows it", async (t) => {
  const lab = await open(t, browser, `${site}#data=customers&algorithm=id3&step=1&quiz=true`);
  const quiz = lab.frame.locator(".quiz");
  await quiz.getByRole("button", { name: "student" }).click();
  await lab.shows("No: it is age.", quiz);
  await lab.shows("Split on age");
});

test("sheets print with a key", async (t) => {
  const lab = await open(t, browser, `${site}#lab=lessons`);
  await lab.press("Print sheets…");
  await lab.frame.getByRole("dialog").getByRole("textbox").fill("2401\n2402");
  for (const part of ["Sheets", "Answer key"]) {
    await lab.press(part);
    const file = String(await lab.download());
    assert.deepEqual(file.match(/Exercises · \d+/g), ["Exercises · 2401", "Exercises · 2402"]);
    assert.equal(file.includes("Answer key"), part === "Answer key");
  }
});
