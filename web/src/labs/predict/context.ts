import { maxIndex, sum } from "d3-array";
import type { Model, Phrase } from "goldpan";

import { useApp } from "../../base/use-app.js";
import type { Namer } from "../../datasets/names.js";
import { roundedWithin } from "../../plot/axis.js";
import type { Block, Grid } from "../../steps/explanation.js";
import { formatNumber, formatPercent, formatRate, formatValue } from "../../texts/format.js";
import type { Answer } from "./answers.js";
import { type Fit, isRegression } from "./fit.js";
import { predictTexts } from "./texts.js";

/** What explaining a model's step takes, besides the step. */
export interface PredictContext {
  fit: Fit;
  /** The step's place among the fit's; null for a step of a prediction. */
  position: number | null;
  /** That a prediction's step belongs to. */
  answer?: Answer;
  nameOf: Namer;
  t: (phrase: Phrase) => string;
}

export function usePredictContext(fit: Fit, position: number | null = null): PredictContext {
  const { workbench, t } = useApp();
  return { fit, position, nameOf: workbench.nameOf.value, t };
}

export function classCell(
  label: number,
  { fit, nameOf }: PredictContext,
): { text: string; swatch: number } {
  return { text: nameOf(fit.classes[label]), swatch: label };
}

/** How much each class has, and its share. Those with nothing are left out. */
export function classGrid(
  amounts: Float64Array,
  context: PredictContext,
  heading: Phrase = predictTexts.rows,
  marked?: number,
): Grid {
  return {
    head: [predictTexts.class, heading, predictTexts.share].map(context.t),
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

/** A class's index or, in regression, a value. */
export function outcomeCell(
  outcome: number,
  context: PredictContext,
): { text: string; swatch?: number } {
  const { target, range } = context.fit.job.scene;
  return target && range
    ? { text: formatValue(target, roundedWithin(range, outcome), context.nameOf) }
    : classCell(outcome, context);
}

/** A training row's class or target. */
export function targetCell(
  row: number,
  context: PredictContext,
): { text: string; swatch?: number } {
  const { classes, target } = context.fit.job.scene;
  return outcomeCell((classes ?? target)?.values[row] ?? 0, context);
}

export function targetName({ fit, nameOf, t }: PredictContext): string {
  return isRegression(fit) ? nameOf(fit.job.scene.target?.name ?? "") : t(predictTexts.class);
}

/** The first of the highest, as the core has it, whatever the rounding. */
export function winnerOf(amounts: Float64Array): number {
  return maxIndex(amounts, (amount) => Number(amount.toPrecision(9)));
}

/** `answer` has each class's probability, or the value. */
export function verdictOn(answer: Float64Array, context: PredictContext): Phrase {
  const outcome = isRegression(context.fit) ? answer[0] : winnerOf(answer);
  return predictTexts.predicts(outcomeCell(outcome, context).text);
}

/** The share that is wrong, or the mean squared error. */
export function errorMeasureOf(fit: Fit): {
  name: Phrase;
  format: (error: number) => string;
  tick: (error: number) => string;
} {
  return isRegression(fit)
    ? { name: predictTexts.squaredError, format: formatNumber, tick: formatNumber }
    : { name: predictTexts.error, format: formatPercent, tick: formatRate };
}

export function scalingRemark({ fit: { model } }: PredictContext): Block[] {
  return isScaled(model) ? [{ text: predictTexts.scaled }] : [];
}

export function isScaled({ scaling }: Model): boolean {
  return scaling.scales.some((scale) => scale !== 1) || scaling.offsets.some(Boolean);
}

export function probabilityBlock(probabilities: Float64Array, context: PredictContext): Block {
  const winner = winnerOf(probabilities);
  const lines = Array.from(probabilities, (probability, label) => ({
    cells: [classCell(label, context), { text: "", bar: probability }, formatPercent(probability)],
    isMarked: label === winner,
  }));
  return {
    grid: { head: [context.t(predictTexts.class), "", context.t(predictTexts.probability)], lines },
  };
}
