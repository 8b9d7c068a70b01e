import type { NetworkNode } from "goldpan";

import { NETWORKS } from "../../datasets/built-in.js";
import type { Namer } from "../../datasets/names.js";
import type { NetworkSource } from "../../state/state.js";

export type Nodes = readonly NetworkNode[];

/** Indexes: from, to. */
export type Arc = readonly [number, number];

export function nodesIn(source: NetworkSource): Nodes {
  return source.kind === "own" ? source.nodes : NETWORKS[source.id];
}

export function indexOf(nodes: Nodes, name: string): number {
  return nodes.findIndex((node) => node.name === name);
}

export function nodesNamed<Node extends NetworkNode>(
  nodes: readonly Node[],
  names: readonly string[],
): Node[] {
  return names.flatMap((name) => nodes.find((node) => node.name === name) ?? []);
}

export function arcsOf(nodes: Nodes): Arc[] {
  const indexes = new Map(nodes.map(({ name }, index) => [name, index]));
  return nodes.flatMap(({ parents }, child) =>
    parents.map((parent): Arc => [indexes.get(parent) ?? 0, child]),
  );
}

/** How many combinations of states these nodes have. */
export function sizeOver(some: Nodes): number {
  return some.reduce((size, { states }) => size * states.length, 1);
}

/** Each node's state, as an index, at one place in a table over them. The last varies fastest. */
export function statesAt(some: Nodes, place: number): number[] {
  let stride = sizeOver(some);
  return some.map(({ states }) => {
    stride /= states.length;
    return Math.floor(place / stride) % states.length;
  });
}

export function stateNamesAt(some: Nodes, place: number): string[] {
  return statesAt(some, place).map((state, index) => some[index].states[state]);
}

export function inShownNames(nodes: Nodes, nameOf: Namer): Nodes {
  return nodes.map((node) => ({
    ...node,
    name: nameOf(node.name),
    states: node.states.map(nameOf),
    parents: node.parents.map(nameOf),
  }));
}
