import { range } from "d3-array";
import type { Table } from "goldpan";

import type { State } from "../../state/state.js";
import type { Block } from "../../steps/explanation.js";
import { formatCell } from "../../texts/format.js";

// A problem's names are letters and signs, which are the same in every language.

export function tableBlock({ rowCount, columns }: Table): Block {
  const lines = columns.map((column) => ({
    cells: [column.name, ...range(rowCount).map((row) => formatCell(column, row, String))],
  }));
  return { grid: { head: ["#", ...range(1, rowCount + 1).map(String)], lines } };
}

/** Every feature is used, in its own units. */
export function labOn(table: Table, target: string): Partial<State> {
  return { data: { kind: "own", name: "?", table }, target, features: "all", scale: "none" };
}
