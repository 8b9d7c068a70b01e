// Whether refitting leaves anything behind, in the page or in its worker's module.
import { open, printTable } from "./harness.js";

/** Keeps a hold on the module's memory, which only ever grows. */
function spyOnModule() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    self.moduleMemory = Object.values(instance.exports).find(
      (x) => x instanceof WebAssembly.Memory,
    );
    return instance;
  };
}

function refit(lab, count) {
  return lab.page.locator("goldpan-lab").evaluate(async (element, times) => {
    const picture = element.shadowRoot.querySelector(".picture");
    for (let turn = 0; turn < times; turn++) {
      const slider = [...element.shadowRoot.querySelectorAll(".setup input[type=range]")].at(-1);
      slider.value = String(+slider.min + (turn % 5) + 1);
      for (const type of ["input", "change"])
        slider.dispatchEvent(new Event(type, { bubbles: true }));
      do await new Promise((resolve) => setTimeout(resolve));
      while (picture.querySelector(".stale"));
    }
  }, count);
}

export async function watchMemory() {
  const lab = await open("#data=moons&size=500&algorithm=cart", (page) =>
    page.context().route("**/compute-worker.js*", async (route) => {
      const script = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/javascript", body: `(${spyOnModule})();${script}` });
    }),
  );
  const browserTools = await lab.page.context().newCDPSession(lab.page);
  const after = (count) => async () => {
    await refit(lab, count);
    await lab.settled();
    await browserTools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await browserTools.send("Runtime.getHeapUsage");
    const [worker] = lab.page.workers();
    const inModule = await worker.evaluate(() => self.moduleMemory.buffer.byteLength);
    return [usedSize + backingStorageSize, inModule].map((bytes) => (bytes / 1e6).toFixed(1));
  };
  await printTable(
    ["refits of CART", "page, MB", "module, MB"],
    [
      ["250, which fill the undo history", after(250)],
      ["500 more", after(500)],
      ["1,000 more", after(500)],
    ],
  );
  await lab.page.close();
}
