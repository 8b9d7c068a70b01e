const USUAL_MARKS = new Set(
  ["", "?", "？", "NA", "na", "N/A", "n/a", "N.A.", "n.a.", "#N/A", "<NA>"].concat([
    "NaN",
    "nan",
    "NAN",
    "NULL",
    "null",
    "Null",
    "\\N",
  ]),
);

/** Among words these may be real values: "-" is a class, and "none" a level. */
const GAP_AMONG_NUMBERS =
  /^([-–—.*/]+|na|n\/a|nd|none|nil|missing|unknown|#[a-z/0]+[!?]|无|空|缺失|缺|未知)$/i;

export function isUsualMissingMark(cell: string): boolean {
  return USUAL_MARKS.has(cell);
}

export function isGapAmongNumbers(cell: string): boolean {
  return GAP_AMONG_NUMBERS.test(cell);
}
