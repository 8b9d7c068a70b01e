import type { Machine, Phrase } from "goldpan";

import { classCell, type PredictContext, targetName } from "../context.js";
import { type Fit, structureOf } from "../fit.js";

export function machineAt(
  fit: Fit,
  chosen: number,
): { machine: Machine | undefined; index: number } {
  const { machines } = structureOf(fit, "svm");
  const index = chosen < machines.length ? chosen : 0;
  return { machine: machines.at(index), index };
}

export function machineName({ positive, negative }: Machine, context: PredictContext): Phrase {
  if (positive < 0)
    return { en: `The tube around ${targetName(context)}`, zh: `“${targetName(context)}”的间隔带` };
  const one = classCell(positive, context).text;
  if (negative < 0) return { en: `${one} (+) against the rest (−)`, zh: `${one}（+）对其余（−）` };
  const other = classCell(negative, context).text;
  return { en: `${one} (+) against ${other} (−)`, zh: `${one}（+）对 ${other}（−）` };
}

/** How one training row stands to a machine. */
export interface Standing {
  row: number;
  beta: number;
  /** y f(x), or in regression y − f(x). */
  reach: number;
  slack: number;
  /** Its KKT case: its multiplier is 0, between 0 and its cap, or at the cap. */
  kind: "clear" | "free" | "bound";
}

export function hasSquaredLoss({
  model: {
    params: { loss },
  },
}: Fit): boolean {
  return typeof loss === "string" && loss.startsWith("squared");
}

export function standingsOf(
  { rows, betas, caps, decisions, positive, epsilon }: Machine,
  fit: Fit,
): Standing[] {
  const { classes, target } = fit.job.scene;
  const hasCap = !hasSquaredLoss(fit);
  return Array.from(rows, (row, i) => {
    const beta = betas[i];
    const reach = classes
      ? (classes.values[row] === positive ? 1 : -1) * decisions[i]
      : (target?.values[row] ?? 0) - decisions[i];
    const kind =
      beta === 0 ? "clear" : hasCap && Math.abs(beta) < caps[i] * (1 - 1e-9) ? "free" : "bound";
    const slack =
      kind === "bound" ? Math.max(0, classes ? 1 - reach : Math.abs(reach) - epsilon) : 0;
    return { row, beta, reach, slack, kind };
  });
}
