import type { AlgorithmId, Phrase } from "goldpan";

import { subscript } from "../../../steps/arithmetic.js";
import type { Block, Explainers, Explanation } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { type ClusterContext, nameOfRow, rowsByClusters, runChart } from "../context.js";
import type { Found } from "../found.js";
import { Lens } from "../lens.js";
import { clusterTexts } from "../texts.js";
import { pathOfCenters } from "./moment.js";
import { centerGrid, linkedToRows, sizesOf } from "./tables.js";

const START = { en: "Choose the starting centres.", zh: "选取初始中心。" };
const ASSIGN = {
  en: "Give each row to its nearest centre. If none moved, stop.",
  zh: "把每个样本分给最近的中心；若没有样本改变归属，则停止。",
};

const OUTLINES: Partial<Record<AlgorithmId, Phrase[]>> = {
  "mini-batch-k-means": [
    START,
    {
      en: "Draw a batch, and move each centre towards the rows nearest to it.",
      zh: "抽取一批样本，把各中心朝离它最近的样本移动。",
    },
    { en: "When the error stops falling, assign every row.", zh: "误差不再下降时，分配全部样本。" },
  ],
  isodata: [
    START,
    {
      en: "Give each row to its nearest centre, and drop the tiny clusters.",
      zh: "把每个样本分给最近的中心，舍弃过小的簇。",
    },
    { en: "Move each centre to the mean of its rows.", zh: "把每个中心移到其样本的均值处。" },
    {
      en: "Split wide clusters or merge near ones, and repeat.",
      zh: "分裂过宽的簇或合并过近的簇，然后重复。",
    },
  ],
  "fuzzy-c-means": [
    START,
    { en: "Share each row among the centres.", zh: "计算每个样本对各中心的隶属度。" },
    {
      en: "Move each centre to the weighted mean, until none moves.",
      zh: "把各中心移到加权均值处，直到不再移动。",
    },
  ],
};

export function centerOutline(current: number, { found }: ClusterContext): Explanation["outline"] {
  const move = {
    en: "Move each centre to the middle of its rows, and assign again.",
    zh: "用各簇的样本更新中心，然后重新分配。",
  };
  return { lines: OUTLINES[found.job.algorithm] ?? [START, ASSIGN, move], current };
}

export function errorNameOf({ job }: Pick<Found, "job">): Phrase {
  return job.algorithm === "k-modes" || job.algorithm === "k-prototypes"
    ? clusterTexts.cost
    : clusterTexts.squaredError;
}

function errorWorking(error: number, { found, t }: ClusterContext): string {
  const { gamma } = found.clustering;
  const mismatches = t({ en: "mismatches", zh: "不匹配数" });
  if (gamma !== undefined)
    return `Σ (‖x − c‖² + ${formatNumber(gamma)} × ${mismatches}) = ${formatNumber(error)}`;
  return `${found.job.algorithm === "k-modes" ? `Σ ${mismatches}` : "SSE = Σ ‖x − c‖²"} = ${formatNumber(error)}`;
}

function updateRule({ found, t }: ClusterContext): string {
  const mode = t({ en: "c = each feature's commonest value", zh: "c = 各特征出现最多的取值" });
  const both = t({
    en: "c = the numbers' means and the categories' modes",
    zh: "c = 数值特征的均值与类别特征的众数",
  });
  return found.job.algorithm === "k-modes"
    ? mode
    : found.job.algorithm === "k-prototypes"
      ? both
      : "c = Σ x / |C|";
}

function errorChart(context: ClusterContext): Block[] {
  if (context.found.job.algorithm === "mini-batch-k-means")
    return runChart(
      { en: "Batch error", zh: "该批的平均误差" },
      (step) => step.code === "mini-batch.learn" && step.details.meanError,
      context,
    );
  return runChart(
    errorNameOf(context.found),
    (step) => step.code === "k-means.assign" && step.details.squaredError,
    context,
  );
}

export function explainCenters(context: ClusterContext): Explanation {
  const { found } = context;
  const grid = centerGrid(found.clustering.centers ?? new Float64Array(), context, sizesOf(found));
  const title =
    found.job.algorithm === "k-modes"
      ? { en: "The modes", zh: "各簇的众数" }
      : { en: "The centres", zh: "聚类中心" };
  const text = {
    en: "The trails in the plot show how they moved.",
    zh: "图中的轨迹是各中心的移动路线。",
  };
  const hasTrails = pathOfCenters(found.clustering.steps ?? [], new Lens(found)).length > 1;
  return {
    title,
    blocks: [linkedToRows(grid, context), ...(hasTrails ? [{ text }] : []), ...errorChart(context)],
  };
}

export const centerExplainers: Explainers<
  `k-means.${"start" | "assign" | "reseed" | "update"}` | "mini-batch.learn",
  ClusterContext
> = {
  "k-means.start": ({ centers }, context) => {
    const { nInit, init } = context.found.clustering.params;
    const blocks: Block[] = [{ grid: centerGrid(centers, context) }];
    if (typeof init === "string" && typeof nInit === "number" && nInit > 1) {
      blocks.push({
        text: {
          en: `Of ${nInit} starts, this one ended with the least error.`,
          zh: `在 ${nInit} 次尝试中，从这里出发得到的误差最小。`,
        },
      });
    }
    return {
      title: { en: "Choose the starting centres", zh: "选取初始中心" },
      blocks,
      outline: centerOutline(0, context),
    };
  },

  "k-means.assign": ({ iteration, labels, moved, distances, squaredError }, context) => {
    const text =
      moved === 0
        ? { en: "No row changed its cluster.", zh: "没有样本改变归属。" }
        : {
            en: `${formatCount(moved)} ${moved === 1 ? "row went" : "rows went"} to a new centre.`,
            zh: `${formatCount(moved)} 个样本被分给了新的中心。`,
          };
    const heading = { en: "Each row's distance to each centre:", zh: "每个样本到各中心的距离：" };
    const table =
      distances.length > 0
        ? [
            { text: heading },
            ...rowsByClusters(
              distances,
              { width: distances.length / labels.length, labels },
              context,
            ),
          ]
        : errorChart(context);
    return {
      title:
        iteration === 0
          ? { en: "Assign every row", zh: "分配全部样本" }
          : { en: `Round ${iteration}: assign the rows`, zh: `第 ${iteration} 轮：分配样本` },
      blocks: [{ text }, { working: [errorWorking(squaredError, context)] }, ...table],
      outline: centerOutline(iteration === 0 ? 2 : 1, context),
    };
  },

  "k-means.reseed": ({ cluster, row }, context) => {
    const name = nameOfRow(row, context);
    return {
      title: { en: `Cluster ${cluster + 1} is empty`, zh: `簇 ${cluster + 1} 是空的` },
      blocks: [
        {
          text: {
            en: `Its centre moves to row ${name}, the furthest from its own centre.`,
            zh: `把它的中心移到样本 ${name}，即离自身中心最远的样本。`,
          },
        },
      ],
      outline: centerOutline(2, context),
    };
  },

  "k-means.update": ({ iteration, centers, weights, squaredError }, context) => ({
    title: { en: `Round ${iteration}: move the centres`, zh: `第 ${iteration} 轮：更新中心` },
    blocks: [
      { working: [updateRule(context), errorWorking(squaredError, context)] },
      { grid: centerGrid(centers, context, weights) },
    ],
    outline: centerOutline(2, context),
  }),

  "mini-batch.learn": ({ batch, rows, centers, drawn, counts }, context) => {
    const rates = [...drawn.entries()]
      .filter(([center, count]) => count > 0 && center < 6)
      .map(([center, count]) => `c${subscript(center + 1)}: ${count} / ${counts[center]}`);
    const text = {
      en: "Each centre goes this share of the way to its batch rows' mean: their count, over all that it has had.",
      zh: "每个中心朝本批中属于它的样本的均值移动，比例为本批样本数除以它累计的样本数。",
    };
    return {
      title: {
        en: `Batch ${batch}: ${rows.length} rows`,
        zh: `第 ${batch} 批：${rows.length} 个样本`,
      },
      blocks: [
        { text },
        { working: [rates.join(",  ")] },
        { grid: centerGrid(centers, context, counts) },
        ...errorChart(context),
      ],
      outline: centerOutline(1, context),
    };
  },
};
