import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { singlePage } from "../../web/src/site/single-page.js";
import { browserLibrary, packedScript } from "./library.js";
import { licencesFor } from "./licences.js";
import { bundleParts, partScript, SCRIPT_OPTIONS } from "./parts.js";
import { inRoot, root, siteFolder } from "./paths.js";

/** @param {string} folder Within the site. */
function filesIn(folder) {
  const entries = readdirSync(join(siteFolder, folder), { withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ name }) => (folder ? `${folder}/${name}` : name));
}

/** @type {(file: string, text: string) => void} */
const write = (file, text) => writeFileSync(join(siteFolder, file), text);

/**
 * @param {string} entry
 * @param {string} version
 * @param {string[]} files
 */
async function scriptOf(entry, version, files) {
  const define = { GOLDPAN_VERSION: JSON.stringify(version), GOLDPAN_FILES: JSON.stringify(files) };
  const options = { ...SCRIPT_OPTIONS, absWorkingDir: root, bundle: true, define };
  const { outputFiles } = await build({ ...options, entryPoints: [entry], write: false });
  return outputFiles[0].text;
}

/** @param {string[]} libraryInputs */
async function writePage(libraryInputs) {
  const assets = filesIn("");
  const { main, later, inputs } = await bundleParts();
  mkdirSync(join(siteFolder, "parts"));
  for (const [file, script] of later) write(file, script);
  const licences = licencesFor([...libraryInputs, ...inputs]);
  write("licences.txt", licences);
  write("packed/licences.js", packedScript("licences", licences));

  const page = readFileSync(inRoot("web", "index.html"), "utf8");
  const digest = createHash("sha256").update(page + main);
  for (const file of assets) digest.update(readFileSync(join(siteFolder, file)));
  const version = digest.digest("hex").slice(0, 10);
  const parts = filesIn("parts");
  const boot = await scriptOf("web/src/site/boot.ts", version, [...filesIn("packed"), ...parts]);
  write("goldpan.js", `${main}${partScript("boot", boot)}goldpanParts.boot();\n`);
  write(
    "offline.js",
    await scriptOf("web/src/site/service-worker.ts", version, ["goldpan.js", ...assets, ...parts]),
  );
  // The module then comes beside the script, and not after it.
  const preload = `<link rel="preload" href="goldpan.wasm?v=${version}" as="fetch" crossorigin />`;
  write(
    "index.html",
    page
      .replace('"goldpan.js"', `"goldpan.js?v=${version}"`)
      .replace("</head>", `  ${preload}\n  </head>`),
  );
}

function writeSingleFile() {
  const script = [...filesIn("packed"), ...filesIn("parts"), "goldpan.js"]
    .map((file) => readFileSync(join(siteFolder, file), "utf8"))
    .join("\n");
  const page = readFileSync(inRoot("web", "index.html"), "utf8");
  writeFileSync(inRoot("dist", "goldpan.html"), singlePage(page, script));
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
    ["the other labs, tabs and dialogs", filesIn("parts")],
    ["on opening a file", ["reader-worker.js"]],
    ["on opening a workbook", ["workbook-worker.js"]],
    ["on drawing a network", ["layout-worker.js"]],
    ["the single file", ["../goldpan.html"]],
  ];
  console.log("Sizes with gzip:");
  for (const [label, files] of groups) {
    console.log(`  ${label.padEnd(36)}${String(kilobytes(files)).padStart(5)} kB`);
  }
}

/** @param {string[]} libraryInputs The files that went into the library. */
export async function buildSite(libraryInputs) {
  const filter = (/** @type {string} */ path) => path !== join(browserLibrary, "index.js");
  cpSync(browserLibrary, siteFolder, { recursive: true, filter });
  await writePage(libraryInputs);
  writeSingleFile();
  printSizes();
}
