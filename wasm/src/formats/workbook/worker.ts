// A worker of its own, so that only those who open a workbook download its library.
import type { ReportProgress } from "../../workers/protocol.js";
import { serve } from "../../workers/serve.js";
import type { ParsedTable } from "../cells/read-cells.js";
import type { ReadTableOptions } from "../csv/options.js";
import { openWorkbook } from "./open.js";
import { readWorkbook } from "./read-workbook.js";

const methods = {
  readTable(
    { content, options }: { content: Uint8Array | string; options: ReadTableOptions },
    report: ReportProgress,
  ): ParsedTable {
    return readWorkbook(content, options, report);
  },
  sheetNames(content: Uint8Array | string): string[] {
    return openWorkbook(content, { bookSheets: true }).SheetNames;
  },
};

export type WorkbookWorker = typeof methods;

serve(methods);
