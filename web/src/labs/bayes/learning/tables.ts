import { range, sum } from "d3-array";
import type { LearntNode, Phrase } from "goldpan";

import type { Namer } from "../../../datasets/names.js";
import { type Block, type Grid, unbroken } from "../../../steps/explanation.js";
import { formatCount, formatNumber, formatShare } from "../../../texts/format.js";
import { nodesNamed, stateNamesAt } from "../nodes.js";

const MOST_ROWS = 40;
const MOST_STATES = 12;

export interface NodeContext {
  nodes: readonly LearntNode[];
  nameOf: Namer;
  t: (phrase: Phrase) => string;
}

/** A node's parents, and then the node. */
export function familyOf(node: number, { nodes }: NodeContext): LearntNode[] {
  return [...nodesNamed(nodes, nodes[node].parents), nodes[node]];
}

/** "c | a, b" for the family a, b, c. */
export function conditional(terms: readonly string[]): string {
  const given = terms.slice(0, -1).join(", ");
  return terms[terms.length - 1] + (given && ` | ${given}`);
}

export function familyName(family: readonly LearntNode[], { nameOf }: NodeContext): string {
  return conditional(family.map(({ name }) => nameOf(name)));
}

export interface CountedRow {
  row: number;
  counts: number[];
}

/** The rows of a table that have any count. */
export function countedRows(counts: Float64Array, stateCount: number): CountedRow[] {
  return range(counts.length / stateCount)
    .map((row) => ({ row, counts: [...counts.subarray(row * stateCount, (row + 1) * stateCount)] }))
    .filter((row) => sum(row.counts) > 0);
}

/** A line for each of the first rows, under its parents' states. */
export function familyBlocks(
  family: readonly LearntNode[],
  rows: readonly CountedRow[],
  write: (count: number, entry: number) => string,
  { nameOf }: NodeContext,
): Block[] {
  const [parents, { states }] = [family.slice(0, -1), family[family.length - 1]];
  const grid: Grid = {
    head: [...parents.map(({ name }) => name), ...states.slice(0, MOST_STATES)].map(nameOf),
    lines: rows.slice(0, MOST_ROWS).map(({ row, counts }) => ({
      cells: [
        ...stateNamesAt(parents, row).map(nameOf),
        ...counts
          .slice(0, MOST_STATES)
          .map((count, state) => write(count, row * states.length + state)),
      ],
    })),
    textColumns: parents.length,
  };
  const [height, width] = [rows.length, states.length].map(formatCount);
  const text = {
    en: `This is the start of ${height} rows by ${width} states.`,
    zh: `全表有 ${height} 行、${width} 个状态，这里只列出开头部分。`,
  };
  return [{ grid }, ...(rows.length > MOST_ROWS || states.length > MOST_STATES ? [{ text }] : [])];
}

/** "x = a", or "x ≤ 2" and "x ∈ (2, 3]" for the stretches of a number. */
export function holding({ name }: LearntNode, state: string, { nameOf }: NodeContext): string {
  const relation = /^[≤>] /.test(state) ? "" : /^\(.*, .*\]$/.test(state) ? "∈ " : "= ";
  return `${nameOf(name)} ${unbroken(relation)}${relation === "= " ? nameOf(state) : unbroken(state)}`;
}

/** A node's table with its counts, and the arithmetic for the entry that has the most. */
export function tableBlocks(node: number, alpha: number, context: NodeContext): Block[] {
  const family = familyOf(node, context);
  const { states, table, counts, unseenRows } = context.nodes[node];
  const rows = countedRows(counts, states.length);
  const write = (count: number, entry: number): string =>
    `${formatShare(table[entry])} (${count > 0 && count < 0.005 ? "<0.01" : formatNumber(Number(count.toFixed(2)))})`;

  const entry = counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
  const start = entry - (entry % states.length);
  const total = sum(counts.subarray(start, start + states.length));
  const terms = stateNamesAt(family, entry).map((state, place) =>
    holding(family[place], state, context),
  );
  const [count, all, added] = [counts[entry], total, alpha].map(formatNumber);
  const quotient =
    alpha > 0
      ? `(${count} + ${added}) / (${all} + ${added} × ${states.length})`
      : `${count} / ${all}`;
  const working = [`P(${conditional(terms)})`, `= ${quotient} = ${formatShare(table[entry])}`];

  const unseen = formatCount(unseenRows.length);
  const text = {
    en: `Combinations of the parents’ states that no row has, ${unseen} here, give every state the same chance.`,
    zh: `父结点的状态组合中有 ${unseen} 种没有样本，此时各状态的概率相等。`,
  };
  return [
    ...(rows.length > 0 ? [{ working }, ...familyBlocks(family, rows, write, context)] : []),
    ...(unseenRows.length > 0 ? [{ text }] : []),
  ];
}
