import { port } from "#port";

import { problemOf } from "../error.js";
import type { Call, Methods } from "./protocol.js";

/** Smaller ones are quicker to copy than to hand over. */
const LEAST_BYTES_MOVED = 4096;

function largeBuffersIn(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    if (value.byteLength >= LEAST_BYTES_MOVED) found.add(value.buffer as ArrayBuffer);
  } else if (typeof value === "object" && value !== null) {
    for (const part of Object.values(value)) largeBuffersIn(part, found);
  }
  return found;
}

async function answer(methods: Methods, { method, argument }: Call): Promise<void> {
  try {
    const value = await methods[method](argument as never, (progress) => {
      port.post({ progress });
    });
    port.post({ value }, [...largeBuffersIn(value, new Set())]);
  } catch (thrown) {
    port.post({ problem: problemOf(thrown) });
  }
}

export function serve(methods: Methods, onModule?: (module: WebAssembly.Module) => void): void {
  port.listen((message) => {
    if ("module" in message) onModule?.(message.module);
    else void answer(methods, message);
  });
}
