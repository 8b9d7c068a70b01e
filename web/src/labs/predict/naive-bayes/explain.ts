import { sort, sum } from "d3-array";
import type { BayesStructure, Phrase, StepOf } from "goldpan";

import {
  type Block,
  type Explainers,
  type Explanation,
  unbroken,
} from "../../../steps/explanation.js";
import { formatFromLog, formatNumber, formatPercent, formatValue } from "../../../texts/format.js";
import { columnName } from "../columns.js";
import { columnOf } from "../conditions.js";
import { classCell, classGrid, type PredictContext, verdictOn, winnerOf } from "../context.js";
import type { Fit } from "../fit.js";
import { denominatorsOf, fractionOf, likelihoodBlocks, wordBlocks } from "./tables.js";
import { bayesTexts } from "./texts.js";

const MOST_CLASSES_COMPARED = 4;
const MOST_FACTORS_WRITTEN = 8;

const OUTLINE: Phrase[] = [
  { en: "Count each class, for its prior.", zh: "统计各类别的样本数，得到先验概率。" },
  {
    en: "For each feature, find the chance of each value within each class.",
    zh: "对每个特征，估计各类别下各取值的条件概率。",
  },
  {
    en: "For a query, multiply these, and take the largest product.",
    zh: "预测时把它们相乘，取乘积最大的类别。",
  },
];

type Terms = StepOf<"additive.terms">["details"];

function priorsOf({ model: { structure } }: Fit): Float64Array {
  return structure.kind === "counts"
    ? structure.priors
    : (structure as BayesStructure).classWeights;
}

/** What names a column's factor, and how to write one of its logarithms. */
function factorOf(
  column: number,
  value: number,
  context: PredictContext,
): { name: string; write: (log: number, label: number) => string } {
  const { fit, nameOf } = context;
  const { structure } = fit.model;
  if (structure.kind !== "bayes")
    return {
      name: `${columnName(column, context)} × ${formatNumber(value)}`,
      write: formatFromLog,
    };
  const feature = columnOf(fit, column);
  const likelihood = structure.likelihoods[column];
  const denominators =
    likelihood && "counts" in likelihood ? denominatorsOf(likelihood, fit) : undefined;
  return {
    name: `${nameOf(feature.name)} = ${formatValue(feature, value, nameOf)}`,
    write: (log, label) =>
      denominators ? fractionOf(Math.exp(log), denominators[label]) : formatFromLog(log),
  };
}

export interface Factor {
  name: string;
  write: (label: number) => string;
}

/** A product, factor by factor, for the likeliest classes. `scores` are its logarithms. */
export function explainFactors(
  all: readonly Factor[],
  { priors, scores, answer }: Record<"priors" | "scores" | "answer", Float64Array>,
  context: PredictContext,
): Explanation {
  const { t } = context;
  const present = [...priors.keys()].filter((label) => priors[label] > 0);
  const labels = sort(sort(present, (label) => -scores[label]).slice(0, MOST_CLASSES_COMPARED));
  const factors = all.map(({ name, write }) => [name, ...labels.map(write)]);
  const winner = winnerOf(answer);
  const lines = [
    ...factors.map((cells) => ({ cells })),
    { cells: [t(bayesTexts.product), ...labels.map((label) => formatFromLog(scores[label]))] },
    {
      cells: [
        t(bayesTexts.posterior),
        ...labels.map((label) => ({
          text: formatPercent(answer[label]),
          isMarked: label === winner,
        })),
      ],
    },
  ];
  const working = labels.map((label, place) => {
    const product = factors.map((cells) => cells[place + 1]).join(" × ");
    return `${classCell(label, context).text}: ${product} ${unbroken(`= ${formatFromLog(scores[label])}`)}`;
  });
  return {
    title: verdictOn(answer, context),
    blocks: [
      {
        grid: {
          head: ["", ...labels.map((label) => classCell(label, context))],
          lines,
          wraps: true,
        },
      },
      ...(factors.length <= MOST_FACTORS_WRITTEN ? [{ working }] : []),
      ...(scores.every((score) => formatFromLog(score) === "0")
        ? [{ text: bayesTexts.impossible }]
        : []),
    ],
  };
}

/** Prior times likelihood. */
export function explainProduct(
  { columns, values, terms, rest, scores, answer }: Terms,
  context: PredictContext,
): Explanation {
  const { fit, t } = context;
  const priors = priorsOf(fit);
  const factors: Factor[] = [
    {
      name: t(bayesTexts.prior),
      write: (label) => fractionOf(priors[label] / sum(priors), sum(priors)),
    },
    ...Array.from(columns, (column, place): Factor => {
      const { name, write } = factorOf(column, values[place], context);
      return { name, write: (label) => write(terms[place * priors.length + label], label) };
    }),
  ];
  if (rest.some(Boolean))
    factors.push({ name: t(bayesTexts.others), write: (label) => formatFromLog(rest[label]) });
  return explainFactors(factors, { priors, scores, answer }, context);
}

export function priorBlock(context: PredictContext): Block {
  const { model, job } = context.fit;
  if (job.algorithm === "complement-nb" || model.params.fitPrior === false)
    return {
      text: {
        en: "This model gives every class the same prior.",
        zh: "这个模型给每个类别相同的先验概率。",
      },
    };
  return { grid: classGrid(priorsOf(context.fit), context) };
}

export const bayesExplainers: Explainers<
  "bayes.priors" | "bayes.feature" | "bayes.counts",
  PredictContext
> = {
  "bayes.priors": (_, context) => ({
    title: { en: "Find the priors", zh: "确定先验概率" },
    blocks: [priorBlock(context)],
    outline: { lines: OUTLINE, current: 0 },
  }),

  "bayes.feature": ({ feature }, context) => {
    const name = columnName(feature, context);
    const blocks = likelihoodBlocks(feature, context);
    const isNormal = blocks.some((block) => "charts" in block);
    return {
      title: { en: `P(${name} | class)`, zh: `P(${name} | 类别)` },
      blocks: [
        ...blocks,
        isNormal
          ? { working: ["p(x) = exp(−(x − μ)² / 2σ²) / √(2πσ²)"] }
          : { text: bayesTexts.counted },
      ],
      outline: { lines: OUTLINE, current: 1 },
    };
  },

  "bayes.counts": (_, context) => ({
    title: { en: "Count each word in each class", zh: "统计各类别中每个词的出现情况" },
    blocks: wordBlocks(context),
    outline: { lines: OUTLINE, current: 1 },
  }),
};
