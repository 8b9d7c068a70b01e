import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import sirv from "sirv";

export const distUrl = new URL("../../dist/", import.meta.url);

export function launch() {
  return chromium.launch({
    executablePath: process.env.GOLDPAN_BROWSER,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
}

/** Serves a folder on loopback, with these headers, and with `pages` as further pages and scripts. */
export async function serve({
  folder = fileURLToPath(distUrl),
  headers = {},
  pages = {},
  network = {},
  wasmType,
  onPost,
} = {}) {
  const setHeaders = (response, path) =>
    wasmType && path.endsWith(".wasm") && response.setHeader("Content-Type", wasmType);
  const files = sirv(folder, { dev: true, setHeaders });
  const server = createServer((request, response) => {
    if (network.isDown) return response.destroy();
    response.setHeaders(new Map(Object.entries(headers)));
    if (request.method === "POST")
      return text(request)
        .then(onPost)
        .then(() => response.end());
    if (!(request.url in pages)) return files(request, response);
    response.setHeader(
      "Content-Type",
      `text/${request.url.endsWith(".js") ? "javascript" : "html"}; charset=utf-8`,
    );
    return response.end(pages[request.url]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

/** A lab in a page or a frame, driven as a user would. */
export class Lab {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
    this.plot = frame.locator(".picture .surface");
    this.figure = frame.locator(".side .surface");
    this.panel = frame.getByRole("tabpanel");
  }

  async settled() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.frame.locator('goldpan-lab[aria-busy="false"]').first().waitFor();
  }

  /** Goes to another link in the same page, which is much quicker than starting Goldpan again. */
  async follow(link) {
    await this.page.evaluate(async (hash) => {
      const opened = new Promise((resolve) =>
        addEventListener("hashchange", resolve, { once: true }),
      );
      location.hash = hash;
      await opened;
    }, link);
    await this.settled();
  }

  async press(name, role = "button") {
    await this.frame.getByRole(role, { name, exact: true }).click();
    await this.settled();
  }

  async choose(label, option) {
    await this.frame.getByRole("combobox", { name: label, exact: true }).selectOption(option);
    await this.settled();
  }

  async type(label, text) {
    const field = this.frame.getByRole("textbox", { name: label, exact: true });
    await field.fill(text);
    await field.press("Enter");
    await this.settled();
  }

  async drop(name, bytes) {
    await this.dropAll([{ name, bytes }]);
  }

  async dropAll(files) {
    const dataTransfer = await this.frame.locator("goldpan-lab").evaluateHandle(
      (_, packed) => {
        const transfer = new DataTransfer();
        for (const { name, type, base64 } of packed)
          transfer.items.add(new File([Uint8Array.fromBase64(base64)], name, { type }));
        return transfer;
      },
      files.map(({ bytes, ...file }) => ({
        ...file,
        base64: Buffer.from(bytes).toString("base64"),
      })),
    );
    await this.frame.locator(".page").first().dispatchEvent("drop", { dataTransfer });
    await this.settled();
  }

  /** The page's pixel at these shares of an element's width and height. */
  async spot(across, down, element = this.plot) {
    const box = await element.boundingBox();
    return [box.x + across * box.width, box.y + down * box.height];
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 8 });
    await this.page.mouse.up();
    await this.settled();
  }

  /** The colour of the regions at these shares of the plot: red, green, blue, opacity. */
  async regionAt(across, down) {
    return this.plot.evaluate(
      (plot, [x, y]) => {
        const canvas = plot.querySelector("canvas");
        const [outer, own] = [plot, canvas].map((each) => each.getBoundingClientRect());
        const left = ((outer.x + x * outer.width - own.x) / own.width) * canvas.width;
        const top = ((outer.y + y * outer.height - own.y) / own.height) * canvas.height;
        return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data];
      },
      [across, down],
    );
  }

  /** The index of the class whose colour is nearest, among the first three. */
  async classAt(across, down) {
    const [red, green, blue, opacity] = await this.regionAt(across, down);
    assert.ok(opacity > 0, "nothing is drawn there");
    const gaps = [
      [31, 131, 195],
      [230, 159, 0],
      [0, 158, 115],
    ].map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue));
    return gaps.indexOf(Math.min(...gaps));
  }

  async shows(text, within = this.frame) {
    await within.getByText(text).first().waitFor();
  }

  async rowCount() {
    await this.press("Table", "tab");
    return Number(await this.panel.getByRole("grid").getAttribute("aria-rowcount")) - 1;
  }

  /** The bytes of the file that the open dialog offers. */
  async download() {
    const started = this.page.waitForEvent("download");
    await this.frame.getByRole("dialog").getByRole("button", { name: "Download" }).click();
    return readFileSync(await (await started).path());
  }

  async sharedLink() {
    await this.press("Share");
    const link = await this.frame.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }
}

/** Opens a page for one test, which fails on a request to another host, or an uncaught error that `expects` does not match. */
export async function open(t, browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 800 },
    locale: "en",
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on("pageerror", ({ stack }) => options.expects?.test(stack) || faults.push(stack));
  context.on("request", (request) => {
    if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  const lab = new Lab(page, options.frame ? page.frameLocator(options.frame) : page);
  await lab.settled();
  return lab;
}
