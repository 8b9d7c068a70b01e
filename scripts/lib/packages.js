import { copyFileSync, existsSync, readFileSync } from "node:fs";

import { inRoot } from "./paths.js";
import { fail, run } from "./shell.js";

const OLDEST_NODE = 20;

/** Installs the npm packages, unless those of this lock file are there already. */
export function ensurePackages(folder = ".") {
  if (Number.parseInt(process.versions.node) < OLDEST_NODE) {
    fail(`Goldpan needs Node ${OLDEST_NODE} or newer: get it from https://nodejs.org.`);
  }
  const lock = inRoot(folder, "package-lock.json");
  const installed = inRoot(folder, "node_modules", ".installed-lock.json");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return;
  run("npm", [
    "ci",
    "--ignore-scripts",
    "--include=dev",
    "--loglevel=error",
    "--prefix",
    inRoot(folder),
  ]);
  copyFileSync(lock, installed);
}
