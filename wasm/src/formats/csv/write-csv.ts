import Papa from "papaparse";

import type { Column, Table } from "../../data/table.js";
import { disarmed } from "./formulas.js";

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

function cellWriter(column: Column): (value: number) => string {
  if (column.kind === "nominal") {
    const levels = column.levels.map(disarmed);
    return (level) => levels[level] ?? "";
  }
  const [, before, after] = /^(\p{Sc}?)(.*)$/su.exec(column.unit ?? "") ?? [];
  const write = (value: number): string => {
    if (column.mark === "date")
      return new Date(value)
        .toISOString()
        .replace(/(T00:00:00)?\.000Z$|Z$/, "")
        .replace("T", " ");
    return column.unit ? disarmed(`${before}${value}${after}`) : String(value);
  };
  return (value) => (Number.isNaN(value) ? "" : write(value));
}

export function writeCsv({ rowCount, columns }: Omit<Table, "notes">): string {
  const writers = columns.map(cellWriter);
  const lines = [Papa.unparse([columns.map(({ name }) => disarmed(name))])];
  for (let row = 0; row < rowCount; row++) {
    const cells = columns.map(({ values }, index) => writers[index](values[row]));
    // A row of empty cells would be passed over when it is read.
    lines.push(Papa.unparse([cells.some(Boolean) ? cells : cells.fill("NA")]));
  }
  return `${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`;
}
