import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { wasmFolder } from "./cmake.js";
import { inRoot, npmProgram, root } from "./paths.js";
import { run } from "./shell.js";

export const BROWSER_TARGETS = ["chrome100", "safari16.4", "firefox125"];
export const browserLibrary = inRoot("dist", "lib", "browser");
const nodeLibrary = inRoot("dist", "lib", "node");

const WORKERS = {
  compute: "wasm/src/compute/worker.ts",
  reader: "wasm/src/formats/worker.ts",
  workbook: "wasm/src/formats/workbook/worker.ts",
  layout: "wasm/src/layout/worker.ts",
};

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  charset: "utf8",
  alias: { "goldpan-core": join(wasmFolder, "goldpan.cjs") },
};

/**
 * Workers are classic scripts, the only kind that starts in every setting.
 * @param {"node" | "browser"} platform
 * @param {string} outdir
 */
async function bundleFor(platform, outdir) {
  const options = { ...COMMON, platform, outdir };
  const target = platform === "node" ? "node20" : BROWSER_TARGETS;
  await build({ ...options, target, entryPoints: ["wasm/src/index.ts"], format: "esm" });
  const { metafile } = await build({
    ...options,
    metafile: true,
    target,
    entryPoints: Object.entries(WORKERS).map(([name, path]) => ({
      in: path,
      out: `${name}-worker`,
    })),
    format: platform === "node" ? "cjs" : "iife",
    outExtension: { ".js": platform === "node" ? ".cjs" : ".js" },
    minify: true,
  });
  copyFileSync(join(wasmFolder, "goldpan.wasm"), join(outdir, "goldpan.wasm"));
  return Object.keys(metafile.inputs);
}

/** @type {(name: string, content: string) => string} */
export const packedScript = (name, content) =>
  `(globalThis.goldpanPacked??={}).${name}=${JSON.stringify(content)};`;

/** Copies of the assets as scripts, for where nothing else loads (see platform/assets.ts). */
function packAssets() {
  const read = (/** @type {string} */ file) =>
    gzipSync(readFileSync(join(browserLibrary, file)), { level: 9 }).toString("base64");
  const assets = [
    ["module", read("goldpan.wasm")],
    ...Object.keys(WORKERS).map((name) => [name, read(`${name}-worker.js`)]),
  ];
  mkdirSync(join(browserLibrary, "packed"));
  for (const [name, content] of assets) {
    writeFileSync(join(browserLibrary, "packed", `${name}.js`), packedScript(name, content));
  }
}

/** With the command line. It returns the files that went into them. */
export async function buildLibrary() {
  await bundleFor("node", nodeLibrary);
  const inputs = await bundleFor("browser", browserLibrary);
  packAssets();
  run(npmProgram("tsc"), ["--project", "wasm"]);
  const cli = await build({
    ...COMMON,
    entryPoints: ["cli/main.ts"],
    outfile: "dist/cli.js",
    platform: "node",
    format: "esm",
    metafile: true,
  });
  return [...inputs, ...Object.keys(cli.metafile.inputs)];
}
