import Papa from "papaparse";

import { fail } from "../../error.js";
import type { ReportProgress } from "../../workers/protocol.js";
import { checkLineCount, mostCommon, RowList, type Row } from "../cells/rows.js";
import { restored } from "./formulas.js";
import { SEPARATORS, type ReadTableOptions, type Separator } from "./options.js";

const SAMPLE_LINES = 200;
/** In characters. Between chunks, progress is reported and the limits are checked. */
const CHUNK_SIZE = 1 << 18;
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

/** The share of the sample's rows that the separator cuts into the usual number of cells. */
function fitOf(sample: string, separator: Separator): number {
  const widths = Papa.parse<string[]>(tidy(sample, separator), {
    delimiter: separator,
    newline: "\n",
  })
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

/** The lines that end outside quotes and hold more than separators. It is far quicker than parsing them. */
function countRows(text: string, separator: Separator): number {
  const blankLine = new RegExp(`[ \\t\\r"${separator}]*$`, "my");
  let [count, quote, isQuoted] = [0, text.indexOf('"'), false];
  for (let start = 0, end = 0; (end = text.indexOf("\n", start)) >= 0; start = end + 1) {
    for (; quote >= 0 && quote < end; quote = text.indexOf('"', quote + 1)) isQuoted = !isQuoted;
    blankLine.lastIndex = start;
    if (!isQuoted && !blankLine.test(text)) count++;
  }
  return count;
}

/** Every row that has something in it, with its cells trimmed. */
export function splitRows(
  text: string,
  options: ReadTableOptions,
  report: ReportProgress,
): { rows: Row[]; separator: Separator } {
  const separator = options.separator ?? detectSeparator(text, options.decimal);
  const list = new RowList();
  const isGuarded = text.includes("'");
  let rowCount = 0;
  const config = {
    delimiter: separator,
    newline: "\n" as const,
    chunkSize: CHUNK_SIZE,
    chunk({ data, errors, meta }: Papa.ParseResult<string[]>): void {
      // A row that the chunk's end cuts is parsed again, whole, with the next chunk.
      const broken = errors.find(({ type, row = 0 }) => type === "Quotes" && row < data.length);
      if (broken) fail("unclosed-quote", { row: rowCount + (broken.row ?? 0) + 1 });
      if (rowCount === 0 && data.length > 0 && text.length > CHUNK_SIZE)
        checkLineCount(countRows(text, separator), mostCommon(data.map((cells) => cells.length)));
      for (const cells of data) list.add(++rowCount, isGuarded ? cells.map(restored) : cells);
      // Papa Parse recurses into the next chunk, which would keep all of this one's cells alive.
      data.length = 0;
      report(meta.cursor / text.length / 2);
    },
  };
  Papa.parse(tidy(text.replace(SEPARATOR_LINE, ""), separator), config);
  return { rows: list.finish(), separator };
}
