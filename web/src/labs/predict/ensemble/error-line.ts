import type { Phrase } from "goldpan";

import { errorMeasureOf, type PredictContext } from "../context.js";
import { isRegression } from "../fit.js";

/** A rate shows what it is by its percent sign. A mean squared error has to say so. */
export function errorLine(label: Phrase, error: number, { fit, t }: PredictContext): string {
  return `${t(label)} = ${errorMeasureOf(fit).format(error)}${isRegression(fit) ? " (MSE)" : ""}`;
}
