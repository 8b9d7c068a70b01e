import { ensureBrowser } from "./lib/browser.js";
import { ensurePackages } from "./lib/packages.js";
import { ensurePeers } from "./lib/peers.js";
import { buildProduct } from "./lib/product.js";
import { run } from "./lib/shell.js";

await buildProduct();
const words = process.argv.slice(2);
if (words[0] !== "page") {
  ensurePackages("tests/bench/browser-peers");
  run(process.execPath, ["tests/bench/library.js", ensurePeers(), ...words]);
}
if (words.length === 0 || words[0] === "page") {
  run(process.execPath, ["tests/bench/page/index.js", ...words.slice(1)], {
    env: { GOLDPAN_BROWSER: await ensureBrowser() },
  });
}
