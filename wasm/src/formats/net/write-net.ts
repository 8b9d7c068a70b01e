import type { NetworkNode } from "../../models/network.js";
import { escaping, labelOf } from "../network/names.js";
import { flipped } from "../network/positions.js";
import { combinationsOf, rowsOf } from "../network/tables.js";
import type { NetworkWriter } from "../network/writer.js";

function* nodeLines({ name, states, position }: NetworkNode): Generator<string> {
  yield* ["", `node ${name}`, "{", `  label = "${labelOf(name)}";`];
  if (position) yield `  position = (${position.x} ${position.y});`;
  yield* [`  states = ("${states.join('" "')}");`, "}"];
}

function* potentialLines(node: NetworkNode, parents: readonly NetworkNode[]): Generator<string> {
  const given = parents.length > 0 ? ` | ${node.parents.join(" ")}` : "";
  yield* ["", `potential (${node.name}${given})`, "{", "  data ="];
  // Each parent has a level of brackets, around this many rows.
  const spans = parents.map((_, first) => combinationsOf(parents.slice(first)));
  const bracketsAt = (row: number): number => 1 + spans.filter((span) => row % span === 0).length;
  const rowCount = combinationsOf(parents);
  let index = 0;
  for (const row of rowsOf(node.table, node.states.length)) {
    const opening = "(".repeat(bracketsAt(index)).padStart(parents.length + 5);
    const closing = ")".repeat(bracketsAt(++index));
    yield `${opening}${row.join(" ")}${closing}${index === rowCount ? ";" : ""}`;
  }
  yield "}";
}

export const netWriter: NetworkWriter = {
  naming: {
    node: escaping(/\W|^\d|^(?=(?:net|node|potential|data|experience)$)./),
    // Between quotes, pyAgrum keeps only ASCII and knows no backslash escapes.
    state: escaping(/[^ -~]|["\\]/),
  },
  *linesOf({ name, nodes, parentsOf, remarks }) {
    yield* remarks.map((remark) => `% ${remark}`);
    yield* ["net", "{", `  name = "${name}";`, "  node_size = (80 40);", "}"];
    for (const node of flipped(nodes)) yield* nodeLines(node);
    for (const node of nodes) yield* potentialLines(node, parentsOf(node));
  },
};
