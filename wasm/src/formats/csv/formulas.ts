// A spreadsheet runs a cell that starts as a formula does, unless an apostrophe comes first.

const FORMULA = /^'*[\s]*[=+\-@＝＋－＠]|^'*[\t\r]/;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?%?$/i;

export function disarmed(cell: string): string {
  return FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
}

/** What `disarmed` was given. Text in single quotes is no such cell. */
export function restored(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) && !cell.endsWith("'") ? cell.slice(1) : cell;
}
