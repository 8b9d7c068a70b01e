import { GoldpanError } from "../error.js";
import type { CallOptions } from "../options.js";
import type { Call, FromWorker, Methods, WorkerHandle } from "./protocol.js";

interface Job {
  call: Call;
  onProgress: CallOptions["onProgress"];
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
}

const LEAST_BYTES_COPIED = 65_536;

/** Handing over a copy of a large array is several times quicker than having it serialised. */
function withLargeCopies(value: unknown, buffers: ArrayBuffer[], depth = 0): unknown {
  if (value instanceof Float64Array || value instanceof Int32Array) {
    if (value.byteLength < LEAST_BYTES_COPIED) return value;
    const copy = value.slice();
    buffers.push(copy.buffer);
    return copy;
  }
  // A table's columns lie no deeper, and a model's many small parts are not worth the walk.
  if (depth > 4 || typeof value !== "object" || value === null) return value;
  const copyOf = (part: unknown): unknown => withLargeCopies(part, buffers, depth + 1);
  if (Array.isArray(value)) return value.map(copyOf);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyOf(part)]));
}

function cancelled(): GoldpanError {
  return new GoldpanError({ code: "cancelled", details: {} });
}

/**
 * Feeds one worker one call at a time, starting it on demand. The only way to stop running code
 * without shared memory is to end the worker; waiting calls then go to its replacement.
 */
export class WorkerClient<Api extends Methods> {
  private readonly waiting: Job[] = [];
  private running: Job | undefined;
  private worker: WorkerHandle | undefined;
  private isStarting = false;

  constructor(private readonly startWorker: () => Promise<WorkerHandle>) {}

  async call<Name extends keyof Api & string>(
    method: Name,
    argument: Parameters<Api[Name]>[0],
    { signal, onProgress }: CallOptions = {},
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    if (signal?.aborted) throw cancelled();
    let abort = (): void => undefined;
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        const job: Job = { call: { method, argument }, onProgress, resolve, reject };
        abort = () => {
          this.cancel(job);
        };
        signal?.addEventListener("abort", abort);
        this.waiting.push(job);
        this.advance();
      })) as Awaited<ReturnType<Api[Name]>>;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  private advance(): void {
    while (this.worker && !this.running && this.waiting.length > 0) {
      const [job] = this.waiting.splice(0, 1);
      try {
        const buffers: ArrayBuffer[] = [];
        this.worker.post(withLargeCopies(job.call, buffers) as Call, buffers);
        this.running = job;
      } catch (uncloneable) {
        job.reject(uncloneable);
      }
    }
    this.worker?.setBusy(this.running !== undefined);
    if (!this.worker && !this.isStarting && this.waiting.length > 0) void this.start();
  }

  private async start(): Promise<void> {
    this.isStarting = true;
    try {
      const worker = await this.startWorker();
      worker.listen(
        (message) => {
          if (this.worker === worker) this.receive(message);
        },
        (cause) => {
          if (this.worker !== worker) return;
          this.replaceWorker(new GoldpanError({ code: "worker-lost", details: { cause } }));
        },
      );
      this.worker = worker;
    } catch (thrown) {
      for (const job of this.waiting.splice(0)) job.reject(thrown);
    }
    this.isStarting = false;
    this.advance();
  }

  private receive(message: FromWorker): void {
    if ("progress" in message) {
      this.running?.onProgress?.(message.progress);
    } else if ("problem" in message && message.problem.code === "internal") {
      // After a trap or a stack overflow, the worker's memory cannot be trusted.
      this.replaceWorker(new GoldpanError(message.problem));
    } else {
      if ("problem" in message) this.running?.reject(new GoldpanError(message.problem));
      else this.running?.resolve(message.value);
      this.running = undefined;
      this.advance();
    }
  }

  private cancel(job: Job): void {
    if (job === this.running) {
      this.replaceWorker(cancelled());
    } else if (this.waiting.includes(job)) {
      this.waiting.splice(this.waiting.indexOf(job), 1);
      job.reject(cancelled());
    }
  }

  private replaceWorker(reason: GoldpanError): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.running?.reject(reason);
    this.running = undefined;
    this.advance();
  }
}
