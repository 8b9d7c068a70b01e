import type { Phrase } from "goldpan";

import type { Working } from "../../app/workings.js";
import { type Block, type Grid, type GridCell, textOf } from "../../steps/explanation.js";
import { exportTexts } from "../texts.js";

/** What is left of a block on paper. */
export type Passage = { text: string } | { working: string[] } | { grid: Grid };

export interface Solution {
  title: string;
  sections: { heading: string; passages: Passage[]; startsPage?: boolean }[];
}

const MOST_STEPS = 300;

/** Columns of bars or colours alone say nothing in print. */
function withWordsOnly(grid: Grid): Grid {
  const isKept = grid.head.map((cell, column) =>
    [cell, ...grid.lines.map(({ cells }) => cells[column] ?? "")].some(textOf),
  );
  const kept = (cells: GridCell[]): GridCell[] => cells.filter((_, column) => isKept[column]);
  return {
    ...grid,
    head: kept(grid.head),
    lines: grid.lines.map((line) => ({ ...line, cells: kept(line.cells) })),
  };
}

/** A line's working need not follow its table where the step has shown it already. */
function withoutRepeats(block: Block, all: readonly Block[]): Block {
  if (!("grid" in block)) return block;
  const shown = all.flatMap((each) => ("working" in each ? each.working.join() : []));
  const lines = block.grid.lines.map((line) =>
    shown.includes(line.working?.join() ?? "") ? { ...line, working: undefined } : line,
  );
  return { grid: { ...block.grid, lines } };
}

/** The arithmetic that the page folds under a table's lines follows the table. */
export function passagesOf(block: Block, t: (phrase: Phrase) => string): Passage[] {
  if ("text" in block) return [{ text: t(block.text) }];
  if ("charts" in block) return [];
  if ("working" in block) return [block];
  const folded = block.grid.lines.flatMap(({ cells, working }) =>
    working ? [{ text: textOf(cells[0]) }, { working }] : [],
  );
  return [{ grid: withWordsOnly(block.grid) }, ...folded];
}

export function solutionOf(
  { title, givens, steps: { length: stepCount }, explainAt, query = [] }: Working,
  t: (phrase: Phrase) => string,
): Solution {
  const section = (heading: Phrase, blocks: Block[]): Solution["sections"][number] => ({
    heading: t(heading),
    passages: blocks.flatMap((block) => passagesOf(withoutRepeats(block, blocks), t)),
  });
  const count = Math.min(MOST_STEPS, stepCount);
  const steps = Array.from({ length: count }, (_, position) => {
    const step = explainAt(position);
    const cut =
      position === count - 1 && count < stepCount
        ? [{ text: exportTexts.firstSteps(count, stepCount) }]
        : [];
    return section(exportTexts.step(position + 1, t(step.title)), [...step.blocks, ...cut]);
  });
  const answers = query.map((step) => section(exportTexts.query(t(step.title)), step.blocks));
  return { title, sections: [section(exportTexts.settings, givens), ...steps, ...answers] };
}
