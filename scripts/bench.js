import { ensurePeers } from "./lib/peers.js";
import { buildProduct } from "./lib/product.js";
import { run } from "./lib/shell.js";

await buildProduct();
run(process.execPath, ["tests/bench/run.js", ensurePeers(), ...process.argv.slice(2)]);
