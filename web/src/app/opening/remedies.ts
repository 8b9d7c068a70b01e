import type { Note, Phrase, Problem, ReadTableOptions } from "goldpan";

import { fileTexts } from "../../texts/files.js";

export type Remedy = [label: Phrase, options: ReadTableOptions];

/** The answers that the user may give where a file is ambiguous. */
export function remediesFor(problem: Problem, given: ReadTableOptions): Remedy[] {
  switch (problem.code) {
    case "bad-cell":
      if (problem.details.row === 1) return [[fileTexts.firstRowIsNames, { header: true }]];
      return [
        [fileTexts.asMissing, { numeric: [...(given.numeric ?? []), problem.details.column] }],
        [fileTexts.asCategories, { nominal: [...(given.nominal ?? []), problem.details.column] }],
      ];
    case "ambiguous-number":
      return [
        [fileTexts.decimalPoint, { decimal: "." }],
        [fileTexts.decimalComma, { decimal: "," }],
      ];
    case "ambiguous-separator":
      return [
        [fileTexts.twoColumns, { separator: "," }],
        [fileTexts.decimalComma, { decimal: "," }],
      ];
    case "ambiguous-date":
      return [
        [fileTexts.dayFirst, { dateOrder: "day-first" }],
        [fileTexts.monthFirst, { dateOrder: "month-first" }],
      ];
    default:
      return [];
  }
}

/** The ways to overrule what the reader assumed. */
export function overrulingsFor(note: Note): Remedy[] {
  switch (note.code) {
    case "header-assumed":
      return [[fileTexts.firstRowIsData, { header: false }]];
    case "no-header":
      return [[fileTexts.firstRowIsNames, { header: true }]];
    case "sheet-read":
      return note.details.sheets
        .filter((sheet) => sheet !== note.details.sheet)
        .map((sheet) => [{ en: sheet, zh: sheet }, { sheet }]);
    default:
      return [];
  }
}
