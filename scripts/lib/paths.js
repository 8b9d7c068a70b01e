import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Toolchains are large and the same for every checkout, so they live in a per-user cache. */
export const cacheDir =
  process.env.GOLDPAN_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "goldpan");

/** @param {string[]} parts */
export function inRoot(...parts) {
  return join(root, ...parts);
}

/** @param {string} name A program from the project's npm packages. */
export function npmProgram(name) {
  return inRoot("node_modules", ".bin", name);
}

export const siteFolder = inRoot("dist", "site");
