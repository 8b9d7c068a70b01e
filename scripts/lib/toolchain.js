import { delimiter, join } from "node:path";

import { ensureEnvironment, findConda, GET_MICROMAMBA } from "./conda.js";
import { fail, findProgram } from "./shell.js";

const COMPILERS = ["emscripten=4.0.9", "eigen=5.0.1", "gtest=1.18", "cmake=4.4", "ninja=1.13"];
// That Emscripten comes with Binaryen 117, which is too old for its own optimised link.
const OPTIMISER = ["binaryen=121"];

/**
 * @typedef {object} Toolchain
 * @property {NodeJS.ProcessEnv} env For CMake and the compilers.
 * @property {string[]} wasmFlags For CMake, when it configures each build.
 * @property {string[]} nativeFlags
 */

/** @returns {Toolchain} */
function pinnedToolchain() {
  const prefix = ensureEnvironment("compilers", COMPILERS);
  const bin = join(prefix, "bin");
  const common = ["-GNinja", `-DEIGEN_INCLUDE_DIR=${join(prefix, "include", "eigen3")}`];
  return {
    env: {
      PATH: [bin, process.env.PATH].join(delimiter),
      EM_BINARYEN_ROOT: ensureEnvironment("optimiser", OPTIMISER),
    },
    wasmFlags: common,
    nativeFlags: [
      ...common,
      `-DCMAKE_CXX_COMPILER=${join(bin, "clang++")}`,
      `-DCMAKE_PREFIX_PATH=${prefix}`,
    ],
  };
}

/** @returns {Toolchain} */
function installedToolchain() {
  if (!findProgram("emcmake")) {
    fail(`Goldpan needs a C++ toolchain: ${GET_MICROMAMBA}, or activate an Emscripten SDK.`);
  }
  if (!findProgram("cmake")) fail("Goldpan needs CMake: get it from https://cmake.org/download.");
  return { env: {}, wasmFlags: [], nativeFlags: [] };
}

/** The pinned toolchain if it can be installed; otherwise, or on request, the user's own. */
export function ensureToolchain() {
  const usesInstalled = process.env.GOLDPAN_TOOLCHAIN === "installed" || !findConda();
  return usesInstalled ? installedToolchain() : pinnedToolchain();
}
