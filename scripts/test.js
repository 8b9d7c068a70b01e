import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

import { ensureBrowser, ensureOtherEngines } from "./lib/browser.js";
import { buildNative, nativeFolder } from "./lib/cmake.js";
import { inRoot } from "./lib/paths.js";
import { buildProduct } from "./lib/product.js";
import { run } from "./lib/shell.js";

/**
 * @param {string} folder
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} [env]
 */
function runTests(folder, flags, env) {
  const files = readdirSync(inRoot("tests", folder)).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => join("tests", folder, file));
  const settings = [
    "--test",
    "--test-reporter=spec",
    `--test-concurrency=${availableParallelism()}`,
  ];
  run(process.execPath, [...flags, ...settings, ...paths], { env });
}

await buildProduct();
buildNative();
run(join(nativeFolder, "core_tests"), ["--gtest_brief=1"]);
runTests("library", []);
runTests("page", ["--import=tsx"]);
ensureOtherEngines();
runTests("browser", [], { GOLDPAN_BROWSER: await ensureBrowser() });
