import { buildNetwork, type NetworkNodeSource } from "../models/network.js";
import { check, checkNames, isRecord, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { NETWORK_FORMATS, type NetworkFormat } from "./network-formats.js";

export interface WritableNetwork {
  name?: string;
  nodes: readonly NetworkNodeSource[];
}

export async function writeNetwork(
  session: Session,
  network: WritableNetwork,
  format: NetworkFormat,
  options: CallOptions,
): Promise<string> {
  const formats = NETWORK_FORMATS.map(({ id }) => id);
  check(isRecord(network), "network", "record");
  check(formats.includes(format), "format", formats);
  checkNames(options, []);
  // Checked first, so that no file is written that could not be read again.
  const { nodes } = await buildNetwork(session, network.nodes, options);
  const name = typeof network.name === "string" && network.name ? network.name : "unnamed";
  return session.reader.call("writeNetwork", { name, nodes, format }, options);
}
