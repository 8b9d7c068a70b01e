import { checkLimit, fail } from "../../error.js";
import type { NetworkNode } from "../../models/network.js";
import { bifWriter } from "../bif/write-bif.js";
import { netWriter } from "../net/write-net.js";
import type { NetworkFormat } from "../network-formats.js";
import { xmlBifWriter } from "../xmlbif/write-xmlbif.js";
import { ESCAPE_REMARK, renamed, unescaped } from "./names.js";
import { positionAt } from "./positions.js";

const WRITERS = { bif: bifWriter, xmlbif: xmlBifWriter, net: netWriter };

/** Hugin and Weka take whole coordinates only. */
function rounded({ position, ...node }: NetworkNode): NetworkNode {
  const whole = position && positionAt(Math.round(position.x), Math.round(position.y));
  return whole ? { ...node, position: whole } : node;
}

export function writeNodes(request: {
  name: string;
  nodes: readonly NetworkNode[];
  format: NetworkFormat;
}): string {
  const writer = WRITERS[request.format];
  const name = writer.naming.node(request.name);
  const nodes = request.nodes.map((node) => renamed(rounded(node), writer.naming));
  const nodeByName = new Map(nodes.map((node) => [node.name, node]));
  const parentsOf = ({ parents }: NetworkNode): NetworkNode[] =>
    parents.map((node) => nodeByName.get(node) ?? fail("unknown-node", { node }));
  const names = [name, ...nodes.flatMap((node) => [node.name, ...node.states])];
  const remarks = names.some((each) => unescaped(each) !== each) ? [ESCAPE_REMARK] : [];

  let text = "";
  for (const line of writer.linesOf({ name, nodes, parentsOf, remarks })) {
    text += `${line}\n`;
    checkLimit("bytes", text.length);
  }
  return text;
}
