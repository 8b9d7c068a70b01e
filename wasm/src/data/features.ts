import type { Column, NominalColumn, NumericColumn, Table } from "./table.js";

const IDENTIFIER_NAME =
  /(^|[^a-z])([rt]?id|no|index|idx|row|rownames|(row|case|sample|serial|record)[ _]?(number|num))\W*$|^#$|^unnamed|[编序学行]号|^编码$/i;
/** As in "PassengerId". */
const CAMEL_CASE_IDENTIFIER = /[a-z]I[dD]$/;
/** What the reader calls a column that the file left unnamed. */
const GIVEN_NAME = /^column \d+$/;

const FEWEST_ROWS_FOR_LABELS = 6;
const FEWEST_ROWS_FOR_ANY_COUNTER = 20;

function countsRows({ values }: NumericColumn): boolean {
  return (values[0] === 0 || values[0] === 1) && values.every((v, row) => v === values[0] + row);
}

/** Distinct numbers alone make no identifier: incomes are distinct too. */
function isRowNumber(column: NumericColumn, table: Table): boolean {
  const { name, values } = column;
  if (IDENTIFIER_NAME.test(name) || CAMEL_CASE_IDENTIFIER.test(name)) {
    return values.every(Number.isInteger) && new Set(values).size === values.length;
  }
  // In a small or narrow table, a first column of 1, 2, 3 may well be the x of an exercise.
  const isLarge = table.rowCount >= FEWEST_ROWS_FOR_ANY_COUNTER && table.columns.length >= 4;
  return column === table.columns[0] && (isLarge || GIVEN_NAME.test(name)) && countsRows(column);
}

function isRowLabel({ values }: NominalColumn): boolean {
  const present = values.filter((level) => level >= 0);
  return present.length >= FEWEST_ROWS_FOR_LABELS && new Set(present).size > 0.9 * present.length;
}

function describesOneRow(column: Column, table: Table): boolean {
  if (column.kind === "numeric") return isRowNumber(column, table);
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
  target?: string,
): { features: string[]; leftOut: string[] } {
  const features: string[] = [];
  const leftOut: string[] = [];
  for (const column of table.columns) {
    if (column.name === target) continue;
    (describesOneRow(column, table) ? leftOut : features).push(column.name);
  }
  return features.length > 0 ? { features, leftOut } : { features: leftOut, leftOut: [] };
}
