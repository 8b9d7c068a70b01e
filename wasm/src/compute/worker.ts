import createCore, { type Core } from "goldpan-core";

import type { ReportProgress } from "../workers/protocol.js";
import { serve } from "../workers/serve.js";
import type { CoreOutcome } from "./operations.js";

function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
      },
    }).then(resolve, reject);
  });
}

let core: Promise<Core>;

const methods = {
  async ready(): Promise<void> {
    await core;
  },
  async perform(
    { operation, request }: { operation: string; request: object },
    report: ReportProgress,
  ): Promise<CoreOutcome> {
    return (await core).call(operation, request, report) as CoreOutcome;
  },
};

export type ComputeWorker = typeof methods;

serve(methods, (module) => {
  core = instantiate(module);
});
