import { bisectLeft, mean, range, sort, sum } from "d3-array";
import type { CountsStructure, Likelihood } from "goldpan";

import type { Chart } from "../../../components/chart.js";
import { domainOf, roundedWithin } from "../../../plot/axis.js";
import type { Block } from "../../../steps/explanation.js";
import { formatNumber, formatValue } from "../../../texts/format.js";
import { columnName } from "../columns.js";
import { columnOf } from "../conditions.js";
import { classCell, type PredictContext } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import { predictTexts } from "../texts.js";
import { bayesTexts } from "./texts.js";

const MOST_CLASSES = 12;
const MOST_LEVELS = 40;
const MOST_WORDS = 30;
const CURVE_POINTS = 160;

type Counted = Extract<Likelihood, { counts: Float64Array }>;
type Normals = Extract<Likelihood, { means: Float64Array }>;

/** Those that have rows, up to as many as a table can show. */
export function classesOnShow(weights: Float64Array): number[] {
  return [...weights.keys()].filter((label) => weights[label] > 0).slice(0, MOST_CLASSES);
}

/** Over the denominator that a student would have, where both parts come out whole. */
export function fractionOf(probability: number, denominator: number): string {
  const parts = [probability * denominator, denominator].map((part) => Number(part.toFixed(9)));
  if (
    probability === 0 ||
    !parts.every(Number.isInteger) ||
    denominator === 0 ||
    denominator > 1000
  )
    return formatNumber(probability);
  return parts.join("/");
}

/** Of each class's probabilities: its rows that have a value, and what smoothing adds. */
export function denominatorsOf({ counts }: Counted, { classes, model: { params } }: Fit): number[] {
  const levelCount = counts.length / classes.length;
  const added =
    params.smoothing === "laplace"
      ? Number(params.alpha) * levelCount
      : params.smoothing === "none"
        ? 0
        : Number(params.m);
  return classes.map(
    (_, label) => added + sum(range(levelCount), (level) => counts[level * classes.length + label]),
  );
}

function smoothingOf({ model: { params } }: Fit, levelCount: number): string {
  if (params.smoothing === "none") return "P = n₁ / n";
  const [alpha, m] = [params.alpha, params.m].map((value) => formatNumber(Number(value)));
  if (params.smoothing === "laplace") return `P = (n₁ + ${alpha}) / (n + ${alpha} × ${levelCount})`;
  return `P = (n₁ + ${m} ${params.p === null ? `× 1/${levelCount}` : "p"}) / (n + ${m})`;
}

function countBlocks(feature: number, likelihood: Counted, context: PredictContext): Block[] {
  const { fit, nameOf } = context;
  const { edges, counts, probabilities } = likelihood;
  const column = columnOf(fit, feature);
  const labels = classesOnShow(structureOf(fit, "bayes").classWeights);
  const denominators = denominatorsOf(likelihood, fit);
  const levelCount = counts.length / fit.classes.length;
  const bound = (edge: number): string => formatValue(column, edges[edge], nameOf);
  const nameOfLevel = (level: number): string =>
    column.kind === "nominal"
      ? nameOf(column.levels[level])
      : level < edges.length
        ? `≤ ${bound(level)}`
        : `> ${bound(level - 1)}`;
  const lines = range(Math.min(MOST_LEVELS, levelCount)).map((level) => ({
    cells: [
      nameOfLevel(level),
      ...labels.map((label) => {
        const at = level * fit.classes.length + label;
        return `${fractionOf(probabilities[at], denominators[label])}  (${formatNumber(counts[at])})`;
      }),
    ],
  }));
  return [
    {
      grid: {
        head: [nameOf(column.name), ...labels.map((label) => classCell(label, context))],
        lines,
      },
    },
    { working: [smoothingOf(fit, levelCount)] },
  ];
}

function normalBlocks(
  feature: number,
  { means, variances }: Normals,
  context: PredictContext,
): Block[] {
  const { fit, nameOf, t } = context;
  const column = columnOf(fit, feature);
  const name = nameOf(column.name);
  const labels = classesOnShow(structureOf(fit, "bayes").classWeights);
  const [low, high] = domainOf(column);
  // Each class adds points of its own, or a narrow peak could fall between the others.
  const near = labels.flatMap((label) =>
    range(-3, 3.1, 0.25).map((z) => means[label] + z * Math.sqrt(variances[label])),
  );
  const xs = [
    ...range(CURVE_POINTS + 1).map((point) => low + ((high - low) * point) / CURVE_POINTS),
    ...near,
  ]
    .filter((x) => x >= low && x <= high)
    .sort((a, b) => a - b);
  const chart: Chart = {
    name,
    x: { title: name, format: (x) => formatValue(column, roundedWithin([low, high], x), nameOf) },
    y: { title: t(bayesTexts.density), format: formatNumber, startsAtZero: true },
    xs,
    series: labels.map((label) => ({
      name: classCell(label, context).text,
      swatch: label,
      ys: xs.map(
        (x) =>
          Math.exp(-((x - means[label]) ** 2) / (2 * variances[label])) /
          Math.sqrt(2 * Math.PI * variances[label]),
      ),
    })),
    marked: bisectLeft(xs, means[labels[0]]),
  };
  const lines = [
    { cells: [`${t(bayesTexts.mean)} μ`, ...labels.map((label) => formatNumber(means[label]))] },
    {
      cells: [
        `${t(bayesTexts.variance)} σ²`,
        ...labels.map((label) => formatNumber(variances[label])),
      ],
    },
  ];
  return [
    { grid: { head: [name, ...labels.map((label) => classCell(label, context))], lines } },
    { label: predictTexts.feature, charts: [chart] },
  ];
}

/** P(value | class) for one feature. */
export function likelihoodBlocks(feature: number, context: PredictContext): Block[] {
  const likelihood = structureOf(context.fit, "bayes").likelihoods[feature];
  if (!likelihood) return [];
  return "means" in likelihood
    ? normalBlocks(feature, likelihood, context)
    : countBlocks(feature, likelihood, context);
}

/** Of many words, those that lean furthest to each class, for how often they come up. */
function tellingColumns(
  { counts, probabilities }: CountsStructure,
  labels: number[],
  width: number,
): number[] {
  const all = range(counts.length / width);
  if (all.length <= MOST_WORDS) return all;
  const leaning = labels.flatMap((label) => {
    const lean = (column: number): number => {
      const own = probabilities[column * width + label];
      return (
        own *
          Math.log(own / (mean(labels, (other) => probabilities[column * width + other]) ?? 1)) || 0
      );
    };
    return sort(all, (column) => -lean(column)).slice(0, Math.ceil(MOST_WORDS / labels.length));
  });
  return [...new Set(leaning)];
}

export function wordBlocks(context: PredictContext): Block[] {
  const { fit, t } = context;
  const structure = structureOf(fit, "counts");
  const { priors, counts, probabilities, totals } = structure;
  const labels = classesOnShow(priors);
  const width = priors.length;
  const isBernoulli = fit.job.algorithm === "bernoulli-nb";
  const [alpha, outcomes] = [
    Number(fit.model.params.alpha),
    isBernoulli ? 2 : counts.length / width,
  ];
  const columns = tellingColumns(structure, labels, width);
  const lines = columns.map((column) => ({
    cells: [
      columnName(column, context),
      ...labels.map((label) => {
        const at = column * width + label;
        return `${fractionOf(probabilities[at], totals[label] + alpha * outcomes)}  (${formatNumber(counts[at])})`;
      }),
    ],
  }));
  const head = [t(predictTexts.feature), ...labels.map((label) => classCell(label, context))];
  return [
    {
      text: isBernoulli
        ? bayesTexts.bernoulli
        : fit.job.algorithm === "complement-nb"
          ? bayesTexts.complement
          : bayesTexts.multinomial,
    },
    { working: [`P = (n₁ + ${formatNumber(alpha)}) / (n + ${formatNumber(alpha)} × ${outcomes})`] },
    ...(columns.length < counts.length / width ? [{ text: bayesTexts.telling }] : []),
    {
      grid: {
        head,
        lines: [...lines, { cells: ["n", ...labels.map((label) => formatNumber(totals[label]))] }],
      },
    },
  ];
}
