import { existsSync, readdirSync } from "node:fs";

import { npmProgram } from "./paths.js";
import { findProgram, run } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/**
 * Only as root on Debian, as in a container. It returns whether it did.
 * @param {string[]} packages
 */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
  console.log(`Installing ${packages.join(", ")}`);
  run("apt-get", ["update"], options);
  run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], options);
  return true;
}

/**
 * The path of a Chromium, installed if there is none: Debian's where we may, else Playwright's.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const found = process.env.GOLDPAN_BROWSER ?? findProgram(...NAMES);
  if (found) return found;
  if (installFromDebian(["chromium", "fonts-noto-cjk"])) return "/usr/bin/chromium";
  run(npmProgram("playwright-core"), ["install", "--no-shell", "chromium"]);
  return (await import("playwright-core")).chromium.executablePath();
}

/** @returns {{ firefox: string | undefined, webkit: string | undefined }} */
export function otherEngines() {
  const webkit = (findProgram("xvfb-run") ? readdirSync("/usr/lib") : [])
    .flatMap((folder) =>
      ["4.1", "4.0"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
  return { firefox: findProgram("firefox-esr", "firefox"), webkit };
}

/** Their tests are skipped where this cannot install them. */
export function ensureOtherEngines() {
  if (!Object.values(otherEngines()).every(Boolean))
    installFromDebian(["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]);
}
