import type { Column, Table } from "goldpan";

import { valueAt } from "../../plot/axis.js";
import type { OwnTable, Range, State } from "../../state/state.js";
import { choicesIn, type Scene } from "./scene.js";

// Each edit gives a patch with a new table, which shares the columns that did not change.

export function withValues(column: Column, values: ArrayLike<number>): Column {
  return column.kind === "numeric"
    ? { ...column, values: Float64Array.from(values) }
    : { ...column, values: Int32Array.from(values) };
}

export function tableOf(columns: Column[], { notes }: Pick<Table, "notes">): Table {
  return { rowCount: columns[0].values.length, columns, notes };
}

export function editedCopyOf({ source }: Scene, table: Table): OwnTable {
  if (source.kind !== "own") return { kind: "own", name: source.id, origin: source.id, table };
  return { ...source, address: undefined, isEdited: true, table };
}

function patchFor(scene: Scene, columns: Column[]): Partial<State> {
  const { x, y } = scene;
  const own = editedCopyOf(scene, tableOf(columns, scene.given));
  const bounds = [...(own.bounds ?? [])];
  for (const { column, domain } of [x, y]) {
    if (column && !bounds.some(([name]) => name === column.name))
      bounds.push([column.name, ...domain]);
  }
  // Pinned, as the page's own choices could change with the data.
  return { ...choicesIn(scene), data: { ...own, bounds } };
}

/** The value that a spot gives a column, if that column is on an axis. */
function valueOn({ x, y }: Scene, column: Column, spot: Range): number | undefined {
  if (column === x.column) return valueAt(x, spot[0]);
  return column === y.column ? valueAt(y, spot[1]) : undefined;
}

export function labelCell(column: Column, className: string): [Column, number] {
  if (column.kind === "numeric") return [column, Number(className)];
  const levels = column.levels.includes(className) ? column.levels : [...column.levels, className];
  return [{ ...column, levels }, levels.indexOf(className)];
}

/** `className` is its target, as text. Its cells in the columns that are not on show are missing. */
export function addPoint(scene: Scene, spot: Range, className: string | undefined): Partial<State> {
  const columns = scene.given.columns.map((column) => {
    const missing = column.kind === "numeric" ? NaN : -1;
    const [grown, value] =
      column.name === scene.target?.name && className !== undefined
        ? labelCell(column, className)
        : [column, valueOn(scene, column, spot) ?? missing];
    return withValues(grown, [...column.values, value]);
  });
  return patchFor(scene, columns);
}

export function movePoint(scene: Scene, row: number, spot: Range): Partial<State> {
  const columns = scene.given.columns.map((column) => {
    const value = valueOn(scene, column, spot);
    if (value === undefined) return column;
    const moved = withValues(column, column.values);
    moved.values[row] = value;
    return moved;
  });
  return patchFor(scene, columns);
}

export function removePoints(
  scene: Scene,
  rows: readonly number[],
  { testing }: State,
): Partial<State> {
  const gone = new Set(rows);
  const columns = scene.given.columns.map((column) =>
    withValues(
      column,
      column.values.filter((_, row) => !gone.has(row)),
    ),
  );
  const folds = Array.isArray(testing.folds) && testing.folds.filter((_, row) => !gone.has(row));
  return { ...patchFor(scene, columns), ...(folds && { testing: { ...testing, folds } }) };
}

/** The first name that is free: the next number for numbered classes, else the next letter. */
export function newClassName({ table, classes }: Scene): string {
  const levels = classes?.levels ?? [];
  const isNumbered = table.columns.some(
    ({ name, kind }) => name === classes?.name && kind === "numeric",
  );
  if (isNumbered) return String(Number(levels.at(-1) ?? -1) + 1);
  const letters = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ").slice(levels.length);
  return letters.find((letter) => !levels.includes(letter)) ?? `#${levels.length + 1}`;
}
