import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

import { fail } from "../error.js";
import type { Encoding } from "./csv/options.js";

/** The detector's names for the encodings that users bring. A byte-order mark overrules them. */
const DETECTED: Readonly<Record<string, Encoding>> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  gb18030: "gbk",
  big5hkscs: "big5",
  cp1252: "windows-1252",
};

const SAMPLE_WORDS = 20_000;
/** It starts at a byte beyond ASCII and looks back, so that the search of a large file is quick. */
const FOREIGN_WORD = /[\x80-\xff](?<=([@-~]{0,20}).)[0-9@-\xff]*/g;
/** Each is also a rare character of Big5. */
const UNIT = /^(°[CF]|µ(g|m|mol|s|l|L))$/;
const CONTROL_CHARACTER = /[^\0\t-\r -\uffff]/g;

/** The words that tell encodings apart. The detector knows prose, and numbers or keywords mislead it. */
function tellingWords(bytes: Uint8Array): Uint8Array {
  const words: string[] = [];
  for (const [rest, start] of isomorphicDecode(bytes).matchAll(FOREIGN_WORD)) {
    if (words.push(start + rest) === SAMPLE_WORDS) break;
  }
  const telling = [...new Set(words)].filter((word) => !UNIT.test(word));
  return isomorphicEncode(telling.join(" "));
}

function detectEncoding(bytes: Uint8Array): Encoding {
  const { encoding } = chardet.detect(tellingWords(bytes), {
    includeEncodings: Object.keys(DETECTED),
    emptyInputEncoding: "cp1252",
    compatNames: false,
  });
  return DETECTED[encoding ?? fail("not-text", {})];
}

export function decode(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  const text = legacyHookDecode(bytes, encoding);
  const opening = text.slice(0, 10_000);
  if ((opening.match(CONTROL_CHARACTER)?.length ?? 0) > 1 + opening.length / 100) {
    fail("not-text", {});
  }
  const damage = text.indexOf("\uFFFD");
  if (damage >= 0) fail("undecodable-text", { line: text.slice(0, damage).split("\n").length });
  return text;
}
