import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Step } from "goldpan";

import { Task, type TaskStatus } from "../../app/task.js";
import type { Size } from "../../components/use-size.js";
import { valueAt } from "../../plot/axis.js";
import type { Range } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { sharesFrame } from "../table/scene.js";
import type { Job, Workbench } from "../table/workbench.js";
import { answerTo, type Answer, type Question } from "./answers.js";
import type { Condition } from "./conditions.js";
import { MemberPictures } from "./ensemble/member-pictures.js";
import { fitModel, isLazy, type Fit } from "./fit.js";
import { paintRegions, resolutionFor } from "./regions.js";
import { RuleJudge } from "./rules/rule-judge.js";
import { pruningCurveTask } from "./tree/pruning-curve.js";
import { viewsOf, type View } from "./views.js";

interface Painted {
  fit: Fit;
  picture: ImageData;
}

/** A drag gets a picture of about this many pixels, and a sharp one when it pauses. */
const QUICK_PIXELS = 60_000;
const MOST_PIXELS = 1_500_000;
const PAUSE_MILLISECONDS = 90;

/** The work behind Classify, from the fit to the pictures, the scores and the answers. */
export class ClassifyLab {
  /** Of the plot, in CSS pixels. */
  readonly area = signal<Size>();
  /** Of the tree node or the rule that is pointed at. */
  readonly litConditions = signal<readonly Condition[]>();
  readonly chosenView = signal<View>();

  readonly fitting: Task<{ job: Job; area: Size }, Painted>;
  readonly sharpening: Task<{ fit: Fit; area: Size }, Painted>;
  readonly scoring: Task<Fit, { fit: Fit; labels: Int32Array }>;
  private readonly asking: Task<Question, Answer>;
  /** Follows the pointer. It is no part of the picture, so it never makes the page busy. */
  readonly probing: Task<Question, Answer>;
  readonly pruning: ReturnType<typeof pruningCurveTask>;
  readonly members: MemberPictures;
  readonly judge: RuleJudge;
  readonly tasks: TaskStatus[];

  readonly fit: ReadonlySignal<Fit | undefined> = computed(() => this.fitting.latest.value?.fit);
  private readonly settledFit = computed(() => this.fitting.current.value?.fit);
  readonly view = computed(() => {
    const views = this.fit.value ? viewsOf(this.fit.value) : [];
    const wanted = this.chosenView.value ?? (this.store.state.rules ? "rules" : undefined);
    return views.find((view) => view === wanted) ?? views.at(0);
  });
  /** About the spot that the user asked about. */
  readonly pinned: ReadonlySignal<Answer | undefined>;
  /** About the row or the spot under the pointer, or else the pinned one. */
  readonly answer: ReadonlySignal<Answer | undefined>;
  /** Of the fit; a lazy model has those of the asked spot. */
  readonly steps: ReadonlySignal<readonly Step[]> = computed(() => {
    const fit = this.fit.value;
    return (fit && isLazy(fit) ? this.pinned.value?.prediction : fit?.model)?.steps ?? [];
  });

  constructor(
    private readonly store: Store,
    private readonly workbench: Workbench,
  ) {
    const { settledFit, area } = this;
    // One task, so that a drag's every fit reaches the screen before the next begins.
    this.fitting = new Task(
      () => {
        const job = workbench.job.value;
        return job?.lab === "classify" && job.scene.classes && area.value
          ? { job, area: area.value }
          : undefined;
      },
      async (input, options) => {
        const last = this.fit.peek();
        const fit = last?.job === input.job ? last : await fitModel(input.job, options);
        return {
          fit,
          picture: await paintRegions(fit, resolutionFor(input.area, QUICK_PIXELS), options),
        };
      },
    );
    this.sharpening = new Task(
      () => settledFit.value && area.value && { fit: settledFit.value, area: area.value },
      async ({ fit, area: size }, options) => ({
        fit,
        picture: await paintRegions(fit, resolutionFor(size, MOST_PIXELS), options),
      }),
      PAUSE_MILLISECONDS,
    );
    this.scoring = new Task(
      () => settledFit.value,
      async (fit, options) => ({
        fit,
        labels: (await fit.model.predict(fit.job.scene.table, options)).labels,
      }),
      PAUSE_MILLISECONDS,
    );
    const ask = store.field("ask");
    this.asking = new Task(() => this.pinnedQuestion(ask.value), answerTo);
    const probe = computed(() => this.pointedQuestion());
    this.probing = new Task(() => probe.value, answerTo);
    this.pruning = pruningCurveTask(store, workbench, this.view);
    this.members = new MemberPictures(store, settledFit, area);
    this.judge = new RuleJudge(store, workbench, settledFit, this.view);
    this.tasks = [
      this.fitting,
      this.sharpening,
      this.asking,
      this.scoring,
      this.pruning,
      this.members.gallery,
      this.members.enlarging,
      ...this.judge.tasks,
    ];

    this.pinned = computed(() => {
      const [fit, answer] = [this.fit.value, this.asking.latest.value];
      if (!fit || !answer || (ask.value === null && !isLazy(fit))) return undefined;
      // A lazy model's last answer stays through a refit, so that a slider does not make it blink.
      const isAlike =
        isLazy(fit) && isLazy(answer.fit) && sharesFrame(answer.fit.job.scene, fit.job.scene);
      return answer.fit === fit || isAlike ? answer : undefined;
    });
    this.answer = computed(() => {
      const probed = this.probing.latest.value;
      return probe.value && probed?.fit === this.fit.value ? probed : this.pinned.value;
    });
  }

  /** Rows, nodes and members are renumbered by a change, and may be gone without a leave. */
  forgetPointing(): void {
    this.litConditions.value = undefined;
    this.members.pointed.value = undefined;
  }

  private pinnedQuestion(ask: Range | null): Question | undefined {
    const fit = this.fit.value;
    // The answer waits while points are being edited, which leaves the frames to the picture.
    const isEditing = this.store.isMidGesture && this.workbench.cursor.value !== undefined;
    if (!fit || isEditing || this.workbench.job.value?.lab !== "classify") return undefined;
    const { x, y } = fit.job.scene;
    const middle = [x, y].map((axis) => valueAt(axis, (axis.domain[0] + axis.domain[1]) / 2));
    const spot = ask ?? (isLazy(fit) ? (middle as Range) : undefined);
    return spot && { fit, spot };
  }

  /** A training row is its own nearest neighbour, so a lazy model is asked only about spots. */
  private pointedQuestion(): Question | undefined {
    const { cursor, pointedRow } = this.workbench;
    const [fit, spot] = [this.settledFit.value, cursor.value];
    if (!fit || !spot || this.store.isMidGesture) return undefined;
    return { fit, spot, row: isLazy(fit) ? undefined : pointedRow.value };
  }
}
