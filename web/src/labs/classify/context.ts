import { sum } from "d3-array";
import type { Phrase } from "goldpan";

import { useApp } from "../../app/app.js";
import type { Namer } from "../../datasets/names.js";
import type { Grid } from "../../steps/explanation.js";
import { formatNumber, formatPercent } from "../../texts/format.js";
import type { Fit } from "./fit.js";
import { classifyTexts } from "./texts.js";

/** What explaining a classifier's step takes, besides the step. */
export interface ClassifyContext {
  fit: Fit;
  /** The step's place among the fit's; null for a step of a prediction. */
  position: number | null;
  nameOf: Namer;
  t: (phrase: Phrase) => string;
}

export function useClassifyContext(fit: Fit, position: number | null = null): ClassifyContext {
  const { workbench, t } = useApp();
  return { fit, position, nameOf: workbench.nameOf.value, t };
}

export function classCell(
  label: number,
  { fit, nameOf }: ClassifyContext,
): { text: string; swatch: number } {
  return { text: nameOf(fit.model.classes[label]), swatch: label };
}

/** How much each class has, and its share. Those with nothing are left out. */
export function classGrid(
  amounts: Float64Array,
  context: ClassifyContext,
  heading: Phrase = classifyTexts.rows,
  marked?: number,
): Grid {
  return {
    head: [classifyTexts.class, heading, classifyTexts.share].map(context.t),
    lines: [...amounts.entries()]
      .filter(([, amount]) => amount > 0)
      .map(([label, amount]) => ({
        cells: [
          classCell(label, context),
          formatNumber(amount),
          formatPercent(amount / sum(amounts)),
        ],
        isMarked: label === marked,
      })),
  };
}
