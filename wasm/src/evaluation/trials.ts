import type { ParamValues } from "../catalog.js";
import type { CoreJudging } from "../compute/evaluation-operations.js";
import type { CoreOperations } from "../compute/operations.js";
import { alignColumns } from "../data/schema.js";
import type { NoteEvent } from "../events.js";
import { type PreparedFit, prepareFit, withBins } from "../models/fit-request.js";
import type { CallOptions } from "../options.js";
import type { Caller, Session } from "../session.js";
import { type Plan, weightsOn } from "./plan.js";

/** In the order of the core's enum. */
export const DAMAGES = ["target-noise", "feature-noise", "missing-cells"] as const;

/** What sets one fit apart from the plan's own. */
export interface Variant {
  params?: ParamValues;
  trainingShare?: number;
  damage?: { kind: (typeof DAMAGES)[number]; level: number };
  /** If given, the training rows are scored too. */
  judging?: CoreJudging;
}

export interface Trial extends Variant {
  training: Int32Array;
  asked: Int32Array;
}

export type TrialResult = ReturnType<CoreOperations["trial"]> & { notes: NoteEvent[] };

function prepareOn(training: Int32Array, plan: Plan, call: Caller): Promise<PreparedFit> {
  const { fit, table, fitOptions, target, names } = plan;
  const options = { ...fitOptions, rowWeights: weightsOn(training, plan) };
  const classes = "labels" in target ? names : undefined;
  return withBins(call, prepareFit(fit.request.algorithm, table, options, classes), options);
}

/** A trial is made only when its turn comes, as thousands of them would not fit in memory at once. */
export function runTrials(
  session: Session,
  plan: Plan,
  count: number,
  trialAt: (index: number) => Trial,
  options: CallOptions,
): Promise<TrialResult[]> {
  const { fitOptions, target, tested } = plan;
  const countsWords = plan.fit.features.some((feature) => "word" in feature);
  return session.spread(count, options, async (index, call) => {
    const { training, asked, params, trainingShare = 1, damage, judging } = trialAt(index);
    // The vocabulary and the bins are learnt from the training rows too.
    const { request, features } =
      countsWords || fitOptions.binning ? await prepareOn(training, plan, call) : plan.fit;
    const other = plan.method === "test-table" ? alignColumns(tested.table, features) : undefined;
    const { result, notes } = await call("trial", {
      ...{ ...request, ...target, training, asked, trainingShare, judging },
      params: { ...request.params, ...params },
      otherTable: other?.columns,
      damageKind: damage ? DAMAGES.indexOf(damage.kind) : 0,
      damageLevel: damage?.level ?? 0,
    });
    return { ...result, notes: [...notes, ...(other?.notes ?? [])] };
  });
}
