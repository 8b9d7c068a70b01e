import { fromBase64 } from "@exodus/bytes/base64.js";

import { fail } from "../error.js";
import type { WorkerName } from "../workers/protocol.js";

export type AssetName = WorkerName | "module";

declare global {
  /** Filled by the scripts in packed/, which the single file has inline: gzip, in base64. */
  var goldpanPacked: Partial<Record<AssetName, string>> | undefined;
}

/** Spelt out one by one, so that a user's bundler sees the files and copies them. */
function urlOf(name: AssetName): URL {
  switch (name) {
    case "module":
      return new URL("./goldpan.wasm", import.meta.url);
    case "compute":
      return new URL("./compute-worker.js", import.meta.url);
    case "reader":
      return new URL("./reader-worker.js", import.meta.url);
    case "workbook":
      return new URL("./workbook-worker.js", import.meta.url);
    case "layout":
      return new URL("./layout-worker.js", import.meta.url);
  }
}

function runScript(url: URL): Promise<void> {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = url.href;
    script.onload = script.onerror = () => {
      script.remove();
      resolve();
    };
    document.head.append(script);
  });
}

/**
 * An asset's address where fetching and workers may use it, which a content security policy
 * prefers. Elsewhere (file://, another origin, a sandbox) only classic scripts load, so there it
 * is the asset's content, from a packed copy.
 */
export async function locate(name: AssetName): Promise<URL | ArrayBuffer> {
  if (globalThis.goldpanPacked?.[name] === undefined) {
    // The site names its build there, so that no cache can give a file of another.
    const { search } = new URL(import.meta.url);
    const url = Object.assign(urlOf(name), { search });
    if (url.protocol.startsWith("http") && url.origin === self.origin) return url;
    await runScript(new URL(`packed/${name}.js${search}`, url));
  }
  const packed =
    globalThis.goldpanPacked?.[name] ?? fail("load-failed", { cause: `packed/${name}.js` });
  const unpacking = new Blob([fromBase64(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacking).arrayBuffer();
}
