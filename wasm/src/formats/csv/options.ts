import { check, checkChoice, checkFlag, isListOfText } from "../../options.js";

/** In order of preference, where two fit a file equally well. A space means any run of them. */
export const SEPARATORS = ["\t", ";", "|", ",", "，", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

export const ENCODINGS = ["utf-8", "utf-16", "gbk", "big5", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Each one overrules what the reader would work out from the file. */
export interface ReadTableOptions {
  encoding?: Encoding;
  /** Of a workbook, by name. */
  sheet?: string;
  separator?: Separator;
  /** Whether the first row holds the columns' names. */
  header?: boolean;
  decimal?: "." | ",";
  /** For dates such as 01/02/2024. */
  dateOrder?: "day-first" | "month-first";
  /** The marks for a missing cell, in place of the usual ones. An empty cell is always missing. */
  missing?: readonly string[];
  /** Columns to read as categories, whatever they hold. */
  nominal?: readonly string[];
  /** Columns to read as numbers, where any other cell is missing. */
  numeric?: readonly string[];
}

const LISTS = ["missing", "nominal", "numeric"] as const;

export const TABLE_OPTION_NAMES = [
  "sheet",
  "separator",
  "header",
  "decimal",
  "dateOrder",
  ...LISTS,
];

export function checkTableOptions(options: ReadTableOptions): void {
  check(typeof (options.sheet ?? "") === "string", "sheet", "sheet-name");
  checkChoice(options.separator, "separator", SEPARATORS);
  checkFlag(options.header, "header");
  checkChoice(options.decimal, "decimal", [".", ","]);
  checkChoice(options.dateOrder, "dateOrder", ["day-first", "month-first"]);
  for (const list of LISTS) check(isListOfText(options[list] ?? []), list, "column-names");
}
