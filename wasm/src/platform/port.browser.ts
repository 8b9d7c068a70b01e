import type { Port, ToWorker } from "../workers/protocol.js";

export const port: Port = {
  post(message, transfer) {
    self.postMessage(message, { transfer });
  },
  listen(listener) {
    self.onmessage = (event: MessageEvent<ToWorker>) => {
      listener(event.data);
    };
  },
};
