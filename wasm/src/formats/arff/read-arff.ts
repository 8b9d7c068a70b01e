import { asNominal, nominalColumn } from "../../data/nominal.js";
import type { Column } from "../../data/table.js";
import { checkLimit, fail } from "../../error.js";
import { readPlainNumber } from "../cells/numbers.js";
import type { ParsedTable } from "../cells/read-cells.js";
import { checkSize } from "../cells/rows.js";
import { readDate } from "../cells/dates.js";
import type { ReadTableOptions } from "../csv/options.js";

/** A word, a quoted string, a brace or a comma. A comment is none of them. */
const TOKEN = /%.*|'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|[{},]|[^\s{},%]+/g;
const ESCAPES: Partial<Record<string, string>> = { n: "\n", t: "\t", r: "\r" };

interface Token {
  text: string;
  isQuoted: boolean;
}

interface Attribute {
  name: string;
  type: string;
  /** Of a date, as Java writes it. */
  pattern?: string;
  levels?: Map<string, number>;
  /** Null is missing. A cell that a sparse row leaves out is undefined. */
  cells: (string | null | undefined)[];
}

export function looksLikeArff(text: string): boolean {
  return /^(\s|%[^\n]*\n)*@relation\s/i.test(text.slice(0, 200_000));
}

function tokensOf(line: string): Token[] {
  return [...line.matchAll(TOKEN)].flatMap(([whole, ...quoted]: (string | undefined)[]) => {
    const inner = quoted[0] ?? quoted[1];
    if (inner === undefined)
      return whole === undefined || whole === "," || whole.startsWith("%")
        ? []
        : { text: whole, isQuoted: false };
    return {
      text: inner.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter),
      isQuoted: true,
    };
  });
}

const isMark = (token: Token | undefined, mark: string): boolean =>
  token?.text === mark && !token.isQuoted;
const cellOf = (token: Token): string | null => (isMark(token, "?") ? null : token.text);

function attributeFrom(tokens: Token[], line: number): Attribute {
  const [, name, type] = tokens.length >= 3 ? tokens : fail("arff-syntax", { line });
  if (isMark(type, "{")) {
    const levels = new Set(tokens.slice(3, -1).map(({ text }) => text));
    checkLimit("levels", levels.size);
    return {
      name: name.text,
      type: "nominal",
      levels: new Map([...levels].map((level, index) => [level, index])),
      cells: [],
    };
  }
  if (!/^(numeric|real|integer|string|date)$/i.test(type.text)) fail("arff-syntax", { line });
  return { name: name.text, type: type.text.toLowerCase(), pattern: tokens.at(3)?.text, cells: [] };
}

function addRow(tokens: Token[], attributes: Attribute[], row: number, line: number): void {
  if (tokens.length > 3 && isMark(tokens.at(-3), "{"))
    fail("unsupported-format", { format: "weighted ARFF" });
  if (!isMark(tokens[0], "{")) {
    if (tokens.length !== attributes.length)
      fail("ragged-row", { row: line, found: tokens.length, expected: attributes.length });
    tokens.forEach((token, index) => (attributes[index].cells[row] = cellOf(token)));
    return;
  }
  if (tokens.length % 2 === 1 || !isMark(tokens.at(-1), "}")) fail("arff-syntax", { line });
  for (let place = 1; place + 1 < tokens.length; place += 2) {
    const attribute = /^\d+$/.test(tokens[place].text)
      ? attributes.at(Number(tokens[place].text))
      : undefined;
    (attribute ?? fail("arff-syntax", { line })).cells[row] = cellOf(tokens[place + 1]);
  }
}

function numberFrom(cell: string, { type, pattern = "" }: Attribute): number {
  if (type !== "date") return cell === "" ? NaN : Number(cell);
  const withDay = /^\d{4}-\d\d$/.test(cell) ? `${cell}-01` : cell;
  return readDate(withDay, /d.*M/.test(pattern) ? "day-first" : "month-first");
}

function columnFrom(attribute: Attribute, lines: readonly number[]): Column {
  const { name, type, levels, cells } = attribute;
  if (type === "string")
    return nominalColumn(
      name,
      lines.map((_, row) => cells[row] ?? null),
    );
  const values = lines.map((line, row) => {
    const cell = cells[row];
    if (cell === undefined) return 0;
    if (cell === null) return levels ? -1 : NaN;
    const value = levels ? (levels.get(cell) ?? NaN) : numberFrom(cell, attribute);
    return Number.isFinite(value) ? value : fail("arff-cell", { line, column: name, cell });
  });
  if (levels)
    return { name, kind: "nominal", levels: [...levels.keys()], values: Int32Array.from(values) };
  return {
    name,
    kind: "numeric",
    values: Float64Array.from(values),
    ...(type === "date" && { mark: "date" }),
  };
}

function overruled(column: Column, { nominal, numeric }: ReadTableOptions): Column {
  const { name } = column;
  if (nominal?.includes(name)) return asNominal(column);
  if (column.kind === "numeric" || !numeric?.includes(name)) return column;
  const numbers = column.levels.map(readPlainNumber).map((n) => (Number.isFinite(n) ? n : NaN));
  return {
    name,
    kind: "numeric",
    values: Float64Array.from(column.values, (i) => numbers[i] ?? NaN),
  };
}

export function readArff(text: string, options: ReadTableOptions): ParsedTable {
  const attributes: Attribute[] = [];
  /** Each row's line in the file. */
  const lines: number[] = [];
  let isInData = false;
  for (const [index, line] of text.split("\n").entries()) {
    const tokens = tokensOf(line);
    const keyword = tokens.at(0)?.text.toLowerCase();
    if (keyword === undefined) continue;
    if (isInData) {
      addRow(tokens, attributes, lines.length, index + 1);
      checkSize(lines.push(index + 1), attributes.length);
    } else if (keyword === "@attribute") {
      checkLimit("columns", attributes.push(attributeFrom(tokens, index + 1)));
    } else if (keyword === "@data") {
      isInData = true;
    } else if (keyword !== "@relation") {
      fail("arff-syntax", { line: index + 1 });
    }
  }
  if (lines.length === 0) fail("empty-file", {});
  const names = attributes.map(({ name }) => name).sort();
  const repeated = names.find((name, index) => name === names[index + 1]);
  if (repeated !== undefined) fail("repeated-name", { name: repeated });
  return {
    rowCount: lines.length,
    columns: attributes.map((attribute) => overruled(columnFrom(attribute, lines), options)),
    notes: [],
  };
}
