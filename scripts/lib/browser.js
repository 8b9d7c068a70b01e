import { existsSync } from "node:fs";

import { npmProgram } from "./paths.js";
import { findProgram, run } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/**
 * The path of a Chromium, installed if there is none: Debian's where we may, else Playwright's.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const found = process.env.GOLDPAN_BROWSER ?? findProgram(...NAMES);
  if (found) return found;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
    console.log("Installing Chromium");
    run("apt-get", ["update"], options);
    run("apt-get", ["install", "--yes", "chromium", "fonts-noto-cjk"], options);
    return "/usr/bin/chromium";
  }
  run(npmProgram("playwright-core"), ["install", "--no-shell", "chromium"]);
  return (await import("playwright-core")).chromium.executablePath();
}
