import type { ReportProgress } from "../../workers/protocol.js";
import { findFrame } from "../cells/frame.js";
import { readCells, type ParsedTable } from "../cells/read-cells.js";
import { hasOrangeHeader, readOrange } from "../orange.js";
import type { ReadTableOptions } from "./options.js";
import { splitRows } from "./split.js";

export function readCsv(
  text: string,
  options: ReadTableOptions,
  report: ReportProgress,
): ParsedTable {
  const { rows, separator } = splitRows(text, options, report);
  if (options.header !== false && hasOrangeHeader(rows, separator))
    return readOrange(rows, options, report);
  const spelling = separator === ";" ? "semicolons" : "text";
  return readCells(findFrame(rows, options.header), spelling, options, report);
}
