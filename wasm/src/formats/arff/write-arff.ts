import type { Column, Table } from "../../data/table.js";

const ESCAPES: Partial<Record<string, string>> = { "\n": "n", "\t": "t", "\r": "r" };

function quoted(text: string): string {
  if (/^[\p{L}\p{N}_.+-]+$/u.test(text)) return text;
  return `'${text.replace(/[\\'\n\t\r]/g, (mark) => `\\${ESCAPES[mark] ?? mark}`)}'`;
}

function typeOf(column: Column): string {
  if (column.kind === "numeric")
    return column.mark ? `date "yyyy-MM-dd'T'HH:mm:ss.SSS"` : "numeric";
  return column.mark || column.levels.length === 0
    ? "string"
    : `{${column.levels.map(quoted).join()}}`;
}

function cellWriter(column: Column): (value: number) => string {
  if (column.kind === "nominal") {
    const levels = column.levels.map(quoted);
    return (level) => levels[level] ?? "?";
  }
  return (value) => {
    if (Number.isNaN(value)) return "?";
    return column.mark ? new Date(value).toISOString().replace("Z", "") : String(value);
  };
}

export function writeArff({ rowCount, columns }: Omit<Table, "notes">, name: string): string {
  const writers = columns.map(cellWriter);
  const header = columns.map((column) => `@attribute ${quoted(column.name)} ${typeOf(column)}`);
  const rows = Array.from({ length: rowCount }, (_, row) =>
    columns.map(({ values }, index) => writers[index](values[row])).join(),
  );
  return [`@relation ${quoted(name)}`, "", ...header, "", "@data", ...rows, ""].join("\n");
}
