import { clangTool, cppFiles } from "./lib/linters.js";
import { ensurePackages } from "./lib/packages.js";
import { npmProgram } from "./lib/paths.js";
import { run } from "./lib/shell.js";

ensurePackages();
run(clangTool("clang-format"), ["-i", ...cppFiles()]);
run(npmProgram("prettier"), ["--write", "--log-level=warn", "."]);
