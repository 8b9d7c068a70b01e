import { Lab, launch, serve } from "../../support/browser.js";

export const browser = await launch();
export const site = `${await serve()}/site/`;

/** Runs in the page before its own script. */
function addProbes() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  new MutationObserver(() => (window.busyChangedAt = performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["aria-busy"],
  });
  /** The time when the next frame has been painted. */
  window.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }),
    );
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    if (image.width > 1) window.firstPicture ??= window.painted();
    putImageData.call(this, image, ...place);
  };
}

/** `prepare` gets the page before it loads. */
export async function open(link, prepare) {
  const viewport = { width: 1360, height: 800 };
  const page = await browser.newPage({ viewport, locale: "en", serviceWorkers: "block" });
  await page.addInitScript(addProbes);
  await prepare?.(page);
  await page.goto(site + link);
  const lab = new Lab(page);
  await lab.settled();
  return lab;
}

export function quantilesOf(times, shares = [0.5, 0.95]) {
  const sorted = times.toSorted((a, b) => a - b);
  return shares.map((share) => sorted[Math.floor(share * sorted.length)].toFixed(0));
}

const printRow = (cells) => console.log(`| ${cells.flat().join(" | ")} |`);

/** Each row is a name, and a function that measures its other cells. */
export async function printTable(head, rows) {
  console.log();
  printRow(head);
  printRow(head.map((_, place) => (place === 0 ? "---" : "--:")));
  for (const [name, measure] of rows) printRow([name, await measure()]);
}
