import { computed, type ReadonlySignal } from "@preact/signals";

import { Task } from "../../base/task.js";
import { valueAt } from "../../plot/axis.js";
import type { Range, State } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { sharesFrame } from "../table/scene.js";
import type { Workbench } from "../table/workbench.js";
import { type Answer, answerTo, type Question } from "./answers.js";
import { type Fit, isLazy } from "./fit.js";
import type { View } from "./views.js";

/** Asks the model about the spot that the user chose, and about whatever they point at. */
export class Asking {
  readonly pinning: Task<Question, Answer>;
  /** Follows the pointer. It is no part of the picture, so it never makes the page busy. */
  readonly probing: Task<Question, Answer>;
  readonly pinned: ReadonlySignal<Answer | undefined>;
  /** About the row or the spot under the pointer, or else the pinned one. */
  readonly answer: ReadonlySignal<Answer | undefined>;

  constructor(
    private readonly store: Store,
    private readonly workbench: Workbench,
    private readonly fit: ReadonlySignal<Fit | undefined>,
    view: ReadonlySignal<View | undefined>,
  ) {
    const [ask, query] = [store.field("ask"), store.field("query")];
    // These have nothing else to show, so they ask about the middle of the plot.
    const alwaysAsks = computed(
      () => view.value === "answer" || (fit.value !== undefined && isLazy(fit.value)),
    );
    const isAsked = computed(
      () => alwaysAsks.value || ask.value !== null || query.value.length > 0,
    );
    const probe = computed(() => this.pointedQuestion());
    this.pinning = new Task(
      () => (isAsked.value ? this.pinnedQuestion(ask.value, query.value) : undefined),
      answerTo,
    );
    this.probing = new Task(() => probe.value, answerTo);

    this.pinned = computed(() => {
      const answer = this.pinning.latest.value;
      if (!fit.value || !answer || !isAsked.value) return undefined;
      // The last answer stays through a refit, so that a slider does not make it blink.
      const isAlike =
        alwaysAsks.value &&
        answer.fit.job.algorithm === fit.value.job.algorithm &&
        sharesFrame(answer.fit.job.scene, fit.value.job.scene);
      return answer.fit === fit.value || isAlike ? answer : undefined;
    });
    this.answer = computed(() => {
      const probed = this.probing.latest.value;
      return probe.value && probed?.fit === fit.value ? probed : this.pinned.value;
    });
  }

  private pinnedQuestion(ask: Range | null, typed: State["query"]): Question | undefined {
    const fit = this.fit.value;
    // The answer waits while points are being edited, which leaves the frames to the picture.
    const isEditing = this.store.isMidGesture && this.workbench.cursor.value !== undefined;
    if (!fit || isEditing || this.workbench.job.value?.lab !== fit.job.lab) return undefined;
    const { x, y } = fit.job.scene;
    const middle = [x, y].map((axis) =>
      axis.isWhole ? 0 : valueAt(axis, (axis.domain[0] + axis.domain[1]) / 2),
    );
    return { fit, spot: ask ?? (middle as Range), typed };
  }

  /** A training row is its own nearest neighbour, so a lazy model is asked only about spots. */
  private pointedQuestion(): Question | undefined {
    const { cursor, pointedRow, job } = this.workbench;
    const [fit, spot] = [this.fit.value, cursor.value];
    if (!fit || !spot || fit.order !== job.value || this.store.isMidGesture) return undefined;
    return { fit, spot, row: isLazy(fit) ? undefined : pointedRow.value };
  }
}
