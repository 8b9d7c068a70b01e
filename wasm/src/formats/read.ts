import type { Table } from "../data/table.js";
import { checkLimit } from "../error.js";
import type { NetworkNodeSource } from "../models/network.js";
import { check, checkChoice, checkNames, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import type { ParsedTable } from "./cells/read-cells.js";
import { checkTableOptions, ENCODINGS, TABLE_OPTION_NAMES } from "./csv/options.js";
import type { Encoding, ReadTableOptions } from "./csv/options.js";
import type { UserFile } from "./text.js";
import { isWorkbook } from "./workbook/recognise.js";

/** A file's bytes, or its text. */
export type FileSource = Uint8Array | ArrayBuffer | string;

export interface ReadOptions extends CallOptions {
  /** The file's name. Its content decides the format; the name only helps where that is in doubt. */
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
  const call = { signal, onProgress };
  const readWorkbook = (content: UserFile["content"]): Promise<ParsedTable> =>
    session.workbook.call("readTable", { content, options }, call);
  const found = await (isWorkbook(file.content)
    ? readWorkbook(file.content)
    : session.reader.call("readTable", file, call));
  const table = typeof found === "string" ? await readWorkbook(found) : found;
  return { ...table, notes: session.explain(table.notes) };
}

export async function sheetNames(
  session: Session,
  source: FileSource,
  options: CallOptions,
): Promise<string[]> {
  checkNames(options, []);
  const { content } = fileOf(source, {});
  return isWorkbook(content) ? session.workbook.call("sheetNames", content, options) : [];
}

export function readNetworkNodes(
  session: Session,
  source: FileSource,
  options: ReadOptions,
): Promise<NetworkNodeSource[]> {
  checkNames(options, ["name", "encoding"]);
  return session.reader.call("readNetwork", fileOf(source, options), options);
}

export function readText(
  session: Session,
  source: FileSource,
  options: ReadOptions,
): Promise<string> {
  checkNames(options, ["encoding"]);
  return session.reader.call("readText", fileOf(source, options), options);
}
