import type { Table } from "../data/table.js";
import { checkLimit } from "../error.js";
import type { NetworkNodeSource } from "../models/network.js";
import { check, checkNames, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { checkTableOptions, TABLE_OPTION_NAMES, type ReadTableOptions } from "./csv/options.js";

/** A file's bytes, or its text. */
export type FileSource = Uint8Array | ArrayBuffer | string;

export interface ReadOptions extends CallOptions {
  /** The file's name. Its content decides the format; the name only helps to explain a refusal. */
  name?: string;
}

function contentOf(source: FileSource): Uint8Array | string {
  const content = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  check(typeof content === "string" || content instanceof Uint8Array, "source", "bytes");
  checkLimit("bytes", content.length);
  return content;
}

export async function readTable(
  session: Session,
  source: FileSource,
  allOptions: ReadOptions & ReadTableOptions,
): Promise<Table> {
  checkNames(allOptions, ["name", ...TABLE_OPTION_NAMES]);
  const { signal, onProgress, name, ...options } = allOptions;
  checkTableOptions(options);
  const file = { content: contentOf(source), name, options };
  const table = await session.reader.call("readTable", file, { signal, onProgress });
  return { ...table, notes: session.explain(table.notes) };
}

export function readNetworkNodes(
  session: Session,
  source: FileSource,
  options: ReadOptions,
): Promise<NetworkNodeSource[]> {
  checkNames(options, ["name"]);
  const file = { content: contentOf(source), name: options.name };
  return session.reader.call("readNetwork", file, options);
}
