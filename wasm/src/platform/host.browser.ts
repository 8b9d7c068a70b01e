import { causeOf, fail } from "../error.js";
import type { FromWorker, Host, WorkerHandle, WorkerName } from "../workers/protocol.js";
import { locate } from "./assets.js";

function handleOf(worker: Worker): WorkerHandle {
  return {
    post(message, buffers = []) {
      worker.postMessage(message, buffers);
    },
    listen(onMessage, onCrash) {
      worker.onmessage = (event: MessageEvent<FromWorker>) => {
        onMessage(event.data);
      };
      worker.onerror = (event) => {
        onCrash(event.message || "the worker's script did not load");
      };
    },
    setBusy: () => undefined,
    terminate() {
      worker.terminate();
    },
  };
}

/** Not by streaming, which refuses a module that the server labels as octet-stream. */
async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  return response?.ok ? response.arrayBuffer() : fail("load-failed", { cause: url.href });
}

async function addressOf(name: WorkerName): Promise<URL | string> {
  const asset = await locate(name);
  return asset instanceof URL
    ? asset
    : URL.createObjectURL(new Blob([asset], { type: "text/javascript" }));
}

export function createHost(): Host {
  const addresses: Partial<Record<WorkerName, URL | string>> = {};
  return {
    coreCount: navigator.hardwareConcurrency,
    async compileModule() {
      const asset = await locate("module");
      const bytes = asset instanceof URL ? await download(asset) : asset;
      return WebAssembly.compile(bytes).catch((thrown: unknown) =>
        fail("wasm-unavailable", { cause: causeOf(thrown) }),
      );
    },
    async startWorker(name) {
      addresses[name] ??= await addressOf(name);
      return handleOf(new Worker(addresses[name]));
    },
  };
}
