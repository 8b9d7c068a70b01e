import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type {
  CallOptions,
  Classifier,
  ClassifierId,
  Column,
  Prediction,
  Step,
  Table,
} from "goldpan";

import { library } from "../../app/library.js";
import { Task, type TaskStatus } from "../../app/task.js";
import type { Size } from "../../components/use-size.js";
import { valueAt } from "../../plot/axis.js";
import type { Range } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { sharesFrame } from "../table/scene.js";
import type { Job, Workbench } from "../table/workbench.js";
import { paintRegions } from "./regions.js";

export interface Fit {
  job: Job;
  model: Classifier;
}

interface Painted {
  fit: Fit;
  picture: ImageData;
}

interface Question {
  fit: Fit;
  spot: Range;
}

/** The model's answer about one spot of the plot. */
export interface Answer extends Question {
  prediction: Prediction;
}

/** A drag gets a picture of about this many pixels, and a sharp one when it pauses. */
const QUICK_PIXELS = 60_000;
const MOST_PIXELS = 1_500_000;
const PAUSE_MILLISECONDS = 90;

function resolutionFor({ width, height }: Size, mostPixels: number): Size {
  const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
  return { width: Math.ceil(width * density), height: Math.ceil(height * density) };
}

/** It learns nothing until it is asked. */
function isLazy({ model }: Fit): boolean {
  return model.structure.kind === "neighbors";
}

async function fitModel(job: Job, options: CallOptions): Promise<Fit> {
  const { algorithm, scene, features, params, scale, seed, trace } = job;
  const settings = {
    target: scene.classes?.name ?? "",
    features,
    params,
    scale,
    seed,
    trace,
  };
  const gp = await library();
  const model = await gp.fitClassifier(algorithm as ClassifierId, scene.table, {
    ...settings,
    ...options,
  });
  return { job, model };
}

/** The row at a spot: its features off the axes are held where the regions hold them. */
export function rowAt({ job: { scene }, model }: Fit, spot: Range): number[] {
  return model.features.map(({ name }, index) => {
    const side = scene.shown.indexOf(name);
    if (side < 0) return model.typicalRow[index];
    const axis = side === 0 ? scene.x : scene.y;
    return axis.column?.kind === "nominal" ? valueAt(axis, spot[side]) : spot[side];
  });
}

async function answerAt({ fit, spot }: Question, options: CallOptions): Promise<Answer> {
  const row = rowAt(fit, spot);
  const columns = fit.model.features.map((feature, index): Column =>
    feature.kind === "numeric"
      ? { ...feature, values: Float64Array.of(row[index]) }
      : { ...feature, levels: [...feature.levels], values: Int32Array.of(row[index]) },
  );
  const table: Table = { rowCount: 1, columns, notes: [] };
  return { fit, spot, prediction: await fit.model.predict(table, { trace: true, ...options }) };
}

/** The work behind Classify, from the fit to the pictures, the scores and the answers. */
export class ClassifyLab {
  /** Of the plot, in CSS pixels. */
  readonly area = signal<Size>();
  /** The tree node that is pointed at. */
  readonly litNode = signal<number>();

  readonly fitting: Task<{ job: Job; area: Size }, Painted>;
  readonly sharpening: Task<{ fit: Fit; area: Size }, Painted>;
  readonly scoring: Task<Fit, { fit: Fit; labels: Int32Array }>;
  private readonly asking: Task<Question, Answer>;
  /** Follows the pointer. It is no part of the picture, so it never makes the page busy. */
  readonly probing: Task<Question, Answer>;
  readonly tasks: TaskStatus[];

  readonly fit: ReadonlySignal<Fit | undefined>;
  /** About the spot that the user asked about. */
  readonly pinned: ReadonlySignal<Answer | undefined>;
  /** About the spot under the pointer, or else the pinned one. */
  readonly answer: ReadonlySignal<Answer | undefined>;
  /** Of the fit; a lazy model has those of the asked spot. */
  readonly steps: ReadonlySignal<readonly Step[]>;

  constructor(store: Store, { job, cursor }: Workbench) {
    const ask = store.field("ask");

    // One task, so that a drag's every fit reaches the screen before the next begins.
    this.fitting = new Task(
      () => {
        const [current, area] = [job.value, this.area.value];
        return current?.lab === "classify" && current.scene.classes && area
          ? { job: current, area }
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
    this.fit = computed(() => this.fitting.latest.value?.fit);
    const settledFit = computed(() => this.fitting.current.value?.fit);

    this.sharpening = new Task(
      () => settledFit.value && this.area.value && { fit: settledFit.value, area: this.area.value },
      async ({ fit, area }, options) => {
        const picture = await paintRegions(fit, resolutionFor(area, MOST_PIXELS), options);
        return { fit, picture };
      },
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
    this.asking = new Task(() => {
      const fit = this.fit.value;
      // The answer waits while points are being edited, which leaves the frames to the picture.
      const isEditing = store.isMidGesture && cursor.value !== undefined;
      if (!fit || isEditing || job.value?.lab !== "classify") return undefined;
      const { x, y } = fit.job.scene;
      const middle = [x, y].map((axis) => valueAt(axis, (axis.domain[0] + axis.domain[1]) / 2));
      const spot = ask.value ?? (isLazy(fit) ? (middle as Range) : undefined);
      return spot && { fit, spot };
    }, answerAt);
    this.probing = new Task(() => {
      const [fit, spot] = [settledFit.value, cursor.value];
      return fit && spot && !store.isMidGesture ? { fit, spot } : undefined;
    }, answerAt);
    this.tasks = [this.fitting, this.sharpening, this.asking, this.scoring];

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
      return cursor.value && probed?.fit === this.fit.value ? probed : this.pinned.value;
    });
    this.steps = computed(() => {
      const fit = this.fit.value;
      return (fit && isLazy(fit) ? this.pinned.value?.prediction : fit?.model)?.steps ?? [];
    });
  }
}

/** Where a tree's answer ended. */
export function leafOf({ prediction }: Answer): number | undefined {
  return prediction.steps?.find((step) => step.code === "tree.path")?.details.nodes.at(-1);
}
