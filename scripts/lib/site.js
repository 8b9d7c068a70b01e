import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { BROWSER_TARGETS, browserLibrary } from "./library.js";
import { inRoot, root, siteFolder } from "./paths.js";

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { bundle: true, minify: true, target: BROWSER_TARGETS };
      const { outputFiles } = await build({ ...options, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** A classic script, as modules do not load from file://. */
async function bundlePage() {
  await build({
    absWorkingDir: root,
    entryPoints: ["web/src/main.ts"],
    outfile: join(siteFolder, "goldpan.js"),
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: BROWSER_TARGETS,
    plugins: [stylesAsText],
    // The library finds its files beside this script. Inlined, it has them all already.
    define: { "import.meta.url": "goldpanScriptUrl" },
    banner: { js: "{const goldpanScriptUrl=document.currentScript.src;" },
    footer: { js: "}" },
  });
}

/** @param {string} file */
function inlined(file) {
  // In a script element, these would end it or change how the rest is parsed.
  const code = readFileSync(join(siteFolder, file), "utf8").replace(/<(?=\/script|!--)/gi, "\\x3c");
  return `<script>${code}</script>`;
}

function writeSingleFile() {
  const packed = readdirSync(join(siteFolder, "packed")).map((file) => join("packed", file));
  const scripts = [...packed, "goldpan.js"].map(inlined).join("\n");
  const page = readFileSync(join(siteFolder, "index.html"), "utf8");
  writeFileSync(
    inRoot("dist", "goldpan.html"),
    page.replace('<script src="goldpan.js"></script>', () => scripts),
  );
}

function printSizes() {
  /** @param {string[]} files */
  const kilobytes = (files) =>
    Math.ceil(
      files.reduce((sum, file) => sum + gzipSync(readFileSync(join(siteFolder, file))).length, 0) /
        1000,
    );
  /** @type {[string, string[]][]} */
  const groups = [
    ["before the first picture", ["index.html", "goldpan.js", "compute-worker.js", "goldpan.wasm"]],
    ["  of which the module", ["goldpan.wasm"]],
    ["on opening a file", ["reader-worker.js"]],
    ["on opening a workbook", ["workbook-worker.js"]],
    ["on drawing a network", ["layout-worker.js"]],
    ["the single file", ["../goldpan.html"]],
  ];
  console.log("Sizes with gzip:");
  for (const [label, files] of groups) {
    console.log(`  ${label.padEnd(26)}${String(kilobytes(files)).padStart(5)} kB`);
  }
}

export async function buildSite() {
  const filter = (/** @type {string} */ path) => path !== join(browserLibrary, "index.js");
  cpSync(browserLibrary, siteFolder, { recursive: true, filter });
  cpSync(inRoot("web", "index.html"), join(siteFolder, "index.html"));
  await bundlePage();
  writeSingleFile();
  printSizes();
}
