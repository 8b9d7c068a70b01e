// Writes docs/reference.md from the catalog. With --check, fails if that file is out of date.
import { readFileSync, writeFileSync } from "node:fs";

import { format } from "prettier";

import { limits } from "../wasm/generated/catalog.js";
import { algorithms, type AlgorithmInfo, type ParameterInfo } from "../wasm/src/catalog.js";
import { algorithmTexts, parameterText } from "../wasm/src/texts/algorithms.js";
import { describeAllowed, LIMIT_NOUNS } from "../wasm/src/texts/allowed.js";
import { inRoot } from "./lib/paths.js";
import { fail } from "./lib/shell.js";

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function sectionFor({ id, tasks, parameters, steps }: AlgorithmInfo): string {
  const { name, summary } = algorithmTexts[id];
  const rowOf = (parameter: ParameterInfo): string[] => [
    `\`${parameter.name}\`${parameter.task && tasks.length > 1 ? `, to ${parameter.task}` : ""}`,
    `\`${JSON.stringify(parameter.default)}\``,
    describeAllowed(parameter).en,
    parameterText(id, parameter.name).help.en,
  ];
  return [
    `## \`${id}\`: ${name.en}, ${name.zh}`,
    `${summary.en} Tasks: ${tasks.join(", ")}.`,
    table(["parameter", "default", "allowed", "meaning"], parameters.map(rowOf)),
    `Steps: ${steps.map((code) => `\`${code}\``).join(", ")}.`,
  ].join("\n\n");
}

const limitRows = (Object.keys(limits) as (keyof typeof limits)[]).map((name) => [
  limits[name].toLocaleString("en"),
  LIMIT_NOUNS[name].en,
]);
const sections = [
  "# Parameters and limits",
  "`npm run docs` writes this page from the algorithms' declarations.",
  ...algorithms.map(sectionFor),
  "## Limits",
  "Past one of these, a call fails at once with the code `too-large`.",
  table(["at most", "of"], limitRows),
];
const page = await format(sections.join("\n\n"), { parser: "markdown" });

const path = inRoot("docs", "reference.md");
if (!process.argv.includes("--check")) writeFileSync(path, page);
if (readFileSync(path, "utf8") !== page)
  fail("docs/reference.md is out of date: run npm run docs.");
