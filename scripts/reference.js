import { ensurePeers } from "./lib/peers.js";
import { run } from "./lib/shell.js";

run(ensurePeers(), ["tests/reference/generate.py"]);
