import { fail } from "../error.js";
import type { NetworkNodeSource } from "../models/network.js";
import type { ReportProgress } from "../workers/protocol.js";
import { serve } from "../workers/serve.js";
import { looksLikeArff, readArff } from "./arff/read-arff.js";
import type { ReadTableOptions } from "./csv/options.js";
import { readCsv, type ParsedTable } from "./csv/read-csv.js";
import { readDistanceMatrix } from "./distances.js";
import { networkFormatOf } from "./network-formats.js";
import { readNodes } from "./network/read-nodes.js";
import { writeNodes } from "./network/write-nodes.js";
import { readableText, type UserFile } from "./text.js";

const methods = {
  readTable(file: UserFile & { options: ReadTableOptions }, report: ReportProgress): ParsedTable {
    const text = readableText(file);
    if (looksLikeArff(text)) return readArff(text);
    if (networkFormatOf(text)) fail("network-as-table", {});
    const isPlain = Object.values(file.options).every((option) => option === undefined);
    return (isPlain ? readDistanceMatrix(text) : undefined) ?? readCsv(text, file.options, report);
  },
  readNetwork(file: UserFile): NetworkNodeSource[] {
    return readNodes(readableText(file));
  },
  writeNetwork: writeNodes,
};

export type ReaderWorker = typeof methods;

serve(methods);
