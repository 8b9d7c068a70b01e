import type { Phrase, Step } from "goldpan";

import type { Range } from "../../state/state.js";
import type { Paint } from "../table/scatter.js";
import type { Found } from "./found.js";
import type { Lens } from "./lens.js";

/** A clustering as it stood at one step, or at the end. */
export interface Moment {
  /** Undefined before any row has a cluster. */
  labels: Int32Array | undefined;
  sizes?: ArrayLike<number>;
  memberships?: Float64Array;
  centers?: Range[];
  /** Where the centres had been. */
  trail?: Range[][];
  below?: Paint;
  above?: Paint;
  /** What its marks mean. */
  legend?: Phrase;
}

/** `step` is undefined for the result, and `soFar` is then every step. */
export interface Playback {
  found: Found;
  lens: Lens;
  step: Step | undefined;
  soFar: readonly Step[];
}

/** The details of the last of these steps that has this field. */
export function latestWith<Field extends string>(
  steps: readonly Step[],
  field: Field,
): Extract<Step["details"], Record<Field, unknown>> | undefined {
  return steps.filter(({ details }) => field in details).at(-1)?.details as
    Extract<Step["details"], Record<Field, unknown>> | undefined;
}
