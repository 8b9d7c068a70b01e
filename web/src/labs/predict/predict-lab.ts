import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { CallOptions, Step } from "goldpan";

import { PAUSE_MILLISECONDS, Task, type TaskStatus } from "../../base/task.js";
import type { Size } from "../../base/use-size.js";
import type { Portion } from "../../plot/plane.js";
import type { Judging } from "../../state/scoring.js";
import type { Store } from "../../state/store.js";
import type { Job } from "../table/job.js";
import type { Workbench } from "../table/workbench.js";
import { Asking } from "./asking.js";
import type { Condition } from "./conditions.js";
import { MemberPictures } from "./ensemble/member-pictures.js";
import { decidedBy, type Fit, fitModel, isLazy } from "./fit.js";
import { NeuronPictures } from "./mlp/neuron-pictures.js";
import { bayesErrorTask } from "./naive-bayes/bayes-error.js";
import { type Painted, paintModel, type Picture, resolutionFor } from "./picture.js";
import { PixelBudget } from "./pixel-budget.js";
import { score, type Scored } from "./predictions.js";
import { RuleJudge } from "./rules/rule-judge.js";
import { mappingTask } from "./svm/mapping.js";
import { traceMargins } from "./svm/margins.js";
import { tuningTask } from "./tuning/curve.js";
import { type View, viewsOf } from "./views.js";

const MOST_PIXELS_IN_A_STEP = 250_000;

/** What a picture is for. Only a scene of errors needs no area. */
interface Framing {
  area: Size | undefined;
  machine: number;
}

/** The work behind Classify and Regress, from the fit to the pictures, the scores and the answers. */
export class PredictLab {
  /** Of the plot, in CSS pixels. */
  readonly area = signal<Size>();
  readonly portion = signal<Portion>();
  /** Of the tree node or the rule that is pointed at. */
  readonly litConditions = signal<readonly Condition[]>();
  /** Of an SVM for many classes: the one whose margins are drawn. */
  readonly machine = signal(0);
  readonly fitting: Task<{ job: Job; judging: Judging } & Framing, Painted>;
  private readonly sharpening: Task<{ fit: Fit } & Framing, Painted>;
  private readonly replaying: Task<{ fit: Fit; step: number } & Framing, Painted>;
  readonly closeUp: Task<
    { fit: Fit; area: Size; portion: Portion },
    Picture & { portion: Portion }
  >;
  readonly scoring: Task<Fit, Scored>;
  readonly scoringNewRows: Task<Pick<Scored, "fit" | "table">, Scored>;
  readonly asking: Asking;
  readonly tuning: ReturnType<typeof tuningTask>;
  readonly members: MemberPictures;
  readonly neurons: NeuronPictures;
  readonly mapping: ReturnType<typeof mappingTask>;
  readonly bayesError: ReturnType<typeof bayesErrorTask>;
  readonly judge: RuleJudge;
  readonly tasks: TaskStatus[];
  private readonly budget = new PixelBudget();

  readonly fit: ReadonlySignal<Fit | undefined> = computed(() => {
    const fit = this.fitting.latest.value?.fit;
    return fit?.job.lab === this.store.state.lab ? fit : undefined;
  });
  private readonly settledFit = computed(() => this.fitting.current.value?.fit);
  /** The model as it stood at the step on show, if it is one that improves bit by bit. */
  private readonly moment = computed(() => {
    const { latest, current, isBusy } = this.replaying;
    const painted = isBusy.value ? latest.value : current.value;
    return painted?.fit.job === this.fit.value?.job ? painted : undefined;
  });
  readonly painted = computed(
    () => this.moment.value ?? this.sharpening.current.value ?? this.fitting.latest.value,
  );
  /** The one to ask and to score. An SVM's moment is only one of its machines. */
  readonly fitOnShow: ReadonlySignal<Fit | undefined> = computed(() =>
    this.fit.value?.model.structure.kind === "svm"
      ? this.fit.value
      : (this.moment.value?.fit ?? this.fit.value),
  );
  readonly settledOnShow = computed(() => this.settledFit.value && this.fitOnShow.value);
  readonly view: ReadonlySignal<View | undefined> = computed(() => {
    const views = this.fit.value ? viewsOf(this.fit.value) : [];
    const { view, rules, query, normals } = this.store.state;
    const wanted = [view, rules && "rules", query.length > 0 && "answer", normals && "bayes-error"];
    return wanted.map((name) => views.find((each) => each === name)).find(Boolean) ?? views.at(0);
  });
  /** Of the fit; a lazy model has those of the asked spot. */
  readonly steps: ReadonlySignal<readonly Step[]> = computed(() => {
    const fit = this.fit.value;
    return (fit && isLazy(fit) ? this.asking.pinned.value : fit?.model)?.steps ?? [];
  });

  constructor(
    private readonly store: Store,
    workbench: Workbench,
    hasOtherWork: ReadonlySignal<boolean>,
  ) {
    const { settledFit, settledOnShow, budget } = this;
    const framing = (): Framing => ({ area: this.area.value, machine: this.machine.value });
    const judging = store.field("judging");
    // One task, so that a drag's every fit reaches the screen before the next begins.
    this.fitting = new Task(
      () => {
        const job = workbench.job.value;
        if (!job?.scene.target || job.lab === "cluster" || hasOtherWork.value) return undefined;
        return this.area.value || job.scene.form === "errors"
          ? { job, judging: judging.value, ...framing() }
          : undefined;
      },
      async (input, options) => {
        const last = this.fit.peek();
        const plain = last?.order === input.job ? last : await fitModel(input.job, options);
        const fit = await decidedBy(plain, input.judging);
        return this.paint(fit, input, budget.quick(fit), options);
      },
    );
    this.sharpening = new Task(
      () => settledFit.value && { fit: settledFit.value, ...framing() },
      (input, options) => this.paint(input.fit, input, budget.sharp(input.fit), options),
      PAUSE_MILLISECONDS,
    );
    const step = store.field("step");
    this.replaying = new Task(
      () => {
        const details =
          step.value === null ? undefined : settledFit.value?.model.steps?.at(step.value)?.details;
        if (!settledFit.value || step.value === null || !details || !("state" in details))
          return undefined;
        return { fit: settledFit.value, step: step.value, ...framing() };
      },
      async (input, options) => {
        const fit = { ...input.fit, model: await input.fit.model.asOf(input.step) };
        return this.paint(
          fit,
          input,
          Math.min(MOST_PIXELS_IN_A_STEP, 4 * budget.quick(fit)),
          options,
        );
      },
    );
    const paintedFit = computed(() => settledFit.value && this.painted.value?.fit);
    this.closeUp = new Task(
      () => {
        const [fit, area, portion] = [paintedFit.value, this.area.value, this.portion.value];
        const hasImage = fit && ["regions", "surface"].includes(fit.job.scene.form);
        return hasImage && area && portion ? { fit, area, portion } : undefined;
      },
      async ({ fit, area, portion }, options) => ({
        ...(await paintModel(fit, resolutionFor(area, budget.sharp(fit)), {
          ...options,
          ...portion,
        })),
        portion,
      }),
      PAUSE_MILLISECONDS,
    );
    this.scoring = new Task(
      () => settledOnShow.value,
      (fit, options) => score({ fit, table: fit.job.scene.table }, options),
      PAUSE_MILLISECONDS,
    );
    const newRows = computed(() =>
      store.state.view === "new-rows" ? store.state.testTable?.table : undefined,
    );
    this.scoringNewRows = new Task(
      () =>
        settledOnShow.value && newRows.value && { fit: settledOnShow.value, table: newRows.value },
      score,
    );
    this.asking = new Asking(store, workbench, this.fitOnShow, this.view);
    this.tuning = tuningTask(store, workbench, this.view);
    this.members = new MemberPictures(store, settledFit, this.area);
    this.neurons = new NeuronPictures(settledOnShow, this.area);
    this.mapping = mappingTask(settledFit, this.view);
    this.bayesError = bayesErrorTask(store, settledFit, this.view);
    this.judge = new RuleJudge(store, workbench, settledFit, this.view);
    this.tasks = [
      ...[this.fitting, this.sharpening, this.replaying, this.asking.pinning, this.scoring],
      ...[this.tuning, this.mapping, this.bayesError, this.members.gallery, this.members.enlarging],
      this.scoringNewRows,
      this.closeUp,
      ...this.neurons.tasks,
      ...this.judge.tasks,
    ];
  }

  /** Rows, nodes and members are renumbered by a change, and may be gone without a leave. */
  forgetPointing(): void {
    this.litConditions.value = undefined;
    this.members.pointed.value = undefined;
  }

  private async paint(
    fit: Fit,
    { area, machine }: Framing,
    mostPixels: number,
    options: CallOptions,
  ): Promise<Painted> {
    if (!area || fit.job.scene.form === "errors") return { fit, picture: {} };
    const size = resolutionFor(area, mostPixels);
    const [picture, margins] = await Promise.all([
      this.budget.timed(fit, size, () => paintModel(fit, size, options)),
      traceMargins(fit, machine, resolutionFor(area, mostPixels / 16), options),
    ]);
    return { fit, picture: { ...picture, margins } };
  }
}
