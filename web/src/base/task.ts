import { batch, computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { GoldpanError, type CallOptions, type Problem } from "goldpan";

/**
 * Stopping work costs a new worker, and the old one runs on for a while. So superseded work may
 * finish if it is quick, which also gives a drag its frames.
 */
const PATIENCE_MILLISECONDS = 250;
/** A new worker starts slow, so a drag could stop one after another. Each stop in a row doubles the patience. */
const MOST_PATIENCE_MILLISECONDS = 1000;

/** The usual pause, for work that need not follow a drag. */
export const PAUSE_MILLISECONDS = 90;

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof GoldpanError) return thrown.problem;
  return { code: "internal", details: { cause: String(thrown) } };
}

/** What the page shows of any task. */
export interface TaskStatus {
  readonly isBusy: ReadonlySignal<boolean>;
  readonly problem: ReadonlySignal<Problem | undefined>;
  readonly progress: ReadonlySignal<number | undefined>;
  start(): () => void;
  cancel(): void;
  retry(): void;
}

/** Keeps a slow result up to date with its input: one run at a time, and only the newest waits. */
export class Task<Input, Output> implements TaskStatus {
  private readonly input: ReadonlySignal<Input | undefined>;
  private readonly settled = signal<{ input: Input; output?: Output; problem?: Problem }>();
  private running: { input: Input; controller: AbortController; startedAt: number } | undefined;
  private isStarted = false;
  private patience = PATIENCE_MILLISECONDS;

  readonly progress = signal<number>();
  readonly isBusy = computed(
    () => this.input.value !== undefined && this.input.value !== this.settled.value?.input,
  );
  /** The last result, which may be for an earlier input. */
  readonly latest = computed(() => this.settled.value?.output);
  /** The result for the present input. */
  readonly current = computed(() => (this.isCurrent() ? this.latest.value : undefined));
  readonly problem = computed(() => (this.isCurrent() ? this.settled.value?.problem : undefined));

  /**
   * `inputOf` reads signals; while it gives undefined, there is nothing to do. With a `pause`, work
   * waits until the input has stood still for that many milliseconds.
   */
  constructor(
    inputOf: () => Input | undefined,
    private readonly work: (input: Input, options: Required<CallOptions>) => Promise<Output>,
    private readonly pause = 0,
  ) {
    this.input = computed(inputOf);
  }

  start(): () => void {
    this.isStarted = true;
    const stop = effect(() => {
      if (this.input.value !== undefined) untracked(() => void this.advance());
      const { running } = this;
      if (!running || running.input === this.input.value) return undefined;
      const left = running.startedAt + this.patience - performance.now();
      const timer = setTimeout(() => {
        if (this.running === running) running.controller.abort();
      }, left);
      return () => {
        clearTimeout(timer);
      };
    });
    return () => {
      this.isStarted = false;
      stop();
      this.running?.controller.abort();
    };
  }

  cancel(): void {
    const input = this.input.value;
    if (input === undefined || !this.isBusy.value) return;
    this.settled.value = { input, problem: { code: "cancelled", details: {} } };
    this.running?.controller.abort();
  }

  retry(): void {
    if (!this.problem.value) return;
    this.settled.value = undefined;
    void this.advance();
  }

  private isCurrent(): boolean {
    return this.input.value !== undefined && !this.isBusy.value;
  }

  private async advance(): Promise<void> {
    const input = this.input.value;
    if (this.running || !this.isStarted || input === undefined || !this.isBusy.value) return;
    const controller = new AbortController();
    this.running = { input, controller, startedAt: performance.now() };
    if (this.pause > 0) await new Promise((resolve) => setTimeout(resolve, this.pause));
    if (this.input.value !== input) {
      this.running = undefined;
      return this.advance();
    }
    const onProgress = (fraction: number): void => {
      this.progress.value = fraction;
    };
    const outcome = await this.work(input, { signal: controller.signal, onProgress }).then(
      (output) => ({ output }),
      (thrown: unknown) => ({ problem: problemOf(thrown) }),
    );
    this.running = undefined;
    this.patience = controller.signal.aborted
      ? Math.min(MOST_PATIENCE_MILLISECONDS, 2 * this.patience)
      : PATIENCE_MILLISECONDS;
    batch(() => {
      this.progress.value = undefined;
      // Going back to the input that is settled already makes this outcome the stale one.
      if (!controller.signal.aborted && this.isBusy.value)
        this.settled.value = { input, ...outcome };
    });
    void this.advance();
  }
}
