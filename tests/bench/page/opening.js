// How long, and how much download, until there is a picture.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { algorithms } from "goldpan";

import { distUrl } from "../../support/browser.js";
import { corpusPath, hasCorpus } from "../../support/corpus.js";
import { cloudsAsCsv } from "../works.js";
import { open, printTable, quantilesOf } from "./harness.js";

const firstPicture = (slowdown) => async () => {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const { page } = await open("", async (blank) => {
      const browserTools = await blank.context().newCDPSession(blank);
      await browserTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    });
    times.push(await page.evaluate(() => window.firstPicture));
    await page.close();
  }
  return `${quantilesOf(times, [0.5])} ms`;
};

const download = (compress) => async () => {
  const paths = new Set();
  const { page } = await open("", (blank) =>
    blank.context().on("request", (request) => paths.add(new URL(request.url()).pathname)),
  );
  await page.close();
  const files = [...paths].map(
    (path) => new URL(`.${path.replace(/\/$/, "/index.html")}`, distUrl),
  );
  const bytes = files.reduce((sum, file) => sum + compress(readFileSync(file)).length, 0);
  return `${Math.ceil(bytes / 1000)} kB`;
};

const startClock = (page) => page.evaluate(() => (window.longest = 0) + performance.now());

/** `act` gives the time when it began. */
const untilFinal = (link, act) => async () => {
  const lab = await open(link);
  const start = act ? await act(lab) : 0;
  await lab.settled();
  const [end, longest] = await lab.page.evaluate(() => [window.busyChangedAt, window.longest]);
  await lab.page.close();
  return [(end - start).toFixed(0), longest || "under 50"];
};

const pick = (path) => async (lab) => {
  const start = await startClock(lab.page);
  await lab.page.locator("input[type=file]").setInputFiles(path);
  await lab.page.waitForURL(/data=own/);
  return start;
};

/** They share one page, which has the file open. */
async function timeClassifiersOnAdult() {
  const lab = await open("#algorithm=one-r");
  lab.page.setDefaultTimeout(120_000);
  await pick(corpusPath("tables/adult.data"))(lab);
  await lab.choose("Learn from", "all");
  const ids = algorithms.filter(({ tasks }) => tasks.includes("classify")).map(({ id }) => id);
  const train = (id) => async () => {
    const start = await startClock(lab.page);
    await lab.choose("Algorithm", id);
    const [end, longest] = await lab.page.evaluate(() => [window.busyChangedAt, window.longest]);
    return [(end - start).toFixed(0), longest || "under 50"];
  };
  await printTable(
    ["all of adult.data, with steps", ...UNTIL_FINAL],
    ids.map((id) => [id, train(id)]),
  );
  await lab.page.close();
}

const UNTIL_FINAL = ["ms", "longest main-thread task, ms"];

export async function timeOpening() {
  await printTable(
    ["the first picture", "takes"],
    [
      ["from loopback", firstPicture(1)],
      ["with the main thread slowed four times", firstPicture(4)],
      ["download, with gzip", download(gzipSync)],
      ["download, with Brotli", download(brotliCompressSync)],
    ],
  );
  const folder = mkdtempSync(join(tmpdir(), "goldpan-bench-"));
  writeFileSync(join(folder, "table.csv"), cloudsAsCsv(100_000, 20));
  await printTable(
    ["until the picture is final", ...UNTIL_FINAL],
    [
      ["opening the page", untilFinal("")],
      ["opening on 20,000 leaves", untilFinal("#data=blobs&size=20000&algorithm=agnes")],
      ["opening on kNN with 100,000 points", untilFinal("#data=moons&size=100000&algorithm=knn")],
      ["picking a CSV of 100,000 x 20", untilFinal("", pick(join(folder, "table.csv")))],
    ],
  );
  rmSync(folder, { recursive: true });
  if (hasCorpus) await timeClassifiersOnAdult();
}
