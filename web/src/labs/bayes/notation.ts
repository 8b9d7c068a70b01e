import type { NetworkNode, Phrase } from "goldpan";

import type { Namer } from "../../datasets/names.js";
import { formatExact, formatFromLog } from "../../texts/format.js";
import { type Nodes, nodesNamed, stateNamesAt } from "./nodes.js";

const MOST_LISTED = 10;

export function abridged(items: readonly string[], most = MOST_LISTED): string[] {
  return items.length > most ? [...items.slice(0, most - 1), "…"] : [...items];
}

/** "P(a, b | c)". */
export function probability(of: readonly string[], given: readonly string[] = []): string {
  const sides = [of, given].filter((side) => side.length > 0);
  return `P(${sides.map((side) => abridged(side).join(", ")).join(" | ")})`;
}

export function assignment(node: string, state: string, nameOf: Namer): string {
  return `${nameOf(node)}\u00a0=\u00a0${nameOf(state)}`;
}

/** "a = yes" for each node, at one place in a table over them. */
export function assignmentsAt(some: Nodes, place: number, nameOf: Namer): string[] {
  return stateNamesAt(some, place).map((state, index) =>
    assignment(some[index].name, state, nameOf),
  );
}

/** Of one entry in a node's table. */
export function entryName(nodes: Nodes, node: NetworkNode, place: number, nameOf: Namer): string {
  const family = assignmentsAt([...nodesNamed(nodes, node.parents), node], place, nameOf);
  return probability(family.slice(-1), family.slice(0, -1));
}

export function listed(names: readonly string[]): Phrase {
  const shown = abridged(names, 40);
  return names.length > 0
    ? { en: shown.join(", "), zh: shown.join("、") }
    : { en: "none", zh: "无" };
}

/** From its logarithm. A short product such as 0.23625 stays whole, so that it can be checked by hand. */
export function formatChance(log: number): string {
  const exact = formatExact(Number(Math.exp(log).toPrecision(12)));
  return /^0\.\d{1,7}$/.test(exact) ? exact : formatFromLog(log);
}
