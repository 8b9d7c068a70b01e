import type { Port, ToWorker } from "../workers/protocol.js";

export const port: Port = {
  post(message) {
    self.postMessage(message);
  },
  listen(listener) {
    self.onmessage = (event: MessageEvent<ToWorker>) => {
      listener(event.data);
    };
  },
};
