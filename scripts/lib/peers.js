import { join } from "node:path";

import { ensureEnvironment } from "./conda.js";

const PEERS = ["scikit-learn=1.9", "scipy=1.17", "fastcluster=1.3", "pyagrum=2.3"];

/** A Python that has the native peers. */
export function ensurePeers() {
  return join(ensureEnvironment("peers", PEERS), "bin", "python");
}
