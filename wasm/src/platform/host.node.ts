import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import { causeOf } from "../error.js";
import type { Host, WorkerHandle } from "../workers/protocol.js";

function handleOf(worker: Worker): WorkerHandle {
  worker.unref();
  return {
    post(message, buffers) {
      worker.postMessage(message, buffers);
    },
    listen(onMessage, onCrash) {
      worker.on("message", onMessage);
      worker.on("error", (error) => {
        onCrash(causeOf(error));
      });
      worker.on("exit", (code) => {
        onCrash(`exit code ${code}`);
      });
    },
    setBusy(isBusy) {
      if (isBusy) worker.ref();
      else worker.unref();
    },
    terminate() {
      void worker.terminate();
    },
  };
}

export function createHost(): Host {
  return {
    coreCount: availableParallelism(),
    async compileModule() {
      return WebAssembly.compile(await readFile(new URL("goldpan.wasm", import.meta.url)));
    },
    startWorker(name) {
      // A worker would inherit flags, such as --input-type, that are wrong for it.
      const worker = new Worker(new URL(`${name}-worker.cjs`, import.meta.url), { execArgv: [] });
      return Promise.resolve(handleOf(worker));
    },
  };
}
