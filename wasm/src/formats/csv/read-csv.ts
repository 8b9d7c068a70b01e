import type { Table } from "../../data/table.js";
import { checkLimit, fail } from "../../error.js";
import type { NoteEvent } from "../../events.js";
import type { ReportProgress } from "../../workers/protocol.js";
import { ColumnReader } from "./columns.js";
import { findFrame } from "./frame.js";
import type { ReadTableOptions } from "./options.js";
import { splitRows } from "./split.js";

export type ParsedTable = Omit<Table, "notes"> & { notes: NoteEvent[] };

export function readCsv(
  text: string,
  options: ReadTableOptions,
  report: ReportProgress,
): ParsedTable {
  const { rows, separator } = splitRows(text, options);
  const notes: NoteEvent[] = [];
  const frame = findFrame(rows, options.header, notes);
  const rowCount = frame.body.length;
  if (rowCount === 0) fail("empty-file", {});
  checkLimit("rows", rowCount);
  checkLimit("cells", rowCount * frame.names.length);
  for (const column of [...(options.nominal ?? []), ...(options.numeric ?? [])]) {
    if (!frame.names.includes(column)) fail("unknown-column", { column, known: frame.names });
  }

  const reader = new ColumnReader(frame, separator, options);
  const columns = frame.names.map((_, index) => {
    // Splitting the rows is about half of the work.
    report((1 + index / frame.names.length) / 2);
    return reader.read(index);
  });
  return { rowCount, columns, notes: [...notes, ...reader.notes()] };
}
