// The page's script, as the classic scripts that web/src/site/boot.ts loads.
import { basename } from "node:path";

import { build, transform } from "esbuild";

import { BROWSER_TARGETS } from "./library.js";
import { root } from "./paths.js";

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

export const SCRIPT_OPTIONS = /** @type {const} */ ({
  minify: true,
  charset: "utf8",
  target: BROWSER_TARGETS,
});

/**
 * @param {string} name
 * @param {string} body
 */
export function partScript(name, body) {
  // The brackets tell engines to compile it at once, which they do while the script downloads.
  return `(globalThis.goldpanParts??={})[${JSON.stringify(name)}]=(function(module,require,goldpanSite){${body}});\n`;
}

/**
 * The main script's parts, and a script for each part that it imports later.
 * @returns {Promise<{ main: string, later: [file: string, script: string][], inputs: string[] }>}
 */
export async function bundleParts() {
  const { outputFiles, metafile } = await build({
    ...SCRIPT_OPTIONS,
    ...{ absWorkingDir: root, entryPoints: ["web/src/main.ts"], outdir: "parts" },
    ...{ bundle: true, splitting: true, write: false, metafile: true },
    format: "esm",
    loader: { ".md": "text", ".html": "text" },
    plugins: [stylesAsText],
    // The library finds its files beside the script.
    define: { "import.meta.url": "goldpanSite.scriptUrl" },
  });
  /** @type {Map<string, string>} */
  const scripts = new Map();
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, { ...SCRIPT_OPTIONS, format: "cjs" });
    const body = code.replace(/\bimport(?=\("\.\/)/g, "goldpanSite.import");
    scripts.set(`parts/${basename(path)}`, partScript(`./${basename(path)}`, body));
  }
  /** @type {(file: string) => string[]} */
  const withImports = (file) => [
    file,
    ...metafile.outputs[file].imports.flatMap(({ kind, path }) =>
      kind === "import-statement" ? withImports(path) : [],
    ),
  ];
  const first = new Set(withImports("parts/main.js"));
  /** @param {Iterable<string>} files */
  const joined = (files) => [...new Set(files)].map((file) => scripts.get(file)).join("");
  const entries = Object.keys(metafile.outputs).filter(
    (file) => metafile.outputs[file].entryPoint && !first.has(file),
  );
  return {
    main: joined(first),
    later: entries.map((file) => [
      file,
      joined(withImports(file).filter((each) => !first.has(each))),
    ]),
    inputs: Object.keys(metafile.inputs),
  };
}
