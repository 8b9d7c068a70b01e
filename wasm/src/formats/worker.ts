import { fail } from "../error.js";
import type { NetworkNodeSource } from "../models/network.js";
import type { ReportProgress } from "../workers/protocol.js";
import { serve } from "../workers/serve.js";
import { looksLikeArff, readArff } from "./arff/read-arff.js";
import { looksLikeBif } from "./bif/recognise.js";
import { readBif } from "./bif/read-bif.js";
import type { ReadTableOptions } from "./csv/options.js";
import { readCsv, type ParsedTable } from "./csv/read-csv.js";
import { readDistanceMatrix } from "./distances.js";
import { readableText, type UserFile } from "./text.js";

const methods = {
  readTable(file: UserFile & { options: ReadTableOptions }, report: ReportProgress): ParsedTable {
    const text = readableText(file);
    if (looksLikeArff(text)) return readArff(text);
    if (looksLikeBif(text)) fail("network-as-table", {});
    const isPlain = Object.values(file.options).every((option) => option === undefined);
    return (isPlain ? readDistanceMatrix(text) : undefined) ?? readCsv(text, file.options, report);
  },
  readNetwork(file: UserFile): NetworkNodeSource[] {
    return readBif(readableText(file));
  },
};

export type ReaderWorker = typeof methods;

serve(methods);
