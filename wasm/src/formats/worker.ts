import type { Table } from "../data/table.js";
import { fail } from "../error.js";
import { looksLikeModel } from "../models/model-file.js";
import type { NetworkNodeSource } from "../models/network.js";
import type { ReportProgress } from "../workers/protocol.js";
import { serve } from "../workers/serve.js";
import { looksLikeArff, readArff } from "./arff/read-arff.js";
import { writeArff } from "./arff/write-arff.js";
import { readCells, type ParsedTable } from "./cells/read-cells.js";
import type { ReadTableOptions } from "./csv/options.js";
import { readCsv } from "./csv/read-csv.js";
import { writeCsv } from "./csv/write-csv.js";
import { decode } from "./decode.js";
import { readDistanceMatrix } from "./distances.js";
import { jsonFrame, looksLikeJson } from "./json.js";
import { libsvmFrame, looksLikeLibsvm } from "./libsvm.js";
import { networkFormatOf } from "./network-formats.js";
import { readNodes } from "./network/read-nodes.js";
import { writeNodes } from "./network/write-nodes.js";
import { readableText, type UserFile } from "./text.js";
import { isTableMarkup, isWorkbook } from "./workbook/recognise.js";
import type { TableFormat } from "./write.js";

/** It would otherwise be misread as separated text or as BIF, or be refused obscurely. */
function refuseOtherMarkup(text: string): void {
  if (!/^\s*<[?!a-z][^,\t;\n]*>/i.test(text)) return;
  fail("unsupported-format", { format: /^\s*<(!doctype +)?html/i.test(text) ? "HTML" : "XML" });
}

const methods = {
  /** Markup comes back as text, for the workbook worker. */
  readTable(
    { options, ...file }: UserFile & { options: ReadTableOptions },
    report: ReportProgress,
  ): ParsedTable | string {
    const text = readableText(file);
    if (looksLikeArff(text)) return readArff(text, options);
    if (networkFormatOf(text)) fail("network-as-table", {});
    if (looksLikeModel(text)) fail("model-as-table", {});
    if (isTableMarkup(text)) return text;
    refuseOtherMarkup(text);
    if (looksLikeJson(text, file.name)) {
      return readCells(jsonFrame(text, options), "stored", options, report);
    }
    if (looksLikeLibsvm(text, file.name)) {
      return readCells(libsvmFrame(text, options), "stored", options, report);
    }
    const isPlain = Object.values(options).every((option) => option === undefined);
    return (isPlain ? readDistanceMatrix(text) : undefined) ?? readCsv(text, options, report);
  },
  readNetwork(file: UserFile): NetworkNodeSource[] {
    if (isWorkbook(file.content)) fail("table-as-network", {});
    const text = readableText(file);
    if (!networkFormatOf(text)) {
      refuseOtherMarkup(text);
      if (looksLikeJson(text)) fail("table-as-network", {});
    }
    return readNodes(text);
  },
  readText: ({ content, encoding }: UserFile): string =>
    typeof content === "string" ? content : decode(content, encoding),
  writeNetwork: writeNodes,
  writeTable({ table, format, name }: { table: Table; format: TableFormat; name: string }): string {
    return format === "csv" ? writeCsv(table) : writeArff(table, name);
  },
};

export type ReaderWorker = typeof methods;

serve(methods);
