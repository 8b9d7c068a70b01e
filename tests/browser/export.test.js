import assert from "node:assert/strict";
import { after, test } from "node:test";

import { parseXml } from "@rgrove/parse-xml";
import katex from "katex";

import { launch, open, serve } from "../support/browser.js";
import { cellsOf, gp } from "../support/library.js";
import { LINKS } from "../support/links.js";

const browser = await launch();
after(() => browser.close());
const site = `${await serve()}/site/`;

/** The first export of each name, as it is downloaded. */
async function exported(lab, ...names) {
  await lab.press("Export");
  const dialog = lab.frame.getByRole("dialog");
  const files = [];
  for (const name of names) {
    await dialog.getByRole("button", { name, exact: true }).first().click();
    files.push(await lab.download());
  }
  await lab.page.keyboard.press("Escape");
  return files;
}

test("the picture is exported on white, with its regions, names and legend", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris`, { colorScheme: "dark" });
  const [png, svg] = await exported(lab, "PNG", "SVG");
  for (const text of ["petal length", "setosa"]) assert.ok(svg.includes(`>${text}</text>`), text);
  assert.equal(String(svg).match(/<path d="[^"]*" transform/g).length, 150);
  const [corner, setosa] = await lab.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return [
        [1, 1],
        [0.17 * image.width, 0.3 * image.height],
      ].map((at) => [...context.getImageData(...at, 1, 1).data]);
    },
    [...png],
  );
  assert.deepEqual(corner, [255, 255, 255, 255]);
  assert.ok(setosa[2] > setosa[0] + 30, `${setosa} is not blue`);
});

test("the loan tree is exported as rules, DOT, predictions, a model and a solution", async (t) => {
  const lab = await open(t, browser, `${site}#data=loan&algorithm=c45`);
  const [rules, dot, csv, json, page] = await exported(
    lab,
    "Rules",
    "Tree as DOT",
    "Predictions",
    "JSON",
    "Worked solution",
  );
  assert.equal(
    String(rules),
    "if income <= 80 then no\nif income <= 97.5 and income > 80 then yes\nif income > 97.5 then no\n",
  );
  assert.match(String(dot), /0 \[label="income\\n7:3"\];[^]*0 -> 2 \[label="> 97.5"\]/);
  const table = await gp.readTable(csv);
  const cells = cellsOf(table);
  assert.deepEqual(cells.Predicted, cells.defaulted);
  const model = await gp.readModel(json);
  assert.deepEqual(
    Array.from((await model.predict(table)).labels, (label) => model.classes[label]),
    cells.defaulted,
  );
  assert.match(
    String(page).replaceAll("&nbsp;", " "),
    /Gain = 0.881 − 3\/10\s×\s0.000 − 7\/10\s×\s0.985 = 0.192/,
  );
});

test("cluster labels are exported in the names on show", async (t) => {
  const lab = await open(t, browser, `${site}#data=iris&algorithm=agnes&linkage=single`);
  const [csv] = await exported(lab, "Cluster labels");
  assert.deepEqual(
    cellsOf(await gp.readTable(csv)).Cluster,
    Array.from({ length: 150 }, (_, row) => (row < 50 ? 1 : 2)),
  );
});

test("saved work opens in another tab as it was", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=knn&nNeighbors=1`);
  await lab.drop("mine.csv", "a,b,kind\n1,5,x\n2,3,y\n4,4,x\n");
  const [work] = await exported(lab, "Goldpan file");
  const other = await open(t, browser, `${site}#lab=bayes`);
  await other.drop("cut.goldpan", work.subarray(0, 200));
  await other.shows("cut short");
  await other.drop("renamed.zip", work);
  const [after, before] = [await other.sharedLink(), await lab.sharedLink()].map(
    (link) => link.split("&content")[0],
  );
  assert.equal(after, before);
  assert.deepEqual(await exported(other, "CSV"), await exported(lab, "CSV"));
});

test("markup in a name stays text in every export", async (t) => {
  const lab = await open(t, browser, `${site}#algorithm=id3`);
  const name = "</text><script>alert(1)</script>";
  await lab.drop("evil.csv", `${name},class\n=1+1,"a""];x"\n=1+1,"a""];x"\n@b,&c\n@b,&c\n`);
  const [svg, page, markdown, csv, dot] = await exported(
    lab,
    "SVG",
    "Worked solution",
    "Markdown",
    "CSV",
    "Tree as DOT",
  );
  assert.ok(parseXml(String(svg)).root.text.includes(name));
  assert.doesNotMatch(String(page).replace(/alt="[^"]*"/, ""), /<script/);
  assert.doesNotMatch(String(markdown), /(?<!\\)</);
  assert.doesNotMatch(String(csv), /(^|,)"?[=@]/m);
  assert.ok(dot.includes('label="a\\"];x') && dot.includes("&amp;c"));
});

test("every lab's exports can be made", async (t) => {
  const lab = await open(t, browser, site);
  for (const link of LINKS) {
    await t.test(link, async () => {
      await lab.follow(link);
      await lab.press("Export");
      const texts = await lab.frame.getByRole("dialog").evaluate(async (dialog) => {
        const made = {};
        for (const button of dialog.querySelectorAll(".export-choices button")) {
          if (["PNG", "CSV", "ARFF", "Worked solution"].includes(button.textContent)) continue;
          button.click();
          do await new Promise((resolve) => setTimeout(resolve));
          while (dialog.querySelector('[aria-busy="true"]'));
          const shown = dialog.querySelector(".file-preview > *");
          if (shown.role === "status")
            throw new Error(`${button.textContent}: ${shown.textContent}`);
          made[button.textContent] = shown.value;
        }
        return made;
      });
      await lab.page.keyboard.press("Escape");
      assert.ok("SVG" in texts);
      const formulas = texts.Markdown?.match(/(?<=^\$\$).*(?=\$\$$)/gm) ?? [];
      for (const formula of formulas) katex.renderToString(formula, { strict: false });
      assert.doesNotMatch(texts.Markdown ?? "", /NaN|\[object/);
    });
  }
});
