import type { NetworkNodeSource } from "../models/network.js";
import type { ReportProgress } from "../workers/protocol.js";
import { serve } from "../workers/serve.js";
import { readBif } from "./bif/read-bif.js";
import type { ReadTableOptions } from "./csv/options.js";
import { readCsv, type ParsedTable } from "./csv/read-csv.js";
import { readableText, type UserFile } from "./text.js";

const methods = {
  readTable(file: UserFile & { options: ReadTableOptions }, report: ReportProgress): ParsedTable {
    return readCsv(readableText(file), file.options, report);
  },
  readNetwork(file: UserFile): NetworkNodeSource[] {
    return readBif(readableText(file));
  },
};

export type ReaderWorker = typeof methods;

serve(methods);
