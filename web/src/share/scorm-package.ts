import { strToU8, zipSync } from "fflate";

import type { State } from "../state/state.js";
import { singleFile } from "./single-file.js";

const MANIFEST = `<manifest identifier="goldpan" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title/>
      <item identifier="item" identifierref="page"><title/></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>`;

export async function scormPackage(state: State, title: string): Promise<Blob> {
  const manifest = new DOMParser().parseFromString(MANIFEST, "application/xml");
  for (const element of manifest.querySelectorAll("title"))
    element.textContent = title.replace(/\p{Cc}/gu, " ").slice(0, 200);
  const files = {
    "imsmanifest.xml": strToU8(
      `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(manifest)}\n`,
    ),
    "index.html": strToU8(await singleFile(state, true)),
  };
  return new Blob([zipSync(files, { level: 1 })]);
}
