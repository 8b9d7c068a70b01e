import { fail } from "../error.js";
import type { Encoding } from "./csv/options.js";
import { decode } from "./decode.js";

export interface UserFile {
  content: Uint8Array | string;
  name: string | undefined;
  encoding: Encoding | undefined;
}

/** Chat programs wrap a table in these, and they get copied with it. */
const CODE_FENCE = /^```\w*$/gm;

/** The file's text, with every line ending in LF or CRLF, or a refusal that names why it cannot be read. */
export function readableText({ content, encoding }: UserFile): string {
  const text = typeof content === "string" ? content : decode(content, encoding);
  if (text.trim() === "") fail("empty-file", {});
  return text
    .replace(/^\uFEFF/, "")
    .replaceAll("\0", "")
    .replace(CODE_FENCE, "")
    .replace(/\r(?!\n)/g, "\n");
}
