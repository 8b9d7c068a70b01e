import { readdirSync, readFileSync } from "node:fs";

import { inRoot } from "./paths.js";

/**
 * Goldpan's licence and notices, and then the licence of each npm package that was bundled.
 * @param {string[]} inputs The files that went into the bundles.
 */
export function licencesFor(inputs) {
  /** @param {string[]} parts */
  const read = (...parts) => readFileSync(inRoot(...parts), "utf8").trim();
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const packages = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(folder, "package.json"));
    const files = readdirSync(inRoot(folder)).filter((file) =>
      /^(licen[cs]e|copying|notice)/i.test(file),
    );
    return [`${name} ${version} (${license})`, ...files.map((file) => read(folder, file))].join(
      "\n\n",
    );
  });
  return `${[read("LICENSE"), read("NOTICES.md"), ...packages].join(`\n\n${"-".repeat(72)}\n\n`)}\n`;
}
