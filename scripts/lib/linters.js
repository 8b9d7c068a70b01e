import { readdirSync } from "node:fs";
import { join } from "node:path";

import { ensureEnvironment } from "./conda.js";
import { inRoot } from "./paths.js";

/**
 * With the compiler, whose own headers clang-tidy looks for beside itself. From version 22 it
 * passes over system headers, which makes it several times as fast.
 */
const LINTERS = ["clang-tools=22.1.0", "clangxx=22.1.0"];

/** @param {"clang-format" | "clang-tidy" | "clang++"} name */
export function clangTool(name) {
  return join(ensureEnvironment("linters", LINTERS), "bin", name);
}

export function cppFiles() {
  return ["core", "wasm/bindings", "tests/core"].flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(cpp|h)$/.test(file))
      .map((file) => join(folder, file)),
  );
}
