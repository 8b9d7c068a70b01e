import { fail } from "../error.js";
import type { Encoding } from "./csv/options.js";
import { decode } from "./decode.js";
import { networkFormatOf } from "./network-formats.js";

export interface UserFile {
  content: Uint8Array | string;
  name: string | undefined;
  encoding: Encoding | undefined;
}

/** Formats that would otherwise be misread as separated text or as BIF, or refused obscurely. */
const OTHER_FORMATS: readonly { format: string; extension?: RegExp; opening?: RegExp }[] = [
  { format: "Excel", extension: /\.xls[xm]?$/i },
  { format: "JSON", extension: /\.jsonl?$/i, opening: /^\s*(\[\s*[[{]|\{\s*")/ },
  { format: "XML", opening: /^\s*<[?!a-z][^,\t;\n]*>/i },
  { format: "LIBSVM", extension: /\.libsvm$/i, opening: /^[+-]?\d+( \d+:[-\d.e+]+){2,}\s*\n/ },
];

/** Chat programs wrap a table in these, and they get copied with it. */
const CODE_FENCE = /^```\w*$/gm;

/** The file's text, with every line ending in LF or CRLF, or a refusal that names why it cannot be read. */
export function readableText({ content, name = "", encoding }: UserFile): string {
  const named = OTHER_FORMATS.find(({ extension }) => extension?.test(name));
  if (named) fail("unsupported-format", { format: named.format });
  const text = typeof content === "string" ? content : decode(content, encoding);
  const opening = text.slice(0, 20_000);
  const recognised = OTHER_FORMATS.find((other) => other.opening?.test(opening));
  if (recognised && !networkFormatOf(text)) {
    fail("unsupported-format", { format: recognised.format });
  }
  if (text.trim() === "") fail("empty-file", {});
  return text
    .replace(/^\uFEFF/, "")
    .replaceAll("\0", "")
    .replace(CODE_FENCE, "")
    .replace(/\r(?!\n)/g, "\n");
}
