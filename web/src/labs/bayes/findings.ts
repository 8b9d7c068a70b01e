import type { Namer } from "../../datasets/names.js";
import { findName } from "../../state/link-values.js";
import type { Finding } from "../../state/state.js";
import { formatNumber } from "../../texts/format.js";
import { type Nodes, nodesNamed } from "./nodes.js";

export function suits([name, observed]: Finding, nodes: Nodes): boolean {
  return nodesNamed(nodes, [name]).some(({ states }) =>
    typeof observed === "string" ? states.includes(observed) : states.length === observed.length,
  );
}

/** The network's own spelling of a node in a typed link. */
export function findNode(nodes: Nodes, typed: string): string | undefined {
  return findName(
    nodes.map(({ name }) => name),
    typed,
  );
}

/** What has no match stays as it was typed, for the library to say what is wrong. */
export function spelledOut([typedNode, observed]: Finding, nodes: Nodes): Finding {
  const name = findNode(nodes, typedNode) ?? typedNode;
  const states = nodesNamed(nodes, [name]).at(0)?.states ?? [];
  return [name, typeof observed === "string" ? (findName(states, observed) ?? observed) : observed];
}

export function describeFinding([node, observed]: Finding, nameOf: Namer): string {
  return typeof observed === "string"
    ? `${nameOf(node)} = ${nameOf(observed)}`
    : `${nameOf(node)} ∼ ${observed.map(formatNumber).join(" : ")}`;
}
