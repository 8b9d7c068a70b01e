import type { Phrase, StepOf } from "goldpan";

import { colorOf } from "../../plot/palette.js";
import type { Pen } from "../../plot/pen.js";
import type { Plane } from "../../plot/plane.js";
import { ringRows } from "../../plot/points.js";
import type { Block, Explainers, Grid } from "../../steps/explanation.js";
import { formatNumber } from "../../texts/format.js";
import type { Answer } from "./answers.js";
import { classCell, classGrid, type ClassifyContext } from "./context.js";
import { classifyTexts } from "./texts.js";

const OUTLINE: Phrase[] = [
  {
    en: "Measure the distance to every training row, and keep the k nearest.",
    zh: "计算到每个训练样本的距离，保留最近的 k 个。",
  },
  {
    en: "Count their votes, and predict the class with the most.",
    zh: "统计它们的投票，预测为得票最多的类别。",
  },
];

const MOST_LISTED = 60;
const DISTANCE = { en: "Distance", zh: "距离" };

type Neighbors = Omit<StepOf<"knn.neighbors">["details"], "tied"> & { votes?: Float64Array };

function neighborGrid({ rows, distances, votes }: Neighbors, context: ClassifyContext): Grid {
  return {
    head: [
      classifyTexts.row,
      classifyTexts.class,
      DISTANCE,
      ...(votes ? [classifyTexts.votes] : []),
    ].map(context.t),
    textColumns: 2,
    lines: Array.from(rows.subarray(0, MOST_LISTED), (row, i) => {
      const label = context.fit.job.scene.classes?.values[row] ?? 0;
      const numbers = [distances[i], ...(votes ? [votes[i]] : [])].map(formatNumber);
      return {
        cells: [String(row + 1), classCell(label, context), ...numbers],
        rows: [row],
      };
    }),
  };
}

function scalingRemark({ fit }: ClassifyContext): Block[] {
  const text = { en: "Distances are between the scaled rows.", zh: "距离按缩放后的数值计算。" };
  return fit.job.scale === "none" ? [] : [{ text }];
}

export const neighborExplainers: Explainers<"knn.neighbors" | "knn.vote", ClassifyContext> = {
  "knn.neighbors": (details, context) => {
    const count = details.rows.length;
    const tie = {
      en: "Another row is as near as the last one here. The earlier row wins.",
      zh: "还有样本与最后一个近邻距离相同，此时取靠前的行。",
    };
    const hint = {
      en: "Click an empty spot in the plot to ask about it.",
      zh: "点击图中空白处，可以询问那个位置。",
    };
    return {
      title: {
        en: count === 1 ? "Find the nearest row" : `Find the ${count} nearest rows`,
        zh: `找出最近的 ${count} 个样本`,
      },
      blocks: [
        { working: ["d(x, q) = √( Σ (xᵢ − qᵢ)² )"] },
        ...scalingRemark(context),
        { grid: neighborGrid(details, context) },
        { text: details.tied ? tie : hint },
      ],
      outline: { lines: OUTLINE, current: 0 },
    };
  },
  "knn.vote": (details, context) => {
    const { totals, label: winner, tied } = details;
    const name = classCell(winner, context).text;
    return {
      title: { en: `The neighbours vote for ${name}`, zh: `近邻投票的结果：${name}` },
      blocks: [
        { grid: classGrid(totals, context, classifyTexts.votes, winner) },
        ...(tied ? [{ text: classifyTexts.tiedVote }] : []),
        { grid: neighborGrid(details, context) },
        ...scalingRemark(context),
      ],
      outline: { lines: OUTLINE, current: 1 },
    };
  },
};

/** A line from the asked spot to each neighbour. */
export function drawNeighbors(pen: Pen, plane: Plane, { fit, spot, prediction }: Answer): void {
  const found = prediction.steps?.find((step) => step.code === "knn.neighbors");
  if (!found) return;
  const rows = found.details.rows.subarray(0, 500);
  for (const row of rows) {
    const pixel = plane.pixelOfRow(row);
    const color = colorOf(fit.job.scene.classes?.values[row] ?? -1);
    if (pixel) pen.line([plane.pixelOf(spot), pixel], { color, width: 1.4 });
  }
  ringRows(pen, plane, rows);
}
