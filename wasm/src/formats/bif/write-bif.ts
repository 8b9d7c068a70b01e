import type { NetworkNode } from "../../models/network.js";
import { escaping, labelOf } from "../network/names.js";
import { rowsOf, statesOfRow } from "../network/tables.js";
import type { NetworkWriter } from "../network/writer.js";

/** pyAgrum takes no quoted name, no keyword, and nothing that opens like a number. */
const identifier = escaping(
  /[^\w-]|^[\d-]|^(?=(?:network|variable|probability|property|type|discrete|default|table)$)./,
);

/** Such as 0 or 20_MG_L, which pyAgrum does take as states. */
const NUMBERED_STATE = /^\d+(_[^\Wx]+)*$/;

function* variableLines({ name, states, position }: NetworkNode): Generator<string> {
  const spelt = (names: readonly string[]): string =>
    names.some((each) => labelOf(each) !== each) ? ` // ${names.map(labelOf).join(", ")}` : "";
  yield `variable ${name} {${spelt([name])}`;
  yield `  type discrete [ ${states.length} ] { ${states.join(", ")} };${spelt(states)}`;
  if (position) yield `  property position = (${position.x}, ${position.y});`;
  yield "}";
}

/** Rows go by their labels, as programs disagree on the order of a flat table. */
function* probabilityLines(node: NetworkNode, parents: readonly NetworkNode[]): Generator<string> {
  const isRoot = parents.length === 0;
  yield `probability ( ${node.name}${isRoot ? "" : ` | ${node.parents.join(", ")}`} ) {`;
  let index = 0;
  for (const row of rowsOf(node.table, node.states.length)) {
    const label = isRoot ? "table" : `(${statesOfRow(parents, index++).join(", ")})`;
    yield `  ${label} ${row.join(", ")};`;
  }
  yield "}";
}

export const bifWriter: NetworkWriter = {
  naming: {
    node: identifier,
    state: (name) => (NUMBERED_STATE.test(name) ? name : identifier(name)),
  },
  *linesOf({ name, nodes, parentsOf, remarks }) {
    yield* remarks.map((remark) => `// ${remark}`);
    yield* [`network ${name} {`, "}"];
    for (const node of nodes) yield* variableLines(node);
    for (const node of nodes) yield* probabilityLines(node, parentsOf(node));
  },
};
