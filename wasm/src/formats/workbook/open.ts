import { read, set_cptable, type ParsingOptions, type WorkBook } from "@e965/xlsx";
import * as codePages from "@e965/xlsx/dist/cpexcel.full.mjs";
import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";

import { causeOf, checkLimit, fail, GoldpanError } from "../../error.js";
import { bookOfHtml } from "./html.js";
import { isZip } from "./recognise.js";

// Files from before Excel 97, which some programs still write, are not in Unicode.
set_cptable(codePages);

const PARSING = {
  dense: true,
  cellNF: true,
  cellHTML: false,
  sheetStubs: true,
} as const;

/** Unpacked here, within the limit and without pictures, as the workbook library has no limit. */
function unpacked(bytes: Uint8Array): Uint8Array {
  let total = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    const isNeeded = /\.(xml|rels|bin)$/i.test(name);
    if (isNeeded) checkLimit("unpackedBytes", (total += originalSize));
    return isNeeded;
  };
  return zipSync(unzipSync(bytes, { filter }), { level: 0 });
}

/** From a workbook's bytes, or from the text of HTML or Excel's XML. */
export function openWorkbook(content: Uint8Array | string, more?: ParsingOptions): WorkBook {
  const options = { ...PARSING, ...more };
  try {
    if (typeof content === "string" && !/<(\w+:)?Workbook\b/.test(content))
      return bookOfHtml(content);
    if (typeof content === "string") return read(content.trim(), { ...options, type: "string" });
    return read(isZip(content) ? unpacked(content) : content, { ...options, type: "array" });
  } catch (thrown) {
    if (thrown instanceof GoldpanError) throw thrown;
    return fail("bad-workbook", { cause: causeOf(thrown) });
  }
}
