// The folders of the core and of the page, lowest first. Each may use only those before its own line.
import { readFileSync } from "node:fs";

import { inRoot } from "./paths.js";
import { fail } from "./shell.js";

const CORE_LAYERS = [
  ["base"],
  ["data"],
  ["model"],
  ["neighbors"],
  ["baseline", "bayes", "cluster", "evaluate", "linear", "neural", "regions", "trees"],
  ["ensemble", "network", "rules", "svm"],
  ["catalog"],
];

const PAGE_LAYERS = [
  "texts",
  "datasets",
  "state",
  "base",
  "plot",
  "components",
  "steps",
  "labs/table",
  "labs/bayes",
  "labs/{predict,scores}",
  "labs/cluster",
  "labs/compare",
  "labs/completion",
  "app",
  "export",
  "site",
  "share",
  "course",
  "embed",
];

/** ESLint's settings for the page. Types, and parts that load on demand, may come from any layer. */
export const pageLayerRules = PAGE_LAYERS.slice(0, -1).map((layer, place) => {
  const above = PAGE_LAYERS.slice(place + 1).flatMap((each) => each.match(/\w+(?=[,}]|$)/g));
  const pattern = {
    regex: `^(\\.\\./)+(labs/)?(${above.join("|")})/`,
    message: `${layer} lies below it, in scripts/lib/layers.js.`,
    allowTypeImports: true,
  };
  return {
    files: [`web/src/${layer}/**/*.{ts,tsx}`],
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
});

/** @param {string} folder */
function coreLayerOf(folder) {
  const layer = CORE_LAYERS.findIndex((folders) => folders.includes(folder));
  if (layer < 0) fail(`core/${folder} needs a place in scripts/lib/layers.js.`);
  return layer;
}

/** @param {string[]} files */
export function checkCoreLayers(files) {
  for (const file of files.filter((each) => each.startsWith("core/"))) {
    const own = file.split("/")[1];
    for (const [, used] of readFileSync(inRoot(file), "utf8").matchAll(/#include "core\/(\w+)/g)) {
      if (used !== own && coreLayerOf(used) >= coreLayerOf(own))
        fail(`${file} may not use core/${used}. See scripts/lib/layers.js.`);
    }
  }
}
