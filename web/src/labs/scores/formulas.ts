import { sum } from "d3-array";
import type { ConfusionMeasures, Counts, Phrase, Rates, ValueMeasures } from "goldpan";

import { sumOf } from "../../steps/arithmetic.js";
import type { Grid } from "../../steps/explanation.js";
import { formatCount, formatNumber, formatShare } from "../../texts/format.js";
import { MEASURE_NAMES, scoreTexts } from "./texts.js";

// Each measure, with its formula and this run's counts filled in.

type Translate = (phrase: Phrase) => string;
type Line = Grid["lines"][number];

/** A class's index, or an average over them. */
export type Scope = number | "macro" | "micro";

export function formatMeasure(value: number | null, t: Translate): string {
  return value === null ? t(scoreTexts.undefined) : formatShare(value);
}

function line(name: string, value: string, ...sides: string[]): Line {
  return { cells: [name, value], working: [...sides, value].map((side) => `= ${side}`) };
}

function rateFormulas(counts: Counts, beta: number): Record<keyof Rates, [string, string]> {
  const [tp, fp, fn, tn] = [
    counts.truePositives,
    counts.falsePositives,
    counts.falseNegatives,
    counts.trueNegatives,
  ].map(formatNumber);
  const [square, more] = [beta ** 2, 1 + beta ** 2].map(formatNumber);
  return {
    precision: ["TP / (TP + FP)", `${tp} / (${tp} + ${fp})`],
    recall: ["TP / (TP + FN)", `${tp} / (${tp} + ${fn})`],
    specificity: ["TN / (TN + FP)", `${tn} / (${tn} + ${fp})`],
    falsePositiveRate: ["FP / (TN + FP)", `${fp} / (${tn} + ${fp})`],
    f1: ["2 TP / (2 TP + FN + FP)", `2 × ${tp} / (2 × ${tp} + ${fn} + ${fp})`],
    fBeta: [
      "(1 + β²) TP / ((1 + β²) TP + β² FN + FP)",
      `${more} × ${tp} / (${more} × ${tp} + ${square} × ${fn} + ${fp})`,
    ],
  };
}

export function rateGrid(
  measures: ConfusionMeasures,
  scope: Scope,
  beta: number,
  t: Translate,
): Grid {
  const counts = typeof scope === "number" ? measures.perClass[scope] : measures.micro;
  const formulas = rateFormulas(counts, beta);
  const lines = (Object.keys(formulas) as (keyof Rates)[]).map((key) => {
    const name = t(MEASURE_NAMES[key]) + (key === "fBeta" ? ` (β = ${formatNumber(beta)})` : "");
    if (scope !== "macro") return line(name, formatMeasure(counts[key], t), ...formulas[key]);
    const known = measures.perClass.flatMap((own) => own[key] ?? []);
    return line(
      name,
      formatMeasure(measures.macro[key], t),
      `(${sumOf(known.map(formatShare))}) / ${known.length}`,
    );
  });
  return { head: [t(scoreTexts.measure), ""], lines };
}

export function overallGrid(measures: ConfusionMeasures, t: Translate): Grid {
  const { perClass, micro, accuracy, chanceAgreement } = measures;
  const total = formatNumber(micro.truePositives + micro.falseNegatives);
  const [right, chance] = [accuracy, chanceAgreement].map(formatShare);
  const products = perClass.map(
    ({ truePositives: hits, falseNegatives, falsePositives }) =>
      `${formatNumber(hits + falseNegatives)} × ${formatNumber(hits + falsePositives)}`,
  );
  const kappa = line(
    t(MEASURE_NAMES.kappa),
    formatMeasure(measures.kappa, t),
    "(p₀ − pₑ) / (1 − pₑ)",
    `(${right} − ${chance}) / (1 − ${chance})`,
  );
  kappa.working?.push(`pₑ = (${sumOf(products)}) / ${total}² = ${chance}`);
  const lines = [
    line(
      t(MEASURE_NAMES.accuracy),
      right,
      t(scoreTexts.rightOverAll),
      `(${sumOf(perClass.map((own) => formatNumber(own.truePositives)))}) / ${total}`,
    ),
    line(
      t(MEASURE_NAMES.error),
      formatShare(measures.error),
      t(scoreTexts.wrongOverAll),
      `${formatNumber(micro.falseNegatives)} / ${total}`,
    ),
    kappa,
  ];
  return { head: [t(scoreTexts.measure), ""], lines };
}

export function costWorking(
  confusion: readonly number[][],
  costs: readonly number[][],
  t: Translate,
): string[] {
  const pairs = confusion.flatMap((row, actual) =>
    row.map((count, predicted) => [count, costs[actual][predicted]]),
  );
  const terms = pairs.filter(([count, cost]) => count * cost !== 0);
  const written = terms.map(([count, cost]) => `${formatNumber(cost)} × ${formatNumber(count)}`);
  return [
    `${t(MEASURE_NAMES.totalCost)} = ${sumOf(written)} = ${formatNumber(sum(terms, ([count, cost]) => count * cost))}`,
  ];
}

export function errorGrid(
  { rmse, mae, r2, squaredError, spread }: ValueMeasures,
  count: number,
  t: Translate,
): Grid {
  const [squares, n] = [formatNumber(squaredError), formatCount(count)];
  const lines = [
    line("RMSE", formatNumber(rmse), "√(Σ(y − ŷ)² / n)", `√(${squares} / ${n})`),
    line("MAE", formatNumber(mae), "Σ|y − ŷ| / n", `${formatNumber(mae * count)} / ${n}`),
    line(
      "R²",
      formatMeasure(r2, t),
      "1 − Σ(y − ŷ)² / Σ(y − ȳ)²",
      `1 − ${squares} / ${formatNumber(spread)}`,
    ),
  ];
  return { head: [t(scoreTexts.measure), ""], lines };
}
