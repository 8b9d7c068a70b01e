import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

import { inRoot } from "./paths.js";
import { run } from "./shell.js";
import { ensureToolchain } from "./toolchain.js";

/**
 * Configures a build folder unless the same command did so already, and builds it.
 * @param {string} folder
 * @param {[string, ...string[]]} configure
 * @param {NodeJS.ProcessEnv} env
 */
function build(folder, configure, env) {
  const stamp = join(folder, "configured-by.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== configure.join(" ")) {
    rmSync(folder, { recursive: true, force: true });
    const [program, ...args] = configure;
    run(program, [...args, "-S", ".", "-B", folder], { env, quiet: true });
    writeFileSync(stamp, configure.join(" "));
  }
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())], { env });
}

export const wasmFolder = inRoot("build", "wasm");
export const nativeFolder = inRoot("build", "native");

export function buildWasm() {
  const { env, wasmFlags } = ensureToolchain();
  build(wasmFolder, ["emcmake", "cmake", "-DCMAKE_BUILD_TYPE=Release", ...wasmFlags], env);
}

export function buildNative() {
  const { env, nativeFlags } = ensureToolchain();
  build(nativeFolder, ["cmake", ...nativeFlags], env);
}
