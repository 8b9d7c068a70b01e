import { parentPort } from "node:worker_threads";

import type { Port } from "../workers/protocol.js";

export const port: Port = {
  post(message) {
    parentPort?.postMessage(message);
  },
  listen(listener) {
    parentPort?.on("message", listener);
  },
};
