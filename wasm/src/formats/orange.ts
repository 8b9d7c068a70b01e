// Orange's three header rows: the names, the kinds, and the roles.
import type { Column } from "../data/table.js";
import type { ReportProgress } from "../workers/protocol.js";
import { checkWidths } from "./cells/frame.js";
import { uniqueNames } from "./cells/header.js";
import { readCells, type ParsedTable } from "./cells/read-cells.js";
import { RowList, type Row } from "./cells/rows.js";
import type { ReadTableOptions, Separator } from "./csv/options.js";

const QUANTITY = /^(c|continuous|numeric|t|time)$/;
const WORDS = /^(d|discrete|categorical|s|string|text)$/;
const ROLE = /^(c|class|m|meta|i|ignore|w|weight|\S+=.*)$/;

/** Spaces part the items, unless they are escaped. */
function itemsOf(cell = ""): string[] {
  return (cell.match(/(?:\\ |\S)+/g) ?? []).map((item) => item.replaceAll("\\ ", " "));
}

/** Empty if the row of roles is. */
function rolesRow(rows: readonly Row[]): string[] {
  return rows[2].number === rows[1].number + 1 ? rows[2].cells() : [];
}

export function hasOrangeHeader(rows: readonly Row[], separator: Separator): boolean {
  if (rows.length < 3 || rows[0].width < 2) return false;
  const [kinds, roles] = [rows[1].cells(), rolesRow(rows)];
  const isKind = (cell: string): boolean => QUANTITY.test(cell) || WORDS.test(cell);
  if (!kinds.every((cell) => cell === "" || isKind(cell) || itemsOf(cell).length > 1)) return false;
  if (!roles.every((cell) => itemsOf(cell).every((item) => ROLE.test(item)))) return false;
  // Data may be letters or phrases too, so it takes a word in full, or tabs and an empty role.
  if (roles.includes("class") || kinds.some((cell) => cell.length > 1 && isKind(cell))) return true;
  return separator === "\t" && kinds.some(isKind) && roles.filter(Boolean).length < kinds.length;
}

function inDeclaredOrder(column: Column, declared: readonly string[]): Column {
  if (column.kind === "numeric" || declared.length < 2) return column;
  const levels = [...new Set([...declared, ...column.levels])];
  const indexOfLevel = new Map(levels.map((level, index) => [level, index]));
  const places = column.levels.map((level) => indexOfLevel.get(level) ?? -1);
  return { ...column, levels, values: column.values.map((level) => places[level] ?? -1) };
}

export function readOrange(
  rows: readonly Row[],
  options: ReadTableOptions,
  report: ReportProgress,
): ParsedTable {
  const roles = rolesRow(rows);
  const body = rows.slice(roles.length > 0 ? 3 : 2);
  const allNames = uniqueNames(rows[0].cells(), rows[0].width);
  checkWidths(body, allNames.length);
  const declared = allNames.map((name, index) => {
    const has = (role: string): boolean =>
      itemsOf(roles[index]).some((item) => item === role || item === role[0]);
    const kind = rows[1].cell(index);
    return { name, index, kind, isClass: has("class"), isIgnored: has("ignore") };
  });
  // The class goes last, where a target is looked for.
  const kept = declared
    .filter(({ isIgnored }) => !isIgnored)
    .sort((a, b) => Number(a.isClass) - Number(b.isClass));
  const list = new RowList();
  for (const row of body)
    list.add(
      row.number,
      kept.map(({ index }) => row.cell(index)),
    );

  const words = kept
    .filter(({ name, kind }) => kind && !QUANTITY.test(kind) && !options.numeric?.includes(name))
    .map(({ name }) => name);
  const nominal = [...words, ...(options.nominal ?? [])];
  const frame = { names: kept.map(({ name }) => name), body: list.finish() };
  const table = readCells(frame, "text", { ...options, nominal }, report);
  const columns = table.columns.map((column, i) => inDeclaredOrder(column, itemsOf(kept[i].kind)));
  return { ...table, columns };
}
