import type { ReadonlySignal } from "@preact/signals";
import { least, sum } from "d3-array";
import type { BayesError } from "goldpan";

import { library } from "../../../base/library.js";
import { Task } from "../../../base/task.js";
import type { Store } from "../../../state/store.js";
import { type Fit, structureOf } from "../fit.js";
import type { View } from "../views.js";
import { classesOnShow } from "./tables.js";

/** The textbook's two classes, for a table that has no numbers. In the order of the state's `normals`. */
const EXAMPLE = [12, 15, 2, 2, 0.5];

export interface TwoNormals {
  normals: number[];
  /** The feature and the classes that the model would offer, if it has any. */
  source: { feature: number; labels: number[] } | undefined;
}

/** The two classes that overlap most, along the x axis if that is a number. */
function normalsIn(fit: Fit): TwoNormals {
  const { likelihoods, classWeights } = structureOf(fit, "bayes");
  const present = classesOnShow(classWeights);
  const pairs = present.flatMap((a) => present.filter((b) => b > a).map((b) => [a, b]));
  const across = fit.model.features.findIndex(({ name }) => name === fit.job.scene.shown[0]);
  for (const feature of pairs.length > 0 ? [across, ...likelihoods.keys()] : []) {
    const likelihood = likelihoods[feature];
    if (!likelihood || !("means" in likelihood)) continue;
    const { means, variances } = likelihood;
    const labels =
      least(pairs, ([a, b]) => (means[a] - means[b]) ** 2 / (variances[a] + variances[b])) ??
      pairs[0];
    const normals = [
      ...labels.map((label) => likelihood.means[label]),
      ...labels.map((label) => Math.sqrt(likelihood.variances[label])),
      classWeights[labels[0]] / sum(labels, (label) => classWeights[label]),
    ];
    return { normals, source: { feature, labels } };
  }
  return { normals: EXAMPLE, source: undefined };
}

export function bayesErrorTask(
  store: Store,
  fit: ReadonlySignal<Fit | undefined>,
  view: ReadonlySignal<View | undefined>,
): Task<TwoNormals, TwoNormals & BayesError> {
  const typed = store.field("normals");
  return new Task(
    () => {
      if (view.value !== "bayes-error" || fit.value?.model.structure.kind !== "bayes")
        return undefined;
      const own = normalsIn(fit.value);
      if (!typed.value) return own;
      const isOwn = own.normals.every((number, place) => number === typed.value?.[place]);
      return { normals: typed.value, source: isOwn ? own.source : undefined };
    },
    async (input, options) => {
      const { normals } = input;
      const classes = [normals[4], 1 - normals[4]].map((prior, side) => ({
        mean: normals[side],
        deviation: normals[2 + side],
        prior,
      }));
      return {
        ...input,
        ...(await (await library()).bayesError(classes, { threshold: normals.at(5), ...options })),
      };
    },
  );
}
