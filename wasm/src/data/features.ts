import type { Column, NominalColumn, NumericColumn, Table } from "./table.js";

const IDENTIFIER_NAME =
  /(^|[^a-z])((r|t|user|item)?id|no|nr|index|idx|row|rownames|name|point|sample|example|instance|(row|case|sample|serial|record)[ _]?(number|num))\W*$|^#$|^unnamed|[编序学行工]号|^(编码|样本|名称|姓名|点)$/i;
/** As in "PassengerId". */
const CAMEL_CASE_IDENTIFIER = /[a-z]I[dD]$/;
/** What the reader calls a column that the file left unnamed. */
const GIVEN_NAME = /^column \d+$/;

/** With fewer rows than these, values could be distinct, or count up, by chance. */
const FEWEST_ROWS = { named: 3, labels: 5, counter: 10 };

function isNamedAsIdentifier({ name }: Column): boolean {
  return IDENTIFIER_NAME.test(name) || CAMEL_CASE_IDENTIFIER.test(name);
}

/** 1, 2, 3 and so on, allowing for a few rows that were deleted. */
function countsRows(numbers: Float64Array): boolean {
  const isRising = numbers.every((number, row) => row === 0 || number > numbers[row - 1]);
  return isRising && numbers[0] >= 0 && numbers[numbers.length - 1] <= 1.25 * numbers.length;
}

/** Distinct numbers alone make no identifier: incomes are distinct too. */
function isRowNumber(column: NumericColumn, { columns }: Table): boolean {
  const isNamed = isNamedAsIdentifier(column);
  if (!isNamed && column !== columns[0]) return false;
  if (column.values.some((value) => !Number.isInteger(value) && !Number.isNaN(value))) return false;
  const numbers = column.values.filter((value) => !Number.isNaN(value));
  if (numbers.length < FEWEST_ROWS.named) return false;
  if (isNamed) return new Set(numbers).size === numbers.length;
  // An index that pandas or R wrote is the one column with no name.
  const isIndex =
    GIVEN_NAME.test(column.name) && !columns.every(({ name }) => GIVEN_NAME.test(name));
  // In a small or narrow table, a first column of 1, 2, 3 may well be the x of an exercise.
  const isLarge = numbers.length >= FEWEST_ROWS.counter && columns.length >= 4;
  return (isIndex || isLarge) && countsRows(numbers);
}

function isRowLabel(column: NominalColumn): boolean {
  const present = column.values.filter((level) => level >= 0);
  const fewest = isNamedAsIdentifier(column) ? FEWEST_ROWS.named : FEWEST_ROWS.labels;
  return present.length >= fewest && new Set(present).size > 0.9 * present.length;
}

function describesOneRow(column: Column, table: Table): boolean {
  if (column.kind === "numeric") return isRowNumber(column, table);
  if (column.edges) return false;
  return (
    column.mark === "text" || (column.levels.length > table.rowCount / 10 && isRowLabel(column))
  );
}

/**
 * The columns to learn from when the user names none: all but the target, identifiers and free
 * text, which a model could only memorise. If that would leave none, none is left out.
 */
export function defaultFeatures(
  table: Table,
  target: string | readonly string[] = [],
): { features: string[]; leftOut: string[] } {
  const targets = new Set([target].flat());
  const features: string[] = [];
  const leftOut: string[] = [];
  for (const column of table.columns) {
    if (targets.has(column.name)) continue;
    (describesOneRow(column, table) ? leftOut : features).push(column.name);
  }
  return features.length > 0 ? { features, leftOut } : { features: leftOut, leftOut: [] };
}
