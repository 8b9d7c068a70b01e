// Goldpan copies itself, from the scripts that it is running, so this works wherever it does.
import { toBase64 } from "@exodus/bytes/base64.js";

import template from "../../index.html";
import { singlePage } from "../site/single-page.js";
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
  return singlePage(template, script, {
    language: LANGUAGE_TAGS[state.lang],
    attributes: isScorm ? " scorm" : "",
    content: `<script type="${WORK_TYPE}">${toBase64(saveWork({ ...state, projector: false }))}</script>`,
  });
}
