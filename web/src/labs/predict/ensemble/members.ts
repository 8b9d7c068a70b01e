import type { Step, StepOf } from "goldpan";

import { type Fit, oncePerFit } from "../fit.js";

export type MemberStep = StepOf<"bagging.member" | "boosting.round" | "code.member">;

function isMemberStep(step: Step): step is MemberStep {
  return "member" in step.details;
}

/** By member. A drag records none, and a long record may end early. */
export const memberSteps = oncePerFit(({ model }) => model.steps?.filter(isMemberStep) ?? []);

export function memberAt({ model }: Fit, position: number | null): number | undefined {
  const step = position === null ? undefined : model.steps?.at(position);
  return step && isMemberStep(step) ? step.details.member : undefined;
}

export function memberCountOf({ model: { structure } }: Fit): number {
  return structure.kind === "ensemble" ? structure.members.length : 0;
}

/** The table's rows that the steps' lists are about. None if there are too many to list. */
export function listedRows({ model }: Fit): Int32Array {
  const start = model.steps?.at(0);
  return start?.code === "ensemble.start" ? start.details.rows : new Int32Array();
}
