import { checkCount, checkNames, checkSeed, DEFAULT_SEED, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { checkTable, requireColumn, type Column, type Table } from "./table.js";

export interface SampleOptions extends CallOptions {
  size: number;
  seed?: number;
}

export async function sampleRows(
  session: Session,
  table: Table,
  options: SampleOptions,
): Promise<Table> {
  checkTable(table);
  checkNames(options, ["size", "seed"]);
  const { size, seed = DEFAULT_SEED } = options;
  checkCount(size, "size");
  checkSeed(seed);
  const { rowCount } = table;
  const { result: rows } = await session.callCore(
    "sample",
    { size: Math.min(size, rowCount), rowCount, seed },
    options,
  );
  const columns = table.columns.map((given) => {
    const column = requireColumn(table, given.name, given);
    return {
      ...column,
      values: column.values.slice(0, rows.length).map((_, place) => column.values[rows[place]]),
    } as Column;
  });
  return { ...table, rowCount: rows.length, columns };
}
