import { maxIndex, range } from "d3-array";
import type { Phrase, StepOf } from "goldpan";

import { raised, sumOf, vectorOf } from "../../../steps/arithmetic.js";
import {
  type Block,
  type Explainers,
  type Explanation,
  type Grid,
  unbroken,
} from "../../../steps/explanation.js";
import { formatFixed, formatNumber, formatShare } from "../../../texts/format.js";
import { centerOutline } from "../centers/explain.js";
import { centerGrid, linkedToRows, sizesOf } from "../centers/tables.js";
import {
  type ClusterContext,
  MOST_LISTED,
  nameOfRow,
  rowsByClusters,
  runChart,
} from "../context.js";
import { clusterTexts } from "../texts.js";

const EM: Phrase[] = [
  { en: "Choose the starting components.", zh: "选取各成分的初始参数。" },
  {
    en: "Expect: share each row among them, by weight times density.",
    zh: "E 步：按权重乘以密度，求各成分对每个样本的后验概率。",
  },
  {
    en: "Maximise: refit each to its shares, until the likelihood stops rising.",
    zh: "M 步：用后验概率重新估计各成分，直到似然不再增大。",
  },
];
const MOST_COLUMNS_IN_A_COVARIANCE = 3;
const WEIGHT = { en: "Weight", zh: "权重" };

function membershipBlocks(memberships: Float64Array, context: ClusterContext): Block[] {
  const width = context.found.clustering.clusterCount;
  const labels = range(Math.min(4 * MOST_LISTED, memberships.length / width)).map((row) =>
    maxIndex(memberships.subarray(row * width, (row + 1) * width)),
  );
  return rowsByClusters(memberships, { width, labels, format: formatShare }, context);
}

function progressBlocks(context: ClusterContext): Block[] {
  return context.found.job.algorithm === "fuzzy-c-means"
    ? runChart(
        clusterTexts.objective,
        (step) => step.code === "fuzzy.share" && step.details.objective,
        context,
      )
    : runChart(
        clusterTexts.logLikelihood,
        (step) => step.code === "mixture.expect" && step.details.logLikelihood,
        context,
      );
}

/** Each line opens to its covariance, where that is small enough to read. */
function componentGrid(
  { centers, covariances, weights }: StepOf<"mixture.start">["details"],
  context: ClusterContext,
): Grid {
  const grid = centerGrid(centers, context, weights, WEIGHT);
  const [width, size] = [centers.length / weights.length, covariances.length / weights.length];
  if (width > MOST_COLUMNS_IN_A_COVARIANCE) return grid;
  const workingOf = (component: number): string[] => {
    const rows = range(component * size, (component + 1) * size, width).map((start) =>
      vectorOf(covariances.subarray(start, start + width)),
    );
    return [
      `Σ = ${size === width && width > 1 ? "diag" : ""}${rows.length > 1 ? `(${rows.join(", ")})` : rows[0]}`,
    ];
  };
  return {
    ...grid,
    lines: grid.lines.map((line, component) => ({ ...line, working: workingOf(component) })),
  };
}

export function explainSoft(context: ClusterContext): Explanation {
  const { found, t } = context;
  const none = new Float64Array();
  const {
    centers = none,
    memberships = none,
    covariances,
    weights = none,
    partitionCoefficient = 0,
    aic = 0,
    bic = 0,
  } = found.clustering;
  const working = covariances
    ? [`AIC = 2p − 2 ln L = ${formatNumber(aic)}`, `BIC = p ln n − 2 ln L = ${formatNumber(bic)}`]
    : [
        `${t({ en: "Partition coefficient", zh: "划分系数" })} = Σ u² / n = ${formatFixed(partitionCoefficient, 4)}`,
      ];
  const grid = covariances
    ? componentGrid({ centers, covariances, weights }, context)
    : centerGrid(centers, context, sizesOf(found));
  const heading = covariances
    ? { en: "Each row's responsibilities:", zh: "各样本的后验概率：" }
    : { en: "Each row's memberships:", zh: "各样本的隶属度：" };
  return {
    title: covariances
      ? { en: "The components", zh: "各个成分" }
      : { en: "The centres", zh: "聚类中心" },
    blocks: [
      linkedToRows(grid, context),
      { working },
      ...progressBlocks(context),
      { text: heading },
      ...membershipBlocks(memberships, context),
    ],
  };
}

/** The first row that is on no centre, as an example. */
function shareWorking(
  { memberships, distances }: StepOf<"fuzzy.share">["details"],
  context: ClusterContext,
): string[] {
  const { clusterCount, params } = context.found.clustering;
  const power = 2 / (Number(params.m) - 1);
  const gapsOf = (row: number): Float64Array =>
    distances.subarray(row * clusterCount, (row + 1) * clusterCount);
  const row = range(distances.length / clusterCount).find((each) => !gapsOf(each).includes(0));
  const formula = `u = 1 / Σ ${raised("(d / dⱼ)", power)}`;
  if (row === undefined) return [formula];
  const terms = Array.from(gapsOf(row), (gap) =>
    raised(`(${formatNumber(gapsOf(row)[0])}/${formatNumber(gap)})`, power),
  );
  return [
    formula,
    `u(${nameOfRow(row, context)}, 1) = 1 / (${sumOf(terms)}) ${unbroken(`= ${formatShare(memberships[row * clusterCount])}`)}`,
  ];
}

export const softExplainers: Explainers<
  "fuzzy.share" | "fuzzy.update" | `mixture.${"start" | "expect" | "maximize"}`,
  ClusterContext
> = {
  "fuzzy.share": (details, context) => ({
    title: {
      en: `Round ${details.iteration}: share the rows`,
      zh: `第 ${details.iteration} 轮：计算隶属度`,
    },
    blocks: [
      {
        working: [
          ...shareWorking(details, context),
          `J = Σ uᵐ d² = ${formatNumber(details.objective)}`,
        ],
      },
      ...(details.distances.length > 0 ? [] : progressBlocks(context)),
      ...membershipBlocks(details.memberships, context),
    ],
    outline: centerOutline(1, context),
  }),

  "fuzzy.update": ({ iteration, centers, weights }, context) => ({
    title: { en: `Round ${iteration}: move the centres`, zh: `第 ${iteration} 轮：更新中心` },
    blocks: [
      { working: ["c = Σ uᵐ x / Σ uᵐ"] },
      { grid: centerGrid(centers, context, weights, { en: "Σ uᵐ", zh: "Σ uᵐ" }) },
      ...progressBlocks(context),
    ],
    outline: centerOutline(2, context),
  }),

  "mixture.start": (details, context) => ({
    title: { en: "Choose the starting components", zh: "选取初始参数" },
    blocks: [{ grid: componentGrid(details, context) }],
    outline: { lines: EM, current: 0 },
  }),

  "mixture.expect": ({ iteration, memberships, logLikelihood }, context) => ({
    title: { en: `Round ${iteration}: expect`, zh: `第 ${iteration} 轮：E 步` },
    blocks: [
      {
        working: [
          "γ = π N(x | μ, Σ) / Σⱼ πⱼ N(x | μⱼ, Σⱼ)",
          `ln L = ${formatNumber(logLikelihood)}`,
        ],
      },
      ...progressBlocks(context),
      ...membershipBlocks(memberships, context),
    ],
    outline: { lines: EM, current: 1 },
  }),

  "mixture.maximize": (details, context) => ({
    title: { en: `Round ${details.iteration}: maximise`, zh: `第 ${details.iteration} 轮：M 步` },
    blocks: [
      { working: ["π = Σγ / n,  μ = Σγx / Σγ", "Σ = Σγ (x − μ)(x − μ)ᵀ / Σγ"] },
      { grid: componentGrid(details, context) },
      ...progressBlocks(context),
    ],
    outline: { lines: EM, current: 2 },
  }),
};
