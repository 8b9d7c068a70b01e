// Goldpan copies itself, from the scripts that it is running, so this works wherever it does.
import { toBase64 } from "@exodus/bytes/base64.js";

import { saveWork, WORK_TYPE } from "../state/saved-file.js";
import type { State } from "../state/state.js";
import { LANGUAGE_TAGS } from "../texts/language-tags.js";

/** The library prefers a packed asset once there is one, which a content security policy may forbid. So none is left behind. */
async function packedAssets(): Promise<object> {
  const before = globalThis.goldpanPacked;
  if (!goldpanSite.scriptUrl) return before ?? {};
  const all = { ...before };
  for (const file of goldpanSite.files) {
    globalThis.goldpanPacked = { ...before };
    await goldpanSite.run(file);
    Object.assign(all, globalThis.goldpanPacked);
    globalThis.goldpanPacked = before;
  }
  return all;
}

/** With `isScorm`, it looks for a course platform around it. */
export async function singleFile(state: State, isScorm = false): Promise<string> {
  const assets = JSON.stringify(await packedAssets());
  const parts = Object.entries(goldpanParts).map(
    ([name, part]) => `${JSON.stringify(name)}:${String(part)}`,
  );
  const script = `goldpanPacked=${assets};\ngoldpanParts={${parts.join(",\n")}};\ngoldpanParts.boot();`;
  return [
    `<!doctype html>\n<html lang="${LANGUAGE_TAGS[state.lang]}">`,
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark"><title>Goldpan</title><link rel="icon" href="data:,">',
    `<goldpan-lab standalone${isScorm ? " scorm" : ""}><script type="${WORK_TYPE}">${toBase64(saveWork(state))}</script></goldpan-lab>`,
    // In a script element, these would end it or change how the rest is parsed.
    `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>\n</html>\n`,
  ].join("\n");
}
