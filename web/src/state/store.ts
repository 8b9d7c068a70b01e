import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";

import { withAnswersOf } from "./course.js";
import { breaksLock } from "./parts.js";
import { restock } from "./shelf.js";
import type { State } from "./state.js";

const MOST_UNDO_STEPS = 200;

/** The state, with its history. States share whatever an edit did not touch. */
export class Store {
  private readonly current: Signal<State>;
  private readonly past = signal<readonly State[]>([]);
  private readonly future = signal<readonly State[]>([]);
  private readonly gesture = signal<string>();

  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  constructor(
    initial: State,
    private readonly onLocked?: () => void,
  ) {
    this.current = signal(initial);
  }

  get state(): State {
    return this.current.value;
  }

  get isMidGesture(): boolean {
    return this.gesture.value !== undefined;
  }

  isIn(gesture: string): boolean {
    return this.gesture.value === gesture;
  }

  subscribe(onChange: () => void): () => void {
    return this.current.subscribe(onChange);
  }

  /** One field, for work that should not rerun when the others change. */
  field<Key extends keyof State>(key: Key): ReadonlySignal<State[Key]> {
    return computed(() => this.state[key]);
  }

  /** An undoable edit, which shows its result. Those of one gesture, such as a drag, undo as one. */
  edit(patch: Partial<State>, gesture?: string): void {
    if (breaksLock(this.state, patch)) {
      this.onLocked?.();
      return;
    }
    batch(() => {
      if (gesture === undefined || gesture !== this.gesture.value) {
        this.past.value = [...this.past.value.slice(1 - MOST_UNDO_STEPS), this.state];
      }
      this.gesture.value = gesture;
      this.future.value = [];
      this.amend(patch);
    });
  }

  /** Completes the last edit, as a link's file does when it has come. */
  amend(patch: Partial<State>): void {
    this.look({ step: null, ...patch, shelf: restock(this.state, { ...this.state, ...patch }) });
  }

  endGesture(): void {
    this.gesture.value = undefined;
  }

  /** Takes back the gesture in hand, as if it had never begun. */
  abandon(gesture: string): void {
    if (!this.isIn(gesture)) return;
    batch(() => {
      this.undo();
      this.future.value = [];
    });
  }

  /** A change of view. It makes no undo step of its own. */
  look(patch: Partial<State>): void {
    this.current.value = { ...this.state, ...patch };
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Signal<readonly State[]>, to: Signal<readonly State[]>): void {
    const next = from.value.at(-1);
    if (!next) return;
    batch(() => {
      this.endGesture();
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.state];
      // These change with no undo step, so the step that is taken back was not theirs.
      const { lang, projector, course } = this.state;
      this.look({ ...next, lang, projector, course: withAnswersOf(course, next.course) });
    });
  }
}
