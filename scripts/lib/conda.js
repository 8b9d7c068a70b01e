import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { cacheDir } from "./paths.js";
import { fail, findProgram, run } from "./shell.js";

export const GET_MICROMAMBA =
  "install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html)";

export function findConda() {
  // Their shell hooks define functions, and put the programs themselves in these variables.
  return (
    findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE
  );
}

/**
 * Installs conda-forge packages once, and returns their prefix. A change of pins makes a new one.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string}
 */
export function ensureEnvironment(name, packages) {
  const digest = createHash("sha256").update(packages.join(" ")).digest("hex").slice(0, 8);
  const prefix = join(cacheDir, `${name}-${digest}`);
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) return prefix;

  const conda = findConda() ?? fail(`To get ${packages.join(", ")}, ${GET_MICROMAMBA}.`);
  console.log(`Installing ${packages.join(", ")} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(conda, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages]);
  writeFileSync(stamp, "");
  return prefix;
}
