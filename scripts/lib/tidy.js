import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { nativeFolder } from "./cmake.js";
import { clangTool, cppFiles } from "./linters.js";
import { cacheDir, inRoot, root } from "./paths.js";
import { fail } from "./shell.js";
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
    "--",
    "-std=c++20",
    "-fwasm-exceptions",
    `-I${root}`,
    `-isystem${join(sysroot, "include", "compat")}`,
    `-isystem${join(sysroot, "include", "c++", "v1")}`,
    ...target,
  ];
}

/** It takes seconds a file, so a file is skipped if it has passed before exactly as it is now. */
export async function runClangTidy() {
  const program = clangTool("clang-tidy");
  const settings = [program, readFileSync(inRoot(".clang-tidy"), "utf8")];
  const waiting = cppFiles().filter((file) => file.endsWith(".cpp"));
  const forBindings = bindingFlags();
  mkdirSync(passedFolder, { recursive: true });
  let failedCount = 0;

  /** @param {string} file */
  async function check(file) {
    const digest = createHash("sha256").update(JSON.stringify([settings, sourcesOf(file)]));
    const stamp = join(passedFolder, digest.digest("hex"));
    if (existsSync(stamp)) return;
    const flags = file.startsWith("wasm") ? forBindings : ["-p", nativeFolder];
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
