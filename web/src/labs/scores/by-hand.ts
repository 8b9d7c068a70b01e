import type { ReadonlySignal } from "@preact/signals";
import type { CallOptions, ConfusionMeasures, Phrase } from "goldpan";

import { library } from "../../base/library.js";
import { Task } from "../../base/task.js";
import { readNumber } from "../../state/link-values.js";
import type { ScoreView } from "../../state/score-views.js";
import type { Store } from "../../state/store.js";
import { rowsOfSquare } from "../table/scoring-settings.js";
import { scoreTexts } from "./texts.js";
import { rank, type Ranking } from "./verdicts.js";

const POSITIVE = /^(\+1?|1|p|pos|positive|y|yes|t|true|是|正|正例|正类|阳性)$/i;
const NEGATIVE = /^([-−–—]1?|0|n|neg|negative|no|f|false|否|负|负例|负类|反|反例|阴性)$/i;

function readScore(cell: string): number | undefined {
  const number = readNumber(cell.replace(",", ".").replace(/%$/, ""));
  return number !== undefined && cell.endsWith("%") ? number / 100 : number;
}

/**
 * Each line ends in a score and a label, in one order throughout. A header, and a row's number
 * before them, are passed over.
 */
export function readScores(text: string): { scores: number[]; isPositive: number[] } | Phrase {
  const lines = text
    .normalize("NFKC")
    .split("\n")
    .map((line, index) => {
      const separator =
        /\d,\d+[\s;]|[\s;]\d+,\d/.test(line) && !line.includes(".") ? /[\s;]+/ : /[\s;,]+/;
      return { number: index + 1, cells: line.split(separator).filter(Boolean).slice(-2) };
    });
  const filled = lines.filter(({ cells }) => cells.length > 0);
  const rows = filled.at(0)?.cells.every((cell) => readScore(cell) === undefined)
    ? filled.slice(1)
    : filled;
  if (rows.length === 0) return scoreTexts.noScores;
  const firstMistake = (scoreAt: number): number =>
    rows.find(({ cells }) => {
      const label = cells.at(1 - scoreAt) ?? "";
      return (
        cells.length < 2 ||
        readScore(cells[scoreAt]) === undefined ||
        !(POSITIVE.test(label) || NEGATIVE.test(label))
      );
    })?.number ?? Infinity;
  const scoreAt = firstMistake(0) >= firstMistake(1) ? 0 : 1;
  if (firstMistake(scoreAt) < Infinity) return scoreTexts.badScore(firstMistake(scoreAt));
  return {
    scores: rows.map(({ cells }) => readScore(cells[scoreAt]) ?? 0),
    isPositive: rows.map(({ cells }) => Number(POSITIVE.test(cells[1 - scoreAt]))),
  };
}

type Typed = { counts: number[]; beta: number } | { scores: string };
export type Worked =
  { measures: ConfusionMeasures; beta: number } | { ranking: Ranking } | { mistake: Phrase };

async function workOut(typed: Typed, options: CallOptions): Promise<Worked> {
  if ("scores" in typed) {
    const read = readScores(typed.scores);
    return "scores" in read
      ? { ranking: await rank(read.scores, read.isPositive, options) }
      : { mistake: read };
  }
  const { counts, beta } = typed;
  if (counts.some((count) => count < 0) || !counts.some(Boolean))
    return { mistake: scoreTexts.badCounts };
  const confusion = rowsOfSquare(counts, Math.sqrt(counts.length), () => 0);
  return {
    beta,
    measures: await (await library()).measureConfusion(confusion, { beta, ...options }),
  };
}

export function byHandTask(
  store: Store,
  view: ReadonlySignal<ScoreView | undefined>,
): Task<Typed, Worked> {
  const [counts, scores, judging] = [
    store.field("counts"),
    store.field("scores"),
    store.field("judging"),
  ];
  return new Task((): Typed | undefined => {
    if (view.value === "by-hand-curves") return { scores: scores.value };
    return view.value === "by-hand"
      ? { counts: counts.value, beta: judging.value.beta }
      : undefined;
  }, workOut);
}
