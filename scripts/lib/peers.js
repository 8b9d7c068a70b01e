import { join } from "node:path";

import { ensureEnvironment } from "./conda.js";

const PEERS = [
  "scikit-learn=1.9",
  "scipy=1.17",
  "fastcluster=1.3",
  "pyagrum=2.3",
  "scikit-fuzzy=0.5",
  "kmodes=0.12",
  "pandas=3.0",
  "r-cluster=2.1",
];

/** A Python that has the native peers, with R beside it. */
export function ensurePeers() {
  return join(ensureEnvironment("peers", PEERS), "bin", "python");
}
