import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";

import { fail } from "../error.js";
import { networkFormatOf } from "./network-formats.js";

export interface UserFile {
  content: Uint8Array | string;
  name: string | undefined;
}

/** The detector's names for the encodings that users bring, with the web's labels for them. */
const ENCODINGS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16",
  gb18030: "gb18030",
  big5hkscs: "big5",
  cp1252: "windows-1252",
};

/** Formats that would otherwise be misread as separated text or as BIF, or refused obscurely. */
const OTHER_FORMATS: readonly { format: string; extension?: RegExp; opening?: RegExp }[] = [
  { format: "Excel", extension: /\.xls[xm]?$/i },
  { format: "JSON", extension: /\.jsonl?$/i, opening: /^\s*(\[\s*[[{]|\{\s*")/ },
  { format: "XML", opening: /^\s*<[?!a-z][^,\t;\n]*>/i },
  { format: "LIBSVM", extension: /\.libsvm$/i, opening: /^[+-]?\d+( \d+:[-\d.e+]+){2,}\s*\n/ },
];

/** Chat programs wrap a table in these, and they get copied with it. */
const CODE_FENCE = /^```\w*$/gm;

function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  const text = legacyHookDecode(bytes, ENCODINGS[encoding ?? fail("not-text", {})]);
  const damage = text.indexOf("\uFFFD");
  if (damage >= 0) fail("undecodable-text", { line: text.slice(0, damage).split("\n").length });
  return text;
}

/** The file's text, with every line ending in LF or CRLF, or a refusal that names why it cannot be read. */
export function readableText({ content, name = "" }: UserFile): string {
  const named = OTHER_FORMATS.find(({ extension }) => extension?.test(name));
  if (named) fail("unsupported-format", { format: named.format });
  const text = typeof content === "string" ? content : decode(content);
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
