import Papa from "papaparse";

import { checkLimit, fail } from "../../error.js";
import { SEPARATORS, type ReadTableOptions, type Separator } from "./options.js";

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

const SAMPLE_LINES = 200;
/** Excel's way to state the separator. */
const SEPARATOR_LINE = /^sep=(.)\r?\n/i;
const WHOLE_PAIR = /^-?\d+,(0|[1-9]\d*)$/;

/** The line under a Markdown table's header. */
const MARKDOWN_RULE = /^ *\|? *:?--+:? *\|[-:| ]*$/m;

/** Typed files put spaces around separators, which would hide a quote that opens a field. */
function tidy(text: string, separator: Separator): string {
  if (separator === " ") {
    return text
      .replace(/("[^"\n]*")|[ \t\r\u3000]+/g, (_, quoted?: string) => quoted ?? " ")
      .replace(/^ | $/gm, "");
  }
  if (separator === "|" && MARKDOWN_RULE.test(text))
    return text.replace(MARKDOWN_RULE, "").replace(/^ *\||\|[ \r]*$/gm, "");
  const spacedQuote = `${separator} "`;
  if (!text.includes(spacedQuote)) return text;
  return text.replace(new RegExp(`("[^"]*")|([${separator}]) +(?=")`, "g"), "$1$2");
}

function parse(text: string, delimiter: Separator): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(tidy(text, delimiter), { delimiter, newline: "\n" });
}

export function mostCommon(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

/** The share of the sample's rows that the separator cuts into the usual number of cells. */
function fitOf(sample: string, separator: Separator): number {
  const widths = parse(sample, separator)
    .data.filter((cells) => cells.some((cell) => cell.trim() !== ""))
    .map((cells) => cells.length);
  const several = widths.filter((width) => width > 1);
  if (several.length === 0) return 0;
  const usual = mostCommon(several);
  const fit = several.filter((width) => width === usual).length / widths.length;
  // Titles and values hold spaces too, so spaces must clearly win.
  return separator === " " ? fit - 0.35 : fit;
}

/** Under a header with no comma, "1,5 2,5" is two numbers and not three cells. */
function hasOnlyDecimalCommas(sample: string): boolean {
  const [header, ...words] = sample.trim().split(/\s+/);
  return (
    !header.includes(",") && words.every((word) => !word.includes(",") || /^-?\d+,\d+$/.test(word))
  );
}

/** Under words, "1,5" may be a number under its name, or two numbers under a title. */
function arePairsUnderTitle(sample: readonly string[]): boolean {
  const lines = sample.map((line) => line.trim());
  const first = lines.findIndex((line) => line.includes(","));
  const isPairOrWords = (line: string): boolean =>
    line.includes(",") ? WHOLE_PAIR.test(line) : !/^-?\d+$/.test(line);
  if (first < 1 || !lines.every(isPairOrWords)) return false;
  return (
    /^$|^#|[:：]$/.test(lines[first - 1]) || fail("ambiguous-separator", { cell: lines[first] })
  );
}

function detectSeparator(text: string, decimal: ReadTableOptions["decimal"]): Separator {
  const stated = SEPARATORS.find((separator) => separator === SEPARATOR_LINE.exec(text)?.[1]);
  if (stated) return stated;
  const lines = text.trimStart().split("\n", SAMPLE_LINES);
  const sample = lines.join("\n");
  if (decimal === undefined && arePairsUnderTitle(lines)) return ",";
  const isRuledOut = (separator: Separator): boolean =>
    separator === "," && decimal !== "." && hasOnlyDecimalCommas(sample);
  const fits = SEPARATORS.map((separator) =>
    isRuledOut(separator) ? 0 : fitOf(sample, separator),
  );
  const best = Math.max(...fits);
  // A file of one column has no separator; a tab is the least likely to be in its cells.
  return best > 0.25 ? SEPARATORS[fits.indexOf(best)] : "\t";
}

/** Every row that has something in it, with its cells trimmed. */
export function splitRows(
  text: string,
  options: ReadTableOptions,
): { rows: Row[]; separator: Separator } {
  const separator = options.separator ?? detectSeparator(text, options.decimal);
  const { data, errors } = parse(text.replace(SEPARATOR_LINE, ""), separator);
  const broken = errors.find((error) => error.type === "Quotes");
  if (broken) fail("unclosed-quote", { row: (broken.row ?? 0) + 1 });
  const rows: Row[] = [];
  data.forEach((cells, index) => {
    checkLimit("columns", cells.length);
    for (let i = 0; i < cells.length; i++) cells[i] = cells[i].trim();
    if (cells.some((cell) => cell !== "")) rows.push({ number: index + 1, cells });
  });
  if (rows.length === 0) fail("empty-file", {});
  return { rows, separator };
}
