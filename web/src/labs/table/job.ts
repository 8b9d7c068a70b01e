import type { FitOptions, Imputation, Scale } from "goldpan";

import type { Setup, TableLab } from "../../state/state.js";
import type { Scene } from "./scene.js";

/** All that a fit depends on. */
export interface Job extends Setup {
  lab: TableLab;
  scene: Scene;
  features: string[];
  scale: Scale;
  impute: Imputation;
  seed: number;
  /** Of a classifier. */
  balance?: Pick<FitOptions, "resample" | "classWeights">;
  trace: boolean;
}

export function optionsFor({
  scene,
  features,
  params,
  scale,
  impute,
  seed,
  balance,
}: Job): FitOptions & { target: string } {
  return { target: scene.target?.name ?? "", features, params, scale, impute, seed, ...balance };
}

/** Two jobs on one scene that have the same key give the same result, but for the `free` parameters. */
export function keyOf(
  { algorithm, params, scale, impute, seed, balance }: Job,
  ...free: string[]
): string {
  const fixed = Object.entries(params).filter(([name]) => !free.includes(name));
  return JSON.stringify([algorithm, fixed, scale, impute, seed, balance]);
}
