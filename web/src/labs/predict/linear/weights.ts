import { max, range, sort } from "d3-array";

import { colorOf, shadeOf } from "../../../plot/palette.js";
import { sumOf, tidied } from "../../../steps/arithmetic.js";
import type { Block } from "../../../steps/explanation.js";
import { formatExact, formatNumber } from "../../../texts/format.js";
import { columnName } from "../columns.js";
import { columnOf } from "../conditions.js";
import { classCell, isScaled, type PredictContext, targetName } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import { predictTexts } from "../texts.js";

const MOST_LISTED = 40;
const MOST_SCORES = 10;
const MOST_COLUMNS_IN_A_FORMULA = 7;

const BARS = {
  en: "The numbers are in the table's own units. The bars compare the weights of the scaled features.",
  zh: "数值按表中原有的单位给出，横条比较的是特征缩放后的权重。",
};

/** The class that a score speaks for, or the target. */
export function scoreName(
  score: number,
  classes: Int32Array | undefined,
  context: PredictContext,
): { text: string; swatch?: number } {
  if (!classes) return { text: targetName(context) };
  return classCell(classes.length > 2 ? classes[score] : (classes.at(-1) ?? 0), context);
}

/** With the bias last. For the features as the table has them, unless they are multiplied together. */
export function inOwnUnits(weights: Float64Array, { model }: Fit): Float64Array {
  const { scaling, columnSources, structure } = model;
  if ("monomials" in structure) return weights;
  const own = weights.slice();
  columnSources.forEach((feature, column) => {
    own[column] /= scaling.scales[feature];
    own[own.length - 1] -= own[column] * scaling.offsets[feature];
  });
  return own;
}

/** A weight is 0 if even its column's largest value makes only rounding of it. */
function withoutNoise(weights: Float64Array, fit: Fit): Float64Array {
  const { columnSources, scaling, structure } = fit.model;
  const terms = weights.map((weight, column) => {
    if ("monomials" in structure || column === weights.length - 1) return weight;
    const feature = columnSources[column];
    const { kind, values } = columnOf(fit, feature);
    const furthest =
      kind === "numeric" ? max(values, (value) => Math.abs(value - scaling.offsets[feature])) : 1;
    return (weight * (furthest ?? 1)) / scaling.scales[feature];
  });
  return tidied(terms).map((term, column) => (term === 0 ? 0 : weights[column]));
}

/** What the formula's names stand for, where that is not the cells as the table shows them. */
function unitBlocks(context: PredictContext): Block[] {
  const { fit, nameOf } = context;
  const { features, scaling, structure } = fit.model;
  const hasDates = features.some((_, feature) => columnOf(fit, feature).mark === "date");
  const dates = hasDates
    ? [
        {
          text: {
            en: "A date counts in milliseconds from 1970.",
            zh: "日期按距 1970 年的毫秒数计算。",
          },
        },
      ]
    : [];
  if (!("monomials" in structure)) return dates;
  const working = features
    .slice(0, MOST_SCORES)
    .flatMap(({ name, kind }, i) =>
      kind === "numeric"
        ? `${nameOf(name)}′ = (${sumOf([nameOf(name), formatExact(Number((-scaling.offsets[i]).toPrecision(7)))])}) / ${formatNumber(scaling.scales[i])}`
        : [],
    );
  return [{ working }, ...dates];
}

export function formulaOf(weights: Float64Array, context: PredictContext): string {
  const last = weights.length - 1;
  return sumOf(
    Array.from(
      weights,
      (weight, column) =>
        formatNumber(weight) + (column < last ? ` ${columnName(column, context)}` : ""),
    ),
  );
}

/** `weights` is scores by columns, with the bias last. */
export function weightBlocks(weights: Float64Array, context: PredictContext): Block[] {
  const { fit, t } = context;
  const { signalCount, classes, monomials } = structureOf(fit, "linear");
  const width = weights.length / signalCount;
  const scores = range(Math.min(MOST_SCORES, signalCount));
  const seen = scores.map((score) =>
    withoutNoise(weights.subarray(score * width, (score + 1) * width), fit),
  );
  const own = seen.map((each) => inOwnUnits(each, fit));
  const names = scores.map((score) => scoreName(score, classes, context));
  const sizeOf = (column: number): number => max(seen, (each) => Math.abs(each[column])) ?? 0;
  const columns =
    width > MOST_LISTED
      ? sort(range(width - 1), (column) => -sizeOf(column)).slice(0, MOST_LISTED)
      : range(width - 1);
  const largest = Math.max(max(columns, sizeOf) ?? 0, Number.MIN_VALUE);
  // A weight speaks for the second of two classes or against it, and raises a number or lowers it.
  const colorOfSign = (weight: number): string =>
    colorOf(
      classes
        ? (classes.at(weight > 0 ? -1 : 0) ?? -1)
        : shadeOf(weight, [-Number.MIN_VALUE, Number.MIN_VALUE]),
    );
  const hasBars = scores.length === 1 && columns.length > 1;
  const lines = [...columns, width - 1].map((column) => ({
    cells: [
      column < width - 1 ? columnName(column, context) : t(predictTexts.bias),
      ...(hasBars
        ? [
            column < width - 1
              ? { text: "", bar: sizeOf(column) / largest, barColor: colorOfSign(seen[0][column]) }
              : "",
          ]
        : []),
      ...own.map((each) => formatNumber(each[column])),
    ],
  }));
  const working = own.map(
    (each, score) =>
      `${classes ? `z(${names[score].text})` : names[score].text} = ${formulaOf(each, context)}`,
  );
  return [
    ...(width <= MOST_COLUMNS_IN_A_FORMULA ? [{ working }] : []),
    {
      grid: {
        head: [
          t(predictTexts.feature),
          ...(hasBars ? [""] : []),
          ...(classes ? names : [t(predictTexts.weight)]),
        ],
        lines,
      },
    },
    ...unitBlocks(context),
    ...(!monomials && hasBars && isScaled(fit.model) ? [{ text: BARS }] : []),
  ];
}
