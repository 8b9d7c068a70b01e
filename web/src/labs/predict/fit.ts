import type {
  CallOptions,
  Classifier,
  ClassifierId,
  FitOptions,
  ModelStructure,
  Regressor,
  RegressorId,
} from "goldpan";

import { library } from "../../app/library.js";
import type { Job } from "../table/workbench.js";

export interface Fit {
  job: Job;
  model: Classifier | Regressor;
  /** None in regression. */
  classes: readonly string[];
}

export function optionsFor({
  scene,
  features,
  params,
  scale,
  seed,
}: Job): FitOptions & { target: string } {
  return { target: scene.target?.name ?? "", features, params, scale, seed };
}

export async function fitModel(job: Job, options: CallOptions): Promise<Fit> {
  const gp = await library();
  const settings = { ...optionsFor(job), trace: job.trace, ...options };
  const { algorithm, scene } = job;
  if (job.lab === "regress")
    return {
      job,
      model: await gp.fitRegressor(algorithm as RegressorId, scene.table, settings),
      classes: [],
    };
  const model = await gp.fitClassifier(algorithm as ClassifierId, scene.table, settings);
  return { job, model, classes: model.classes };
}

export function isRegression({ job }: Fit): boolean {
  return job.lab === "regress";
}

/** For the views and steps that only this kind of model has. */
export function structureOf<Kind extends ModelStructure["kind"]>(
  { model: { structure } }: Fit,
  kind: Kind,
): Extract<ModelStructure, { kind: Kind }> {
  if (structure.kind !== kind) throw new Error(`This is no ${kind} model.`);
  return structure as Extract<ModelStructure, { kind: Kind }>;
}

/** Each row's predicted class, or its predicted value. */
export function predictionsIn(
  prediction: { labels: Int32Array } | { values: Float64Array },
): Int32Array | Float64Array {
  return "labels" in prediction ? prediction.labels : prediction.values;
}

/** It learns nothing until it is asked. */
export function isLazy({ model }: Fit): boolean {
  return model.structure.kind === "neighbors";
}

/** Remembers what `make` gave for each fit, for as long as the fit lives. */
export function oncePerFit<Made>(make: (fit: Fit) => Made): (fit: Fit) => Made {
  const made = new WeakMap<Fit, Made>();
  return (fit) => {
    if (!made.has(fit)) made.set(fit, make(fit));
    return made.get(fit) as Made;
  };
}
