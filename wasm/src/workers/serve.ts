import { port } from "#port";

import { problemOf } from "../error.js";
import type { Call, Methods } from "./protocol.js";

async function answer(methods: Methods, { method, argument }: Call): Promise<void> {
  try {
    const value = await methods[method](argument as never, (progress) => {
      port.post({ progress });
    });
    port.post({ value });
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
