// Runs in any browser with no driver: it goes through the main flows, and posts what it saw.
import { seededResults } from "./seeded-results.js";

const element = document.querySelector("goldpan-lab");
const faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));

const find = (selector) => element.shadowRoot.querySelector(selector);
const pause = () => new Promise((resolve) => setTimeout(resolve, 30));

async function until(isDone, what) {
  for (const end = performance.now() + 30_000; !isDone(); await pause()) {
    if (performance.now() > end) throw new Error(`${what}, but: ${find(".page")?.innerText}`);
  }
}

const shows = (text) =>
  until(
    () => element.getAttribute("aria-busy") === "false" && find(".page").textContent.includes(text),
    `It should show ${text}`,
  );

function press(name) {
  const isNamed = (button) => [button.innerText.trim(), button.title].includes(name);
  [...element.shadowRoot.querySelectorAll("button")].find(isNamed).click();
}

const hasInk = (canvas) =>
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);

async function opens(link, text) {
  element.link = `${link}&lang=en`;
  await shows(text);
  await until(
    () => [...element.shadowRoot.querySelectorAll(".picture canvas")].some(hasInk),
    "It should draw",
  );
}

// 甜度,类别 / 1,好 / 2,好 / 8,坏 / 9,坏 in GBK.
const GBK_FILE =
  "\xcc\xf0\xb6\xc8,\xc0\xe0\xb1\xf0\n1,\xba\xc3\n2,\xba\xc3\n8,\xbb\xb5\n9,\xbb\xb5\n";

const FLOWS = {
  async "a tree and its steps"() {
    await opens("data=iris&algorithm=cart&maxDepth=3", "97.3%");
    press("First step");
    await shows("Step 1 of");
  },
  async "a GBK file, and undo"() {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(GBK_FILE, (c) => c.charCodeAt(0))], "melons.csv"));
    Object.assign(find("input[type=file]"), { files: transfer.files }).dispatchEvent(
      new Event("change"),
    );
    await shows("甜度");
    press("Undo");
    await shows("97.3%");
  },
  async "an export"() {
    press("Export");
    await until(() => find("dialog img")?.naturalWidth > 0, "It should preview a picture");
    find("dialog").close();
  },
  "a dendrogram": () =>
    opens("data=eight-points&algorithm=agnes&linkage=single&step=2", "Merge 1 and 2"),
  "a posterior": () => opens("data=heart-disease&evidence=blood pressure:high", "80.3"),
  async "a comparison"() {
    element.link = "lab=compare&data=iris&models=cart,knn&lang=zh";
    await shows("33.3%");
  },
};

const report = { faults, passed: [] };
try {
  for (const [name, flow] of Object.entries(FLOWS)) {
    await flow();
    report.passed.push(name);
  }
  const { load } = await import("/lib/browser/index.js");
  report.results = await seededResults(await load());
} catch (thrown) {
  faults.push(String(thrown));
}
await fetch("/report", { method: "POST", body: JSON.stringify(report) });
