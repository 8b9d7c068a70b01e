import { sum } from "d3-array";
import type { LearntNode, ScoredFamily } from "goldpan";

import { sumOf } from "../../../steps/arithmetic.js";
import { type Block, unbroken } from "../../../steps/explanation.js";
import { formatNumber, formatShare } from "../../../texts/format.js";
import { countedRows, familyBlocks, familyName, type NodeContext } from "./tables.js";

const MOST_TERMS = 4;

export interface Scoring {
  scoreName: string;
  sampleSize: number;
}

export const SCORE_NAMES: Record<string, string> = { bic: "BIC", bdeu: "BDeu", k2: "K2" };

/** The counts under each combination of the parents' states that some row has. */
type Rows = number[][];

/** A term for each count above 0, from the count and its row's total. */
function overCounts(rows: Rows, term: (count: string, total: string) => string): string {
  const terms = rows.flatMap((row) =>
    row.filter(Boolean).map((count) => term(formatNumber(count), formatNumber(sum(row)))),
  );
  return sumOf(terms, MOST_TERMS);
}

function bicWorking(rows: Rows, { counts, score }: ScoredFamily): string[] {
  const stateCount = rows[0].length;
  const free = (counts.length / stateCount) * (stateCount - 1);
  const rowCount = Math.max(1, sum(counts));
  const penalty = (free * Math.log(rowCount)) / 2;
  const fit = overCounts(rows, (count, total) => `${count} ln(${count}/${total})`);
  return [
    `= (${fit}) ${unbroken(`− ${free}/2 × ln ${formatNumber(rowCount)}`)}`,
    `= ${formatShare(score + penalty)} − ${formatShare(penalty)} = ${formatShare(score)}`,
  ];
}

/** Each row gives (r − 1)! Π n! / (N + r − 1)!, for r states. */
function k2Working(rows: Rows, { score }: ScoredFamily): string[] {
  const terms = rows.map((row) => {
    const above = [row.length - 1, ...row.filter(Boolean)].map((n) => `${formatNumber(n)}!`);
    return `ln(${above.join(" ")} / ${formatNumber(sum(row) + row.length - 1)}!)`;
  });
  return [`= ${sumOf(terms, MOST_TERMS)}`, `= ${formatShare(score)}`];
}

function bdeuWorking(rows: Rows, { counts, score }: ScoredFamily, sampleSize: number): string[] {
  const ofEntry = sampleSize / counts.length;
  const rise = (prior: number, count: number): string =>
    `ln(Γ(${formatNumber(prior)} + ${formatNumber(count)}) / Γ(${formatNumber(prior)}))`;
  const terms = rows.flatMap((row) => [
    ...row.filter(Boolean).map((count) => rise(ofEntry, count)),
    `−${rise(ofEntry * row.length, sum(row))}`,
  ]);
  return [`= ${sumOf(terms, MOST_TERMS)}`, `= ${formatShare(score)}`];
}

const WORKINGS: Record<string, typeof bdeuWorking> = {
  bic: bicWorking,
  bdeu: bdeuWorking,
  k2: k2Working,
};

export function membersOf(family: ScoredFamily, { nodes }: NodeContext): LearntNode[] {
  return Array.from(family.nodes, (node) => nodes[node]);
}

/** A heading, the arithmetic under it, and the counts that it reads. A large family has none. */
function workedFrom(
  family: ScoredFamily,
  symbol: string,
  workOut: (rows: Rows) => string[],
  context: NodeContext,
): Block[] {
  const members = membersOf(family, context);
  const rows = countedRows(family.counts, members[members.length - 1].states.length);
  if (rows.length === 0) return [];
  const name = context.nameOf(members[members.length - 1].name);
  return [
    {
      working: [
        `${symbol}(${familyName(members, context)})`,
        ...workOut(rows.map(({ counts }) => counts)),
      ],
    },
    { text: { en: `That comes from these counts of ${name}:`, zh: `其中用到${name}的如下计数：` } },
    ...familyBlocks(members, rows, formatNumber, context),
  ];
}

export function scoreBlocks(
  family: ScoredFamily,
  { scoreName, sampleSize }: Scoring,
  context: NodeContext,
): Block[] {
  return workedFrom(
    family,
    SCORE_NAMES[scoreName],
    (rows) => WORKINGS[scoreName](rows, family, sampleSize),
    context,
  );
}

export function entropyBlocks(
  family: ScoredFamily,
  entropy: number,
  context: NodeContext,
): Block[] {
  const workOut = (rows: Rows): string[] => {
    const terms = overCounts(rows, (count, total) => `${count} log₂(${total}/${count})`);
    return [
      `= (${terms}) ${unbroken(`/ ${formatNumber(sum(family.counts))}`)}`,
      `= ${formatShare(entropy)}`,
    ];
  };
  return workedFrom(family, "H", workOut, context);
}
