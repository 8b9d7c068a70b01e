import { range } from "d3-array";
import type { NetworkNode } from "goldpan";

import { type Nodes, nodesNamed, sizeOver } from "../nodes.js";
import { restated, uniformRows, withRowsSummingToOne } from "./tables.js";

// Each edit gives new nodes, which share all that did not change. Tables keep what they can.

export function withNode(nodes: Nodes, name: string, changes: Partial<NetworkNode>): Nodes {
  return nodes.map((node) => (node.name === name ? { ...node, ...changes } : node));
}

/** A child's table, with new states for one parent, each the mean of some old ones. */
function tableFor(
  nodes: Nodes,
  child: NetworkNode,
  parent: string,
  sources: number[][],
): Float64Array {
  const [own, ...later] = nodesNamed(nodes, child.parents.slice(child.parents.indexOf(parent)));
  const stride = sizeOver([...later, child]);
  return restated(child.table, { stateCount: own.states.length, stride }, sources);
}

/** The child's rows are repeated for each of the new parent's states, so no posterior changes. */
export function withArc(nodes: Nodes, from: string, to: string): Nodes {
  const [parent, child] = nodesNamed(nodes, [from, to]);
  const sources = parent.states.map(() => [0]);
  return withNode(nodes, to, {
    parents: [...child.parents, from],
    table: restated(child.table, { stateCount: 1, stride: child.states.length }, sources),
  });
}

/** The rows that differed only in that parent are averaged. */
export function withoutArc(nodes: Nodes, from: string, to: string): Nodes {
  const [parent, child] = nodesNamed(nodes, [from, to]);
  return withNode(nodes, to, {
    parents: child.parents.filter((name) => name !== from),
    table: tableFor(nodes, child, from, [range(parent.states.length)]),
  });
}

export function withoutNode(nodes: Nodes, name: string): Nodes {
  return nodes
    .filter(({ parents }) => parents.includes(name))
    .reduce((left, child) => withoutArc(left, name, child.name), nodes)
    .filter((node) => node.name !== name);
}

export function renamedNode(nodes: Nodes, old: string, name: string): Nodes {
  return withNode(nodes, old, { name }).map((node) =>
    node.parents.includes(old)
      ? { ...node, parents: node.parents.map((parent) => (parent === old ? name : parent)) }
      : node,
  );
}

/**
 * `kept` says which old state each of the first new ones is. Any further state starts at 0, unless
 * the table is still uniform, and its children's rows start as the mean of the others.
 */
export function withStates(
  nodes: Nodes,
  name: string,
  states: readonly string[],
  kept: readonly number[],
): Nodes {
  const [{ table, states: old }] = nodesNamed(nodes, [name]);
  const sourcesWith = (forNew: number[]): number[][] =>
    states.map((_, state) => (state < kept.length ? [kept[state]] : forNew));
  const own = table.every((share) => share === table[0])
    ? uniformRows(table.length / old.length, states.length)
    : withRowsSummingToOne(
        restated(table, { stateCount: old.length, stride: 1 }, sourcesWith([])),
        states.length,
      );
  return withNode(nodes, name, { states, table: own }).map((node) =>
    node.parents.includes(name)
      ? { ...node, table: tableFor(nodes, node, name, sourcesWith(range(old.length))) }
      : node,
  );
}
