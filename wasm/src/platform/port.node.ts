import { parentPort } from "node:worker_threads";

import type { Port } from "../workers/protocol.js";

export const port: Port = {
  post(message, buffers) {
    parentPort?.postMessage(message, buffers);
  },
  listen(listener) {
    parentPort?.on("message", listener);
  },
};
