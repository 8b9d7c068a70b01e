import { GoldpanError } from "../error.js";
import type { CallOptions } from "../options.js";
import type { Call, FromWorker, Methods, WorkerHandle } from "./protocol.js";

interface Job {
  call: Call;
  onProgress: CallOptions["onProgress"];
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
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
        this.worker.post(job.call);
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
