import type { NetworkNodeSource } from "../../models/network.js";
import { readBif } from "../bif/read-bif.js";
import { readNet } from "../net/read-net.js";
import { networkFormatOf } from "../network-formats.js";
import { readXdsl } from "../xdsl/read-xdsl.js";
import { readXmlBif } from "../xmlbif/read-xmlbif.js";
import { ESCAPE_REMARK, renamed, unescaped } from "./names.js";

const READERS = { bif: readBif, xmlbif: readXmlBif, net: readNet, xdsl: readXdsl };

export function readNodes(text: string): NetworkNodeSource[] {
  // BIF has no fixed opening: its blocks may come in any order.
  const nodes = READERS[networkFormatOf(text) ?? "bif"](text);
  if (!text.includes(ESCAPE_REMARK)) return nodes;
  return nodes.map((node) => renamed(node, { node: unescaped, state: unescaped }));
}
