import { computed, type ReadonlySignal } from "@preact/signals";
import { variance } from "d3-array";
import { type CallOptions, type ErrorCurve, parametersOf } from "goldpan";

import { library } from "../../../base/library.js";
import { Task } from "../../../base/task.js";
import type { Store } from "../../../state/store.js";
import { type Job, keyOf } from "../../table/job.js";
import type { Scene } from "../../table/scene.js";
import { learnerArguments } from "../../table/scoring-settings.js";
import type { Workbench } from "../../table/workbench.js";
import type { View } from "../views.js";

/** A parameter, with values from the closest fit to the smoothest. */
export interface Sweep {
  parameter: string;
  values: (number | null)[];
}

const ALPHAS = [
  0, 0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.003, 0.005, 0.007, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5,
];
const NEIGHBOR_COUNTS = [1, 2, 3, 4, 5, 7, 9, 11, 15, 21, 31, 45, 65, 101];

const SWEEPS: Partial<Record<string, Sweep>> = {
  "error-based": {
    parameter: "confidence",
    values: [0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05, 0.02, 0.01, 0.001, 0.0001, 0.000001],
  },
  entropy: { parameter: "leafCharge", values: [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 50, 100] },
};

/** For the methods that have no strength to set. */
const BY_DEPTH: Sweep = {
  parameter: "maxDepth",
  values: [null, 15, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
};
const FEWEST_ROWS = 4;

/** In regression, α is in the square of the target's unit. */
function alphasFor({ range, target }: Scene): number[] {
  const spread = (range && variance(target?.values ?? [])) || 1;
  return ALPHAS.map((alpha) =>
    Number((alpha * 10 ** Math.round(Math.log10(spread))).toPrecision(1)),
  );
}

function sweepFor({ algorithm, lab, params, scene }: Job): Sweep | undefined {
  const values = new Map(
    parametersOf(algorithm, lab, params).map(({ path, value }) => [path, value]),
  );
  if (values.has("nNeighbors"))
    return {
      parameter: "nNeighbors",
      values: NEIGHBOR_COUNTS.filter((k) => k <= 0.7 * scene.table.rowCount),
    };
  const method = values.get("pruning");
  if (method === "cost-complexity") return { parameter: "ccpAlpha", values: alphasFor(scene) };
  return typeof method === "string" ? (SWEEPS[method] ?? BY_DEPTH) : undefined;
}

export type TuningCurve = Sweep & ErrorCurve;

async function measure(job: Job, options: CallOptions): Promise<TuningCurve | null> {
  const sweep = sweepFor(job);
  const { target, classes } = job.scene;
  const known = (classes ?? target)?.values.filter((value) =>
    classes ? value >= 0 : !Number.isNaN(value),
  );
  if (!sweep || (known?.length ?? 0) < FEWEST_ROWS) return null;
  const [algorithm, table, own] = learnerArguments(job);
  const settings = { ...own, method: "holdout", ...sweep, ...options } as const;
  return { ...sweep, ...(await (await library()).validationCurve(algorithm, table, settings)) };
}

/** The slider sets the swept parameter, so a change of that alone must not start the work again. */
export function tuningTask(
  store: Store,
  { job }: Workbench,
  view: ReadonlySignal<View | undefined>,
): Task<Job, TuningCurve | null> {
  const scene = computed(() => job.value?.scene);
  const key = computed(() => {
    const sweep =
      job.value && (view.value === "pruning" || view.value === "k")
        ? sweepFor(job.value)
        : undefined;
    return job.value && sweep && keyOf(job.value, sweep.parameter);
  });
  const input = computed(() =>
    key.value !== undefined && scene.value?.target ? job.peek() : undefined,
  );
  return new Task(() => (store.isMidGesture ? undefined : input.value), measure);
}
