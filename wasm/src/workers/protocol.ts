import type { Problem } from "../events.js";

export type WorkerName = "compute" | "reader" | "workbook" | "layout";

export type ReportProgress = (fraction: number) => void;

/** What a worker offers: functions from plain data to plain data. */
export type Methods = Record<string, (argument: never, report: ReportProgress) => unknown>;

export interface Call {
  method: string;
  argument: unknown;
}

/** The compute worker is sent its compiled module before any call. */
export type ToWorker = Call | { module: WebAssembly.Module };

/** A worker answers one call at a time, so replies need no id. */
export type FromWorker = { progress: number } | { value: unknown } | { problem: Problem };

/** The worker's end of the channel. */
export interface Port {
  /** The buffers move to the other side, and are not copied. */
  post(message: FromWorker, buffers?: ArrayBuffer[]): void;
  listen(listener: (message: ToWorker) => void): void;
}

/** The library's end of the channel. */
export interface WorkerHandle {
  post(message: ToWorker, buffers?: ArrayBuffer[]): void;
  listen(onMessage: (message: FromWorker) => void, onCrash: (cause: string) => void): void;
  /** Only a busy worker keeps a Node process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

/** How to start things where the library is running. */
export interface Host {
  coreCount: number;
  compileModule(): Promise<WebAssembly.Module>;
  startWorker(name: WorkerName): Promise<WorkerHandle>;
}
