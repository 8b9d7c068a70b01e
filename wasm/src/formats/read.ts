import type { Table } from "../data/table.js";
import { checkLimit } from "../error.js";
import type { NetworkNodeSource } from "../models/network.js";
import { check, checkChoice, checkNames, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { checkTableOptions, ENCODINGS, TABLE_OPTION_NAMES } from "./csv/options.js";
import type { Encoding, ReadTableOptions } from "./csv/options.js";
import type { UserFile } from "./text.js";

/** A file's bytes, or its text. */
export type FileSource = Uint8Array | ArrayBuffer | string;

export interface ReadOptions extends CallOptions {
  /** The file's name. Its content decides the format; the name only helps to explain a refusal. */
  name?: string;
  encoding?: Encoding;
}

function fileOf(source: FileSource, { name, encoding }: ReadOptions): UserFile {
  checkChoice(encoding, "encoding", ENCODINGS);
  const content = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  check(typeof content === "string" || content instanceof Uint8Array, "source", "bytes");
  checkLimit("bytes", content.length);
  return { content, name, encoding };
}

export async function readTable(
  session: Session,
  source: FileSource,
  allOptions: ReadOptions & ReadTableOptions,
): Promise<Table> {
  checkNames(allOptions, ["name", "encoding", ...TABLE_OPTION_NAMES]);
  const { signal, onProgress, name, encoding, ...options } = allOptions;
  checkTableOptions(options);
  const file = { ...fileOf(source, { name, encoding }), options };
  const table = await session.reader.call("readTable", file, { signal, onProgress });
  return { ...table, notes: session.explain(table.notes) };
}

export function readNetworkNodes(
  session: Session,
  source: FileSource,
  options: ReadOptions,
): Promise<NetworkNodeSource[]> {
  checkNames(options, ["name", "encoding"]);
  return session.reader.call("readNetwork", fileOf(source, options), options);
}
