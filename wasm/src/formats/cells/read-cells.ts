// The one path from cells to columns, for every format that does not declare its columns in full.
import type { Table } from "../../data/table.js";
import { fail } from "../../error.js";
import type { NoteEvent } from "../../events.js";
import type { ReportProgress } from "../../workers/protocol.js";
import type { ReadTableOptions } from "../csv/options.js";
import { ColumnReader, type Spelling } from "./columns.js";
import type { Frame } from "./frame.js";
import { checkSize } from "./rows.js";

export type ParsedTable = Omit<Table, "notes"> & { notes: NoteEvent[] };

export function readCells(
  frame: Frame,
  spelling: Spelling,
  options: ReadTableOptions,
  report: ReportProgress,
): ParsedTable {
  const rowCount = frame.body.length;
  if (rowCount === 0 || frame.names.length === 0) fail("empty-file", {});
  checkSize(rowCount, frame.names.length);
  for (const column of [...(options.nominal ?? []), ...(options.numeric ?? [])]) {
    if (!frame.names.includes(column)) fail("unknown-column", { column, known: frame.names });
  }

  const reader = new ColumnReader(frame, spelling, options);
  const columns = frame.names.map((_, index) => {
    // Finding the cells is about half of the work.
    report((1 + index / frame.names.length) / 2);
    return reader.read(index);
  });
  return { rowCount, columns, notes: [...(frame.notes ?? []), ...reader.notes()] };
}
