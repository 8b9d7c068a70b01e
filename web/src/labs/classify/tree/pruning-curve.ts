import { computed, type ReadonlySignal } from "@preact/signals";
import { parametersOf, type ClassifierId, type ValidationCurve } from "goldpan";

import { library } from "../../../app/library.js";
import { Task } from "../../../app/task.js";
import type { Store } from "../../../state/store.js";
import type { Job, Workbench } from "../../table/workbench.js";
import { optionsFor } from "../fit.js";
import type { View } from "../views.js";

/** A parameter, with values from the least pruning to the most. */
export interface Sweep {
  parameter: string;
  values: (number | null)[];
}

const SWEEPS: Partial<Record<string, Sweep>> = {
  "cost-complexity": {
    parameter: "ccpAlpha",
    values: [
      0, 0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.003, 0.005, 0.007, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5,
    ],
  },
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

function sweepFor({ algorithm, params }: Job): Sweep | undefined {
  const method = parametersOf(algorithm, "classify", params).find(
    ({ path }) => path === "pruning",
  )?.value;
  return typeof method === "string" ? (SWEEPS[method] ?? BY_DEPTH) : undefined;
}

export type PruningCurve = Sweep & ValidationCurve;

/** The slider sets the swept parameter, so a change of that alone must not start the work again. */
export function pruningCurveTask(
  store: Store,
  { job }: Workbench,
  view: ReadonlySignal<View | undefined>,
): Task<Job, PruningCurve | null> {
  const scene = computed(() => job.value?.scene);
  const key = computed(() => {
    const sweep = job.value && view.value === "pruning" ? sweepFor(job.value) : undefined;
    if (!job.value || !sweep) return undefined;
    const { algorithm, params, seed } = job.value;
    return JSON.stringify([algorithm, seed, { ...params, [sweep.parameter]: undefined }]);
  });
  const input = computed(() =>
    key.value !== undefined && scene.value?.classes ? job.peek() : undefined,
  );
  return new Task(
    () => (store.isMidGesture ? undefined : input.value),
    async (current, options) => {
      const sweep = sweepFor(current);
      const { table, classes } = current.scene;
      if (!sweep || (classes?.values.filter((label) => label >= 0).length ?? 0) < FEWEST_ROWS)
        return null;
      const settings = { ...optionsFor(current), ...sweep, ...options };
      return {
        ...sweep,
        ...(await (
          await library()
        ).validationCurve(current.algorithm as ClassifierId, table, settings)),
      };
    },
  );
}
