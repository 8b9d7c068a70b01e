import type { CallOptions, Classifier, ClassifierId, FitOptions } from "goldpan";

import { library } from "../../app/library.js";
import type { Job } from "../table/workbench.js";

export interface Fit {
  job: Job;
  model: Classifier;
}

export function optionsFor({
  scene,
  features,
  params,
  scale,
  seed,
}: Job): FitOptions & { target: string } {
  return { target: scene.classes?.name ?? "", features, params, scale, seed };
}

export async function fitModel(job: Job, options: CallOptions): Promise<Fit> {
  const gp = await library();
  const settings = { ...optionsFor(job), trace: job.trace, ...options };
  return {
    job,
    model: await gp.fitClassifier(job.algorithm as ClassifierId, job.scene.table, settings),
  };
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
