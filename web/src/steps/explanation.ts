import type { Phrase, StepCode, StepOf } from "goldpan";

import type { Chart } from "../components/chart.js";
import { formatCount, formatNumber } from "../texts/format.js";

/** `bar` is a length from 0 to 1. */
export type GridCell =
  | string
  | {
      text: string;
      swatch?: number;
      color?: string;
      bar?: number;
      barColor?: string;
      isMarked?: boolean;
    };

export function textOf(cell: GridCell): string {
  return typeof cell === "string" ? cell : cell.text;
}

export interface Grid {
  head: GridCell[];
  lines: {
    cells: GridCell[];
    isMarked?: boolean;
    /** The data rows that it is about, which light up in the plot. */
    rows?: ArrayLike<number>;
    /** The arithmetic behind it, which its first cell opens. */
    working?: string[];
  }[];
  /** How many columns at the left hold words. The rest hold numbers. */
  textColumns?: number;
  /** Its words run on to further lines, and are not cut short. */
  wraps?: boolean;
}

export type Block =
  | { text: Phrase }
  | { working: string[] }
  | { grid: Grid }
  /** One shows at a time. */
  | { label: Phrase; charts: Chart[] };

/** A step as a student would write it. It is data, so that it can be shown in any form. */
export interface Explanation {
  title: Phrase;
  blocks: Block[];
  /** The method in outline, and which of its lines this step carries out. */
  outline?: { lines: readonly Phrase[]; current: number };
}

export type Explainers<Code extends StepCode, Context> = {
  [Each in Code]: (details: StepOf<Each>["details"], context: Context) => Explanation;
};

/** Keeps one term of a line of working from breaking across lines. */
export function unbroken(term: string): string {
  return term.replaceAll(" ", "\u00a0");
}

function explainCut({ stepCount }: StepOf<"trace.cut">["details"]): Explanation {
  const text = {
    en: `Only the first ${stepCount} steps were kept. The run went on to the end, and the result is complete.`,
    zh: `只保留了前 ${stepCount} 步。算法已运行到结束，结果是完整的。`,
  };
  return { title: { en: "The record ends here", zh: "记录到此为止" }, blocks: [{ text }] };
}

export function explain<Code extends StepCode, Context>(
  explainers: Explainers<Code, Context>,
  step: StepOf<StepCode>,
  context: Context,
): Explanation {
  if (step.code === "trace.cut") return explainCut(step.details);
  return explainers[step.code as Code](step.details as StepOf<Code>["details"], context);
}

/** How a number runs over iterations, from `first`. */
export function progressChart(
  across: string,
  up: string,
  series: Chart["series"],
  marked: number | undefined,
  first = 0,
): Block {
  const chart: Chart = {
    name: up,
    x: { title: across, format: formatCount, isWhole: true },
    y: {
      title: up,
      format: formatNumber,
      startsAtZero: series.every(({ ys }) => ys.every((y) => y >= 0)),
    },
    xs: series[0].ys.map((_, index) => first + index),
    series,
    marked,
  };
  return { label: { en: up, zh: up }, charts: [chart] };
}
