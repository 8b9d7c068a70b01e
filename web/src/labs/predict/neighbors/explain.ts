import { sum } from "d3-array";
import type { Phrase, StepOf } from "goldpan";

import { raised, sumOf } from "../../../steps/arithmetic.js";
import type { Block, Explainers, Explanation } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import {
  classGrid,
  outcomeCell,
  type PredictContext,
  scalingRemark,
  targetCell,
  targetName,
} from "../context.js";
import { type Fit, isRegression, structureOf } from "../fit.js";
import { predictTexts } from "../texts.js";

const MOST_LISTED = 60;

const texts = {
  distance: { en: "Distance", zh: "距离" },
  tie: {
    en: "Another row is as near as the last one here. The earlier row wins.",
    zh: "还有样本与最后一个近邻距离相同，此时取靠前的行。",
  },
  hint: {
    en: "Click an empty spot in the plot to ask about it.",
    zh: "点击图中空白处，可以询问那个位置。",
  },
  lonely: {
    en: "No row is within the radius, so all the training rows decide.",
    zh: "半径内没有样本，改由全部训练样本决定。",
  },
  search: {
    en: "The search goes to the query's own cell first. It then skips every cell that is too far to hold a nearer row. Measured cells are shaded, and skipped ones dashed.",
    zh: "先进入查询点所在的单元；离得太远、不可能含有更近样本的单元则整个跳过。图中着色的是搜索过的单元，虚线的是跳过的单元。",
  },
};

const FORMULAS: Record<string, string> = {
  euclidean: "√( Σ (xᵢ − qᵢ)² )",
  manhattan: "Σ |xᵢ − qᵢ|",
  chebyshev: "max |xᵢ − qᵢ|",
  cosine: "1 − x·q / (‖x‖ ‖q‖)",
  correlation: "1 − r(x, q)",
  hamming: "#{i : xᵢ ≠ qᵢ} / n",
  jaccard: "1 − |x ∩ q| / |x ∪ q|",
  mixed: "Σ dᵢ / n,  dᵢ = |xᵢ − qᵢ| / (maxᵢ − minᵢ)  |  [xᵢ ≠ qᵢ]",
};

function formulaOf({ model: { params } }: Fit): string {
  const p = Number(params.p);
  const name =
    params.metric === "minkowski" ? { 1: "manhattan", 2: "euclidean" }[p] : params.metric;
  const formula =
    typeof name === "string"
      ? FORMULAS[name]
      : `( Σ ${raised("|xᵢ − qᵢ|", p)} )^(1/${formatNumber(p)})`;
  return `d(x, q) = ${formula}`;
}

function outlineAt(current: number, fit: Fit): Explanation["outline"] {
  const find =
    structureOf(fit, "neighbors").neighborCount > 0
      ? {
          en: "Find the k training rows nearest to the query.",
          zh: "找出离查询点最近的 k 个训练样本。",
        }
      : { en: "Find the training rows within the radius.", zh: "找出半径内的训练样本。" };
  const decide = isRegression(fit)
    ? { en: "Predict the mean of their targets.", zh: "以它们目标值的均值作为预测。" }
    : {
        en: "Count their votes, and predict the class with the most.",
        zh: "统计它们的投票，预测为得票最多的类别。",
      };
  return { lines: [find, decide], current };
}

type Found = Omit<StepOf<"knn.neighbors">["details"], "tied"> & { votes?: Float64Array };

function neighborBlock({ rows, distances, votes }: Found, context: PredictContext): Block {
  if (rows.length === 0) return { text: texts.lonely };
  const { t, fit } = context;
  const say = isRegression(fit) ? predictTexts.weight : predictTexts.votes;
  const lines = Array.from(rows.subarray(0, MOST_LISTED), (row, i) => {
    const numbers = [distances[i], ...(votes ? [votes[i]] : [])].map(formatNumber);
    return { cells: [String(row + 1), targetCell(row, context), ...numbers], rows: [row] };
  });
  const head = [
    t(predictTexts.row),
    targetName(context),
    t(texts.distance),
    ...(votes ? [t(say)] : []),
  ];
  return { grid: { head, lines, textColumns: isRegression(fit) ? 1 : 2 } };
}

function meanWorking(
  { rows, votes, totals }: StepOf<"knn.vote">["details"],
  context: PredictContext,
): Block[] {
  const terms = Array.from(rows, (row, i) => {
    const { text } = targetCell(row, context);
    return votes[i] === 1 ? text : `${text} × ${formatNumber(votes[i])}`;
  });
  return rows.length > 0
    ? [
        {
          working: [`(${sumOf(terms)}) / ${formatNumber(sum(votes))} = ${formatNumber(totals[0])}`],
        },
      ]
    : [];
}

export const neighborExplainers: Explainers<
  "knn.search" | "knn.neighbors" | "knn.vote",
  PredictContext
> = {
  "knn.search": ({ hasBalls, measuredCount, scannedCount, skippedCount }, { fit, t }) => {
    const counts: [Phrase, number][] = [
      [{ en: "Rows measured", zh: "计算了距离的样本" }, measuredCount],
      [{ en: "Rows in the table", zh: "全部样本" }, fit.job.scene.table.rowCount],
      [{ en: "Cells measured", zh: "搜索过的单元" }, scannedCount],
      [{ en: "Cells skipped", zh: "跳过的单元" }, skippedCount],
    ];
    return {
      title: hasBalls
        ? { en: "Search the ball tree", zh: "在球树中搜索" }
        : { en: "Search the k-d tree", zh: "在 kd 树中搜索" },
      blocks: [
        { text: texts.search },
        { working: counts.map(([name, count]) => `${t(name)}: ${formatCount(count)}`) },
      ],
      outline: outlineAt(0, fit),
    };
  },

  "knn.neighbors": (details, context) => {
    const { neighborCount: count, radius } = structureOf(context.fit, "neighbors");
    return {
      title:
        count > 0
          ? {
              en: count === 1 ? "Find the nearest row" : `Find the ${count} nearest rows`,
              zh: `找出最近的 ${count} 个样本`,
            }
          : {
              en: `Find the rows within ${formatNumber(radius)}`,
              zh: `找出半径 ${formatNumber(radius)} 以内的样本`,
            },
      blocks: [
        { working: [formulaOf(context.fit)] },
        ...scalingRemark(context),
        neighborBlock(details, context),
        { text: details.tied ? texts.tie : texts.hint },
      ],
      outline: outlineAt(0, context.fit),
    };
  },

  "knn.vote": (details, context) => {
    const { totals, label, tied } = details;
    const isMean = isRegression(context.fit);
    const name = outcomeCell(isMean ? totals[0] : label, context).text;
    return {
      title: isMean
        ? { en: `The neighbours' mean is ${name}`, zh: `近邻的均值：${name}` }
        : { en: `The neighbours vote for ${name}`, zh: `近邻投票的结果：${name}` },
      blocks: [
        ...(isMean
          ? meanWorking(details, context)
          : [{ grid: classGrid(totals, context, predictTexts.votes, label) }]),
        ...(tied ? [{ text: predictTexts.tiedVote }] : []),
        neighborBlock(details, context),
        ...scalingRemark(context),
      ],
      outline: outlineAt(1, context.fit),
    };
  },
};
