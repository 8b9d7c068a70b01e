// Times the page in Chromium, from an input to the canvases holding its result.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { algorithms } from "goldpan";

import { Lab, launch, serve } from "../support/browser.js";
import { corpusPath, hasCorpus } from "../support/corpus.js";
import { cloudColumns } from "../support/random.js";

const folder = mkdtempSync(join(tmpdir(), "goldpan-bench-"));
const browser = await launch();
const site = `${await serve()}/site/`;

async function open(link) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, locale: "en" });
  await page.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  await page.goto(site + link);
  const lab = new Lab(page);
  await lab.settled();
  return lab;
}

/** Keeps the time from each move of a held pointer until no canvas is marked stale. */
function watchMoves(surface) {
  window.delays = [];
  let movedAt;
  surface.addEventListener(
    "pointermove",
    ({ buttons }) => buttons && (movedAt ??= performance.now()),
    true,
  );
  new MutationObserver(() => {
    if (movedAt === undefined || surface.querySelector(".stale")) return;
    window.delays.push(performance.now() - movedAt);
    movedAt = undefined;
  }).observe(surface, { subtree: true, attributeFilter: ["class"] });
}

async function timeDrag(link) {
  const lab = await open(link);
  const { page } = lab;
  await lab.plot.evaluate(watchMoves);
  const [x, y] = await lab.spot(0.52, 0.46);
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let move = 1; move <= 150; move++) {
    await page.mouse.move(x + 150 * Math.sin(move / 20), y + 100 * Math.sin(move / 13));
    await page.waitForTimeout(40);
  }
  const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
  await page.close();
  return [0.5, 0.95].map((share) => delays[Math.floor(share * delays.length)].toFixed(1));
}

async function timeUntilFinal(link, act) {
  const lab = await open(link);
  const start = act ? await act(lab) : 0;
  await lab.settled();
  const [end, longest] = await lab.page.evaluate(() => [performance.now(), window.longest]);
  await lab.page.close();
  return [(end - start).toFixed(0), longest || "under 50"];
}

function pickTable(rows, width) {
  const columns = cloudColumns({ rows, columns: width });
  const values = Object.values(columns);
  const lines = Array.from({ length: rows }, (_, row) =>
    values.map((v) => +v[row].toFixed(3)).join(),
  );
  const buffer = Buffer.from([Object.keys(columns).join(), ...lines].join("\n"));
  const path = join(folder, "table.csv");
  writeFileSync(path, buffer);
  return async ({ page }) => {
    const start = await page.evaluate(() => performance.now());
    await page.locator("input[type=file]").setInputFiles(path);
    return start;
  };
}

const trainOnAdult = (id) => async (lab) => {
  const { page } = lab;
  page.setDefaultTimeout(120_000);
  await page.locator("input[type=file]").setInputFiles(corpusPath("tables/adult.data"));
  await page.waitForURL(/data=own/);
  await lab.choose("Learn from", "all");
  await lab.choose("Algorithm", id === "one-r" ? "cart" : "one-r");
  const start = await page.evaluate(() => (window.longest = 0) + performance.now());
  await lab.choose("Algorithm", id);
  return start;
};

/** From the click on a state until the picture is final, as the median of many. */
async function timeEvidence(file) {
  const lab = await open("");
  await lab.page.locator("input[type=file]").setInputFiles(corpusPath(`networks/${file}`));
  const state = lab.panel.locator("button.state").first();
  await state.waitFor();
  await lab.settled();
  const delays = [];
  for (let click = 0; click < 21; click++) {
    const delay = await state.evaluate(async (button) => {
      const [{ host }, start] = [button.getRootNode(), performance.now()];
      await new Promise((resolve) => {
        const settle = () => host.getAttribute("aria-busy") === "false" && resolve();
        new MutationObserver(settle).observe(host, { attributeFilter: ["aria-busy"] });
        button.click();
      });
      return performance.now() - start;
    });
    delays.push(delay);
    await lab.page.waitForTimeout(350);
  }
  await lab.page.close();
  return delays.sort((a, b) => a - b)[10].toFixed(1);
}

const row = (...cells) => console.log(`| ${cells.flat().join(" | ")} |`);
console.log(`\nChromium ${browser.version()}, 1360 x 800\n`);
row("dragging one of 500 points", "median, ms", "95th percentile, ms");
row("---", "--:", "--:");
const DRAGGED = [
  "knn&nNeighbors=15",
  "cart",
  "c45",
  "ripper",
  "naive-bayes",
  "bayes-net",
  "svm",
  "logistic-regression",
  "mlp",
  "adaboost",
  "random-forest",
  "agnes",
  "k-means",
];
for (const algorithm of DRAGGED) {
  row(
    algorithm.split("&")[0],
    await timeDrag(`#data=moons&size=500&noise=0.5&algorithm=${algorithm}`),
  );
}
console.log();
row("until the picture is final", "ms", "longest main-thread task, ms");
row("---", "--:", "--:");
row("opening the page", await timeUntilFinal(""));
row(
  "opening on a dendrogram of 20,000 rows",
  await timeUntilFinal("#data=blobs&size=20000&algorithm=agnes"),
);
row(
  "opening on kNN with 100,000 points",
  await timeUntilFinal("#data=moons&size=100000&algorithm=knn"),
);
row("picking a CSV of 100,000 x 20", await timeUntilFinal("", pickTable(100_000, 20)));
if (hasCorpus) {
  console.log();
  row("a change of evidence", "median, ms");
  row("---", "--:");
  for (const name of ["alarm", "insurance", "hailfinder", "andes", "pigs"])
    row(`${name}.bif`, await timeEvidence(`${name}.bif`));
  console.log();
  row("all of adult.data, with steps", "ms", "longest main-thread task, ms");
  row("---", "--:", "--:");
  for (const { id } of algorithms.filter(({ tasks }) => tasks.includes("classify"))) {
    row(id, await timeUntilFinal("#algorithm=one-r", trainOnAdult(id)));
  }
}
rmSync(folder, { recursive: true });
await browser.close();
