// From an input to the painted frame that shows its result.
import { corpusPath, hasCorpus } from "../../support/corpus.js";
import { open, printTable, quantilesOf } from "./harness.js";

/** After each input, `window.shown` gives the time until a frame in which no picture is stale. */
function watchInputs(page) {
  const isFresh = () => !page.querySelector(".picture .stale");
  const freshened = () =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => isFresh() && resolve(watcher.disconnect()));
      watcher.observe(page, { subtree: true, attributeFilter: ["class"] });
    });
  async function delayOf(start) {
    // The page marks what is stale before this task ends.
    await new Promise((resolve) => setTimeout(resolve));
    if (!isFresh()) await freshened();
    return (await window.painted()) - start;
  }
  for (const type of ["pointermove", "input", "click"])
    page.addEventListener(type, () => (window.shown = delayOf(performance.now())), true);
}

/** Each input waits for the last one's picture. The first few warm the engine up. */
async function timeInputs({ page }, count, act) {
  await page.locator(".page").evaluate(watchInputs);
  const delays = [];
  for (let turn = -10; turn < count; turn++) {
    await act(turn);
    delays.push(await page.evaluate(() => window.shown));
  }
  await page.close();
  return quantilesOf(delays.slice(10));
}

const moons = (algorithm) => `#data=moons&size=500&noise=0.5&algorithm=${algorithm}`;

const dragPoint = (algorithm) => async () => {
  const lab = await open(moons(algorithm));
  const [x, y] = await lab.spot(0.52, 0.46);
  await lab.page.mouse.move(x, y);
  await lab.page.mouse.down();
  return timeInputs(lab, 60, (turn) =>
    lab.page.mouse.move(x + 150 * Math.sin(turn / 10), y + 100 * Math.sin(turn / 7)),
  );
};

const dragSlider = (algorithm) => async () => {
  const lab = await open(moons(algorithm));
  const slider = lab.page.locator(".setup input[type=range]:visible").last();
  return timeInputs(lab, 60, (turn) =>
    slider.evaluate(
      (input, share) => {
        input.value = String(+input.min + share * (input.max - input.min));
        input.dispatchEvent(new Event("input", { bubbles: true }));
      },
      (((turn + 10) % 8) + 1) / 12,
    ),
  );
};

const changeEvidence = (file) => async () => {
  const lab = await open("");
  await lab.page.locator("input[type=file]").setInputFiles(corpusPath(`networks/${file}`));
  const state = lab.panel.locator("button.state").first();
  await state.waitFor();
  await lab.settled();
  return timeInputs(lab, 30, () => state.evaluate((button) => button.click()));
};

/** Zooms in by the wheel and then pans, with one input in each frame. */
const panAndZoom = (link, partOf) => async () => {
  const lab = await open(link);
  const gaps = await partOf(lab).evaluate(async (surface) => {
    const box = surface.getBoundingClientRect();
    const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, bubbles: true };
    const key = (name) => new KeyboardEvent("keydown", { key: name, bubbles: true });
    const times = [];
    for (let frame = 0; frame <= 90; frame++) {
      times.push(await new Promise(requestAnimationFrame));
      surface.dispatchEvent(
        frame < 45 ? new WheelEvent("wheel", { ...at, deltaY: -30 }) : key("ArrowLeft"),
      );
    }
    return times.slice(1).map((time, frame) => time - times[frame]);
  });
  await lab.page.close();
  return quantilesOf(gaps);
};

const QUICK = ["knn", "cart", "c45", "naive-bayes", "svm", "k-means", "dbscan", "agnes"];
const SLOWER = ["ripper", "logistic-regression", "adaboost", "random-forest", "mlp"];
const SPREAD = ["median, ms", "95th percentile, ms"];

export async function timeGestures() {
  await printTable(
    ["from input to painted frame", ...SPREAD],
    [
      ...[...QUICK, ...SLOWER].map((id) => [`dragging a point, ${id}`, dragPoint(id)]),
      ...["knn", "dbscan"].map((id) => [`dragging a slider, ${id}`, dragSlider(id)]),
      ...(hasCorpus ? ["alarm.bif", "andes.bif", "pigs.bif"] : []).map((file) => [
        `changing evidence, ${file}`,
        changeEvidence(file),
      ]),
    ],
  );
  await printTable(
    ["between frames, zooming and panning", ...SPREAD],
    [
      ["100,000 points", panAndZoom("#data=moons&size=100000&algorithm=knn", (lab) => lab.plot)],
      [
        "a dendrogram of 20,000 leaves",
        panAndZoom("#data=blobs&size=20000&algorithm=agnes", (lab) => lab.figure),
      ],
    ],
  );
}
