import { checkTable, requireColumn, type Table } from "../data/table.js";
import { buildNetwork, type NetworkNodeSource } from "../models/network.js";
import { check, checkNames, isRecord, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { NETWORK_FORMATS, type NetworkFormat } from "./network-formats.js";

export const TABLE_FORMATS = ["csv", "arff"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export function writeTable(
  session: Session,
  table: Table,
  format: TableFormat,
  options: CallOptions & { name?: string },
): Promise<string> {
  checkTable(table);
  check(TABLE_FORMATS.includes(format), "format", TABLE_FORMATS);
  checkNames(options, ["name"]);
  for (const column of table.columns) requireColumn(table, column.name, column);
  return session.reader.call("writeTable", { table, format, name: nameOf(options) }, options);
}

function nameOf({ name }: { name?: string }): string {
  return typeof name === "string" && name ? name : "unnamed";
}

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
  return session.reader.call("writeNetwork", { name: nameOf(network), nodes, format }, options);
}
