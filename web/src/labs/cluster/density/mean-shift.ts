import type { Phrase } from "goldpan";

import type { Explainers } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { centerGrid } from "../centers/tables.js";
import { type ClusterContext, nameOfRow } from "../context.js";

const OUTLINE: Phrase[] = [
  { en: "Put a window on each row.", zh: "在每个样本处放一个窗口。" },
  {
    en: "Move each window to the mean of the rows in it, until none moves.",
    zh: "把每个窗口移到窗口内样本的均值处，直到不再移动。",
  },
  {
    en: "Keep the fullest of windows that are near, and give each row to the nearest.",
    zh: "相近的窗口只保留样本最多的一个，再把每个样本分给最近的窗口。",
  },
];
const INSIDE = { en: "Rows in it", zh: "窗口内样本数" };

export const meanShiftExplainers: Explainers<`mean-shift.${"shift" | "peaks"}`, ClusterContext> = {
  "mean-shift.shift": ({ round, rows, centers, weights, radius, movingCount }, context) => {
    const { t } = context;
    const grid = centerGrid(centers, context, round > 0 ? weights : undefined, INSIDE);
    const head = [t({ en: "Window", zh: "窗口" }), t({ en: "From row", zh: "起点样本" })];
    const lines = grid.lines.map(({ cells: [badge, ...cells] }, place) => ({
      cells: [badge, nameOfRow(rows[place], context), ...cells],
      rows: [rows[place]],
    }));
    const text = {
      en: `Windows that meet become one. Still moving: ${formatCount(movingCount)}.`,
      zh: `相遇的窗口合为一个。仍在移动的窗口：${formatCount(movingCount)} 个。`,
    };
    return {
      title:
        round === 0
          ? { en: "Put a window on each row", zh: "在每个样本处放一个窗口" }
          : { en: `Round ${round}: shift the windows`, zh: `第 ${round} 轮：移动窗口` },
      blocks: [
        { working: [`W = {x : ‖x − c‖ ≤ ${formatNumber(radius)}},  c ← Σ x / |W|`] },
        ...(round > 0 ? [{ text }] : []),
        { grid: { head: [...head, ...grid.head.slice(1)], lines } },
      ],
      outline: { lines: OUTLINE, current: Math.min(1, round) },
    };
  },

  "mean-shift.peaks": ({ centers, weights, radius }, context) => {
    const text = {
      en: `A window within ${formatNumber(radius)} of a fuller one is dropped. These are left.`,
      zh: `与样本更多的窗口相距不超过 ${formatNumber(radius)} 的窗口被舍弃，剩下这些。`,
    };
    return {
      title: { en: "Keep the peaks", zh: "保留密度峰" },
      blocks: [{ text }, { grid: centerGrid(centers, context, weights, INSIDE) }],
      outline: { lines: OUTLINE, current: 2 },
    };
  },
};
