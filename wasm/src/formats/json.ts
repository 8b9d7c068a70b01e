import { causeOf, fail } from "../error.js";
import { findFrame, type Frame } from "./cells/frame.js";
import { uniqueNames } from "./cells/header.js";
import { checkSize, RowList } from "./cells/rows.js";
import { numberCell } from "./cells/stored.js";
import type { ReadTableOptions } from "./csv/options.js";

type Json = string | number | boolean | null | Json[] | JsonObject;
interface JsonObject {
  [key: string]: Json;
}

/** An object nested deeper than this is kept as its text. */
const DEEPEST = 8;

/** Python writes NaN and Infinity, and people type remarks and a comma after the last item. */
const BEYOND_JSON = /\/\/.*|,(?=\s*[\]}])|(NaN|-?Infinity)/;
const STRING_OR_BEYOND = new RegExp(`("[^"\\\\]*(?:\\\\.[^"\\\\]*)*")|${BEYOND_JSON.source}`, "g");

export function looksLikeJson(text: string, name = ""): boolean {
  const opening = /\.(json|jsonl|ndjson)$/i.test(name) ? /^\s*[[{]/ : /^\s*(\[\s*[[{]|\{\s*")/;
  return opening.test(text.slice(0, 20_000).replace(/^\s*\/\/.*/gm, ""));
}

function strictJson(text: string): string {
  if (!BEYOND_JSON.test(text)) return text;
  return text.replace(
    STRING_OR_BEYOND,
    (_, quoted?: string, word?: string) => quoted ?? (word ? `"${word}"` : ""),
  );
}

function isObject(value: Json): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parse(text: string, line?: number): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (thrown) {
    return fail("json-syntax", { cause: causeOf(thrown), ...(line !== undefined && { line }) });
  }
}

/** One document, or one on each line. */
function documentOf(text: string): Json {
  if (!/^\s*(\{.*\}\s*\n\s*\{|\[.*\]\s*\n\s*\[)/.test(text)) return parse(text);
  return text.split("\n").flatMap((line, i) => (line.trim() === "" ? [] : [parse(line, i + 1)]));
}

/** The cells of a column: a list or, as pandas writes it, an object by row number. */
function columnCells(value: Json): [string, Json][] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const entries = Object.entries(value);
  const isCell = ([row, cell]: [string, Json]): boolean =>
    /^\d+$/.test(row) && (cell === null || typeof cell !== "object");
  return entries.every(isCell) ? entries : undefined;
}

function recordsOfColumns(document: JsonObject): JsonObject[] | undefined {
  const rows = new Map<string, [string, Json][]>();
  for (const [name, value] of Object.entries(document)) {
    const cells = columnCells(value);
    if (!cells) return undefined;
    for (const [row, cell] of cells) {
      if (!rows.has(row)) rows.set(row, []);
      rows.get(row)?.push([name, cell]);
    }
  }
  return [...rows.values()].map((entries) => Object.fromEntries(entries));
}

/** The lists of records or of rows that a document wraps, as in `{"count": 9, "data": [...]}`. */
function listsIn(value: Json, depth = 0): Json[][] {
  if (Array.isArray(value)) return value.some((item) => item instanceof Object) ? [value] : [];
  if (!isObject(value) || depth > DEEPEST) return [];
  const parts = "data" in value ? [value.data] : Object.values(value);
  return parts.flatMap((part) => listsIn(part, depth + 1));
}

function cellOf(value: Json, options: ReadTableOptions): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return numberCell(value, options);
  return value === null ? "" : JSON.stringify(value);
}

function frameOfRecords(records: readonly JsonObject[], options: ReadTableOptions): Frame {
  const places = new Map<string, number>();
  const fill = (cells: string[], record: JsonObject, path: string, depth: number): string[] => {
    for (const [key, value] of Object.entries(record)) {
      const name = path + key.trim();
      if (isObject(value) && depth < DEEPEST) {
        fill(cells, value, `${name}.`, depth + 1);
        continue;
      }
      if (!places.has(name)) checkSize(records.length, places.set(name, places.size).size);
      cells[places.get(name) ?? 0] = cellOf(value, options);
    }
    return cells;
  };
  const rows: (string | undefined)[][] = records.map((record) => fill([], record, "", 0));
  const list = new RowList();
  for (const [index, cells] of rows.entries()) {
    list.add(
      index + 1,
      Array.from({ length: places.size }, (_, place) => cells[place] ?? ""),
    );
  }
  return { names: uniqueNames([...places.keys()], places.size), body: list.finish() };
}

function frameOfRows(rows: readonly Json[][], names: Json, options: ReadTableOptions): Frame {
  const list = new RowList();
  const isNamed = Array.isArray(names);
  for (const [index, row] of (isNamed ? [names, ...rows] : rows).entries()) {
    list.add(
      index + Number(!isNamed),
      row.map((value) => cellOf(value, options)),
    );
  }
  return findFrame(list.finish(), isNamed || options.header);
}

export function jsonFrame(text: string, options: ReadTableOptions): Frame {
  const document = documentOf(strictJson(text));
  const ofColumns = isObject(document) && recordsOfColumns(document);
  const lists = ofColumns ? [ofColumns] : listsIn(document);
  if (lists.length !== 1) fail("json-not-table", {});
  const items = lists[0].filter((item) => item !== null);
  if (items.every(isObject)) return frameOfRecords(items, options);
  if (!items.every((item) => Array.isArray(item))) fail("json-not-table", {});
  return frameOfRows(items, isObject(document) ? document.columns : null, options);
}
