import { buildNative } from "./lib/cmake.js";
import { checkCoreLayers } from "./lib/layers.js";
import { clangTool, cppFiles } from "./lib/linters.js";
import { npmProgram } from "./lib/paths.js";
import { buildProduct } from "./lib/product.js";
import { run } from "./lib/shell.js";
import { runClangTidy } from "./lib/tidy.js";

// The types come from the built module, and clang-tidy's flags from the native build.
await buildProduct();
buildNative();
run(clangTool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
checkCoreLayers(cppFiles());
run(npmProgram("prettier"), ["--check", "."]);
run(npmProgram("tsc"), []);
run(npmProgram("tsx"), ["scripts/docs.ts", "--check"]);
run(npmProgram("eslint"), ["--max-warnings=0"]);
await runClangTidy();
console.log("clang-format, Prettier, tsc, ESLint and clang-tidy found nothing.");
