import { createHost } from "#host";

import type { CoreOperations, CoreOutcome, CoreResult, Owned } from "./compute/operations.js";
import type { ComputeWorker } from "./compute/worker.js";
import { GoldpanError, problemOf } from "./error.js";
import type { Note, NoteEvent } from "./events.js";
import type { WorkbookWorker } from "./formats/workbook/worker.js";
import type { ReaderWorker } from "./formats/worker.js";
import type { LayoutWorker } from "./layout/worker.js";
import type { CallOptions } from "./options.js";
import { describeNote } from "./texts/describe.js";
import type { Language } from "./texts/language.js";
import { WorkerClient } from "./workers/client.js";
import { spread } from "./workers/pool.js";
import type { WorkerHandle } from "./workers/protocol.js";

type RequestOf<Name extends keyof CoreOperations> = Parameters<CoreOperations[Name]>[0];
export type OwnedOperation = {
  [Name in keyof CoreOperations]: RequestOf<Name> extends { owned: Owned } ? Name : never;
}[keyof CoreOperations];

export type Caller = <Name extends keyof CoreOperations>(
  operation: Name,
  request: RequestOf<Name>,
) => Promise<CoreResult<Name>>;

/** Each holds its own copy of a table. */
const MOST_WORKERS_BY_DEFAULT = 4;

function callerOf(worker: WorkerClient<ComputeWorker>, options: CallOptions): Caller {
  return async <Name extends keyof CoreOperations>(operation: Name, request: RequestOf<Name>) => {
    const outcome = await worker.call("perform", { operation, request }, options);
    if ("error" in outcome) throw new GoldpanError(outcome.error);
    return outcome as CoreResult<Name>;
  };
}

/** What the objects from one `load()` share: the workers and the language. */
export class Session {
  readonly reader: WorkerClient<ReaderWorker>;
  readonly workbook: WorkerClient<WorkbookWorker>;
  readonly layout: WorkerClient<LayoutWorker>;
  private readonly compute: WorkerClient<ComputeWorker>;
  /** For independent fits. They are apart from `compute`, which so stays free for the picture. */
  private readonly pool: WorkerClient<ComputeWorker>[];
  private module: Promise<WebAssembly.Module> | undefined;
  private lastKey = 0;

  constructor(
    private readonly language: Language,
    workers: number | undefined,
  ) {
    const host = createHost();
    this.reader = new WorkerClient(() => host.startWorker("reader"));
    this.workbook = new WorkerClient(() => host.startWorker("workbook"));
    this.layout = new WorkerClient(() => host.startWorker("layout"));
    const startCompute = async (): Promise<WorkerHandle> => {
      // Compiled once, so that replacing a worker is quick.
      this.module ??= host.compileModule();
      const [module, worker] = await Promise.all([this.module, host.startWorker("compute")]);
      worker.post({ module });
      return worker;
    };
    this.compute = new WorkerClient(startCompute);
    const length = workers ?? Math.min(MOST_WORKERS_BY_DEFAULT, host.coreCount);
    this.pool = Array.from({ length }, () => new WorkerClient(startCompute));
  }

  async start(): Promise<void> {
    await this.compute.call("ready", undefined);
  }

  /** Names an object in the workers' caches. No key is used twice. */
  newKey(): number {
    return ++this.lastKey;
  }

  callCore<Name extends keyof CoreOperations>(
    operation: Name,
    request: RequestOf<Name>,
    options: CallOptions,
  ): Promise<CoreResult<Name>> {
    return this.callerFor(options)(operation, request);
  }

  callerFor(options: CallOptions): Caller {
    return callerOf(this.compute, options);
  }

  /** Does numbered jobs side by side, each of which is one call. */
  spread<Result>(
    count: number,
    options: CallOptions,
    work: (job: number, call: Caller) => Promise<Result>,
  ): Promise<Result[]> {
    return spread(
      this.pool,
      count,
      (job, worker, own) => work(job, callerOf(worker, own)),
      options,
    );
  }

  /** Sends an owned object's key alone, and its data only if the worker has not got it. */
  async callOwned<Name extends OwnedOperation>(
    operation: Name,
    { key, data }: Required<Owned>,
    request: Omit<RequestOf<Name>, "owned">,
    options: CallOptions,
  ): Promise<CoreResult<Name>> {
    const call = (owned: Owned): Promise<CoreOutcome> =>
      this.callCore(operation, { ...request, owned } as RequestOf<Name>, options);
    const outcome = await call({ key });
    return ("cacheMiss" in outcome ? await call({ key, data }) : outcome) as CoreResult<Name>;
  }

  explain(notes: readonly NoteEvent[]): Note[] {
    return notes.map((note) => ({ ...note, message: describeNote(note, this.language) }));
  }

  /** Runs a public call, so that whatever it throws is a GoldpanError in the user's language. */
  async guard<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (thrown) {
      throw new GoldpanError(problemOf(thrown), this.language);
    }
  }
}
