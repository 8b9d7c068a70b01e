import { type Grid, type GridCell, textOf } from "../../steps/explanation.js";
import { latexOf } from "./latex.js";
import type { Passage, Solution } from "./solution.js";

/** Bare addresses are broken too, as many readers would make links of them. */
function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|$&#~@]|:(?=\/\/)|(?<=www)\.|^[+=-]|(?<=^\d+)[.)](?= |$)/gi, "\\$&");
}

function tableOf({ head, lines, textColumns = 1 }: Grid): string {
  const rowOf = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const cellOf = (cell: GridCell, isMarked = typeof cell !== "string" && cell.isMarked): string =>
    isMarked && escaped(textOf(cell)) ? `**${escaped(textOf(cell))}**` : escaped(textOf(cell));
  return [
    rowOf(head.map((cell) => cellOf(cell))),
    rowOf(head.map((_, column) => (column < textColumns ? "---" : "--:"))),
    ...lines.map(({ cells, isMarked }) =>
      rowOf(cells.map((cell) => cellOf(cell, isMarked || undefined))),
    ),
  ].join("\n");
}

function paragraphsOf(passage: Passage): string[] {
  if ("text" in passage) return [escaped(passage.text)];
  if ("grid" in passage) return [tableOf(passage.grid)];
  return passage.working.filter((line) => line.trim()).map((line) => `$$${latexOf(line).trim()}$$`);
}

export function markdownOf({ title, sections }: Solution): string {
  const body = sections.flatMap(({ heading, passages }) => [
    `## ${escaped(heading)}`,
    ...passages.flatMap(paragraphsOf),
  ]);
  return `${[`# ${escaped(title)}`, ...body].join("\n\n")}\n`;
}
