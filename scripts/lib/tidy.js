import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

import { nativeFolder } from "./cmake.js";
import { clangTool, cppFiles } from "./linters.js";
import { cacheDir, inRoot, root } from "./paths.js";
import { fail, run } from "./shell.js";
import { ensureToolchain } from "./toolchain.js";

const passedFolder = join(cacheDir, "tidy-passed");

/**
 * A file's text and that of the project's headers that it includes, however indirectly.
 * @param {string} file
 */
function sourcesOf(file) {
  const files = new Set([file]);
  return Array.from(files, (each) => {
    const text = readFileSync(inRoot(each), "utf8");
    for (const [, header] of text.matchAll(/#include "(.+)"/g)) files.add(header);
    return text;
  });
}

/** The bindings are compiled only by Emscripten, which clang-tidy cannot drive, so it gets the flags. */
function bindingFlags() {
  const env = { ...process.env, ...ensureToolchain().env };
  const cache = execFileSync("em-config", ["CACHE"], { env, encoding: "utf8" }).trim();
  const sysroot = join(cache, "sysroot");
  const target = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-msimd128"];
  return [
    // The core's headers are checked with the core.
    "--header-filter=/wasm/bindings/",
    "--",
    "-std=c++20",
    "-fwasm-exceptions",
    `-I${root}`,
    `-isystem${join(sysroot, "include", "compat")}`,
    `-isystem${join(sysroot, "include", "c++", "v1")}`,
    ...target,
  ];
}

/** The native build's precompiled headers are another compiler's, so clang-tidy gets its own. */
function coreFlags() {
  const cache = readFileSync(join(nativeFolder, "CMakeCache.txt"), "utf8");
  const eigen = /^EIGEN_INCLUDE_DIR:\w+=(.*)$/m.exec(cache)?.[1] ?? "";
  const flags = ["-std=c++20", `-I${root}`, `-isystem${eigen}`, `-idirafter${dirname(eigen)}`];
  const precompiled = join(nativeFolder, "for-tidy.pch");
  const header = [
    "-c",
    "-xc++-header",
    "-fpch-instantiate-templates",
    inRoot("core/base/standard.h"),
  ];
  run(clangTool("clang++"), [...flags, ...header, "-o", precompiled]);
  return ["--", ...flags, "-include-pch", precompiled];
}

/** It takes seconds a file, so a file is skipped if it has passed before exactly as it is now. */
export async function runClangTidy() {
  const program = clangTool("clang-tidy");
  const settings = [program, readFileSync(inRoot(".clang-tidy"), "utf8")];
  const waiting = cppFiles().filter((file) => file.endsWith(".cpp"));
  const [forBindings, forCore] = [bindingFlags(), coreFlags()];
  mkdirSync(passedFolder, { recursive: true });
  let failedCount = 0;

  /** @param {string} file */
  async function check(file) {
    const digest = createHash("sha256").update(JSON.stringify([settings, sourcesOf(file)]));
    const stamp = join(passedFolder, digest.digest("hex"));
    if (existsSync(stamp)) return;
    const flags = file.startsWith("wasm") ? forBindings : forCore;
    await promisify(execFile)(program, ["--quiet", file, ...flags], { cwd: root }).then(
      () => writeFileSync(stamp, ""),
      (/** @type {{ stdout: string, stderr: string }} */ { stdout, stderr }) => {
        console.error(stdout || stderr);
        failedCount++;
      },
    );
  }
  async function checkInTurn() {
    for (let file = waiting.pop(); file; file = waiting.pop()) await check(file);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, checkInTurn));
  if (failedCount > 0) fail(`clang-tidy found faults in ${failedCount} files.`);
}
