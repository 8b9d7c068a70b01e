import { range } from "d3-array";
import type { Factor, Phrase, Posterior } from "goldpan";

import type { App } from "../../../app/app.js";
import type { Namer } from "../../../datasets/names.js";
import { subscript } from "../../../steps/arithmetic.js";
import type { Block } from "../../../steps/explanation.js";
import { formatCount } from "../../../texts/format.js";
import { indexOf, type Nodes, sizeOver, stateNamesAt } from "../nodes.js";
import { abridged, assignment, formatChance, probability } from "../notation.js";
import { stepTexts } from "./texts.js";
import type { Trace } from "./tracer.js";

export interface Context extends Trace {
  nameOf: Namer;
  t: (phrase: Phrase) => string;
  /** For an estimate to be held against. */
  exact: Posterior | undefined;
}

const MOST_FACTOR_ROWS = 16;

export function stepContextOf({ bayes, t }: App): Context | undefined {
  const trace = bayes.tracer.trace.value;
  return trace && { ...trace, nameOf: bayes.nameOf.value, t, exact: bayes.posterior.value };
}

export function nodesAt(indexes: Iterable<number>, { network }: Context): Nodes {
  return Array.from(indexes, (index) => network.nodes[index]);
}

export function namesAt(indexes: Iterable<number>, context: Context): string[] {
  return nodesAt(indexes, context).map(({ name }) => context.nameOf(name));
}

/** "e" stands for the evidence, if there is any. */
export function evidenceSign({ evidence }: Context): string[] {
  return evidence.length > 0 ? ["e"] : [];
}

export function askedIndexes({ network, asked }: Context): number[] {
  return asked.map((name) => indexOf(network.nodes, name));
}

/** "P(a | b = yes)" for a node's table, "λ(a)" for its likelihoods, and "f₁(a, b)" for a factor that was made. */
export function factorName(
  { id, nodes: own }: Pick<Factor, "id" | "nodes">,
  context: Context,
): string {
  const { network, evidence, asked, nameOf } = context;
  const { nodes } = network;
  if (id >= 2 * nodes.length)
    return `f${subscript(id - 2 * nodes.length + 1)}(${abridged(namesAt(own, context)).join(", ")})`;
  const { name, parents } = nodes[id % nodes.length];
  if (id >= nodes.length) return `λ(${nameOf(name)})`;
  const findings = new Map(evidence);
  const written = (node: string): string => {
    const observed = asked.includes(node) ? undefined : findings.get(node);
    return typeof observed === "string" ? assignment(node, observed, nameOf) : nameOf(node);
  };
  return probability([written(name)], parents.map(written));
}

export function factorTable({ nodes, logs }: Factor, heading: string, context: Context): Block[] {
  const own = nodesAt(nodes, context);
  const lines = range(Math.min(MOST_FACTOR_ROWS, logs.length)).map((place) => ({
    cells: [...stateNamesAt(own, place).map(context.nameOf), formatChance(logs[place])],
  }));
  const hidden = sizeOver(own) - lines.length;
  return [
    { grid: { head: [...namesAt(nodes, context), heading], lines, textColumns: own.length } },
    ...(hidden > 0 ? [{ text: stepTexts.moreRows(formatCount(hidden)) }] : []),
  ];
}
