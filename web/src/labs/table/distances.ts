import { type AlgorithmId, type NumericColumn, parametersOf, type Table } from "goldpan";

import { numericColumns } from "./roles.js";

const FEWEST_ROWS = 3;

/** The numeric columns, if they are the distances between the table's own rows. */
export function distanceColumnsOf(table: Table): NumericColumn[] | undefined {
  const columns = numericColumns(table);
  if (columns.length !== table.rowCount || columns.length < FEWEST_ROWS) return undefined;
  const mirrors = ({ values }: NumericColumn, j: number): boolean =>
    !values[j] &&
    values.every((cell, i) =>
      cell >= 0 ? [cell, NaN].includes(columns[i].values[j]) : Number.isNaN(cell),
    );
  return columns.every(mirrors) ? columns : undefined;
}

export function takesDistances(id: AlgorithmId): boolean {
  return parametersOf(id, "cluster", {}).some(({ info }) => info.choices.includes("precomputed"));
}
