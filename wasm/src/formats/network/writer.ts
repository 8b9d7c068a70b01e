import type { NetworkNode } from "../../models/network.js";
import type { Naming } from "./names.js";

/** A checked network, with names that the format can hold. */
export interface NetworkToWrite {
  name: string;
  nodes: readonly NetworkNode[];
  parentsOf: (node: NetworkNode) => NetworkNode[];
  remarks: readonly string[];
}

export interface NetworkWriter {
  naming: Naming;
  linesOf(network: NetworkToWrite): Iterable<string>;
}
