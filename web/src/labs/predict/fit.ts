import type {
  CallOptions,
  Classifier,
  ClassifierId,
  FitOptions,
  ModelStructure,
  Regressor,
  RegressorId,
} from "goldpan";

import { library } from "../../base/library.js";
import type { Judging } from "../../state/scoring.js";
import { type Job, optionsFor } from "../table/job.js";
import { judgingOptions } from "../table/scoring-settings.js";
import { resampledScene } from "./resampling.js";

export interface Fit {
  /** As it was asked for. */
  order: Job;
  /** The same, but on the rows that resampling left and made. */
  job: Job;
  /** If its decisions are not simply the likeliest classes. */
  judging?: Judging;
  model: Classifier | Regressor;
  /** None in regression. */
  classes: readonly string[];
}

export async function fitModel(
  job: Job,
  options: CallOptions & Pick<FitOptions, "rowWeights">,
): Promise<Fit> {
  const gp = await library();
  const settings = { ...optionsFor(job), trace: job.trace, ...options };
  const { algorithm, scene } = job;
  if (job.lab === "regress")
    return {
      order: job,
      job,
      model: await gp.fitRegressor(algorithm as RegressorId, scene.table, settings),
      classes: [],
    };
  const model = await gp.fitClassifier(algorithm as ClassifierId, scene.table, settings);
  const learnt = model.resampled ? { ...job, scene: resampledScene(scene, model.resampled) } : job;
  return { order: job, job: learnt, model, classes: model.classes };
}

/** The same fit under the user's threshold or costs. */
export async function decidedBy(fit: Fit, wanted: Judging): Promise<Fit> {
  const [{ model }, { classes }] = [fit, fit.order.scene];
  const judging = wanted.decide === "likeliest" ? undefined : wanted;
  if (!("classes" in model) || !classes || judging === fit.judging) return fit;
  const { decide, costs, positiveClass } = judgingOptions(wanted, classes);
  return { ...fit, judging, model: await model.deciding({ decide, costs, positiveClass }) };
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
