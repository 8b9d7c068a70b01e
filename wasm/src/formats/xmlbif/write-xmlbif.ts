import { escaping } from "../network/names.js";
import { rowsOf } from "../network/tables.js";
import type { NetworkWriter } from "../network/writer.js";

/** What XML cannot hold, and the spaces that its readers trim or merge. */
const escaped = escaping(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFD-\uFFFF]|(?<=^|\s)\s|\s$/u);

function element(name: string, text: string): string {
  const content = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<${name}>${content}</${name}>`;
}

export const xmlBifWriter: NetworkWriter = {
  naming: { node: escaped, state: escaped },
  *linesOf({ name: networkName, nodes, remarks }) {
    yield '<?xml version="1.0" encoding="UTF-8"?>';
    yield* remarks.map((remark) => `<!-- ${remark} -->`);
    yield* ['<BIF VERSION="0.3">', "<NETWORK>", `  ${element("NAME", networkName)}`];
    for (const { name, states, position } of nodes) {
      yield* ['  <VARIABLE TYPE="nature">', `    ${element("NAME", name)}`];
      yield* states.map((state) => `    ${element("OUTCOME", state)}`);
      if (position) yield `    <PROPERTY>position = (${position.x}, ${position.y})</PROPERTY>`;
      yield "  </VARIABLE>";
    }
    for (const { name, states, parents, table } of nodes) {
      yield* ["  <DEFINITION>", `    ${element("FOR", name)}`];
      yield* parents.map((parent) => `    ${element("GIVEN", parent)}`);
      yield "    <TABLE>";
      for (const row of rowsOf(table, states.length)) yield `      ${row.join(" ")}`;
      yield* ["    </TABLE>", "  </DEFINITION>"];
    }
    yield* ["</NETWORK>", "</BIF>"];
  },
};
