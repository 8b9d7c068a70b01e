// Edits of the table by its cells and columns. Each gives a patch, or a phrase that says why not.
import { tsvParseRows } from "d3-dsv";
import { asNominal, type Column, findColumn, type Phrase, type Table } from "goldpan";

import { type Namer, namerFor } from "../../../datasets/names.js";
import { ownNamesIn } from "../../../state/shelf.js";
import type { OwnTable, Roles, State } from "../../../state/state.js";
import { numberedApart } from "../../../state/unused-name.js";
import { formatDate } from "../../../texts/format.js";
import { editedCopyOf, labelCell, tableOf, withValues } from "../edits.js";
import { choicesIn, type Scene } from "../scene.js";
import { freshView } from "../setups.js";
import { readCell } from "../typed-cells.js";
import { dataTexts } from "./texts.js";

export type Edit<Patch = Partial<State>> = { patch: Patch } | { refusal: Phrase };
type TablePatch = Partial<State> & { data: OwnTable };

/** Axes that were held still let go of a column that has outgrown them. */
function editTo(scene: Scene, columns: Column[]): { patch: TablePatch } {
  const own = editedCopyOf(scene, tableOf(columns, scene.given));
  const bounds = own.bounds?.filter(([name, least, most]) => {
    const column = columns.find((each) => each.name === name);
    return column?.kind === "numeric" && !column.values.some((cell) => cell < least || cell > most);
  });
  return { patch: { ...choicesIn(scene), data: { ...own, bounds } } };
}

function replaced(scene: Scene, old: Column, column: Column): ReturnType<typeof editTo> {
  return editTo(
    scene,
    scene.given.columns.map((each) => (each === old ? column : each)),
  );
}

function withCell(column: Column, row: number, value: number): Column {
  const copy = withValues(column, column.values);
  copy.values[row] = value;
  return copy;
}

/** A category that this edit took out of use was most likely a slip. */
function withoutLevel(column: Column, level: number): Column {
  if (column.kind === "numeric" || level < 0 || column.values.includes(level)) return column;
  const levels = column.levels.filter((_, each) => each !== level);
  return { ...column, levels, values: column.values.map((each) => each - Number(each > level)) };
}

export function setCell(
  scene: Scene,
  column: Column,
  row: number,
  typed: string,
  nameOf: Namer,
): Edit<TablePatch> {
  const text = /^([?？]|NA|N\/A)$/.test(typed.trim()) ? "" : typed.trim();
  const { name, values } = column;
  if (column.kind === "numeric") {
    const value = readCell(column, text);
    if (
      value !== undefined &&
      value % 1 !== 0 &&
      !Number.isNaN(value) &&
      scene.classes?.name === name
    )
      return { refusal: dataTexts.notAClass(text, nameOf(name)) };
    if (value !== undefined) return replaced(scene, column, withCell(column, row, value));
    if (values.some((cell, other) => other !== row && !Number.isNaN(cell)))
      return { refusal: dataTexts.notA(text, nameOf(name), column.mark === "date") };
  }
  const nominal: Column =
    column.kind === "nominal"
      ? column
      : { name, kind: "nominal", levels: [], values: new Int32Array(values.length).fill(-1) };
  const known = readCell({ ...nominal, levels: nominal.levels.map(nameOf) }, text);
  const [grown, level] = known === undefined ? labelCell(nominal, text) : [nominal, known];
  return replaced(scene, column, withoutLevel(withCell(grown, row, level), nominal.values[row]));
}

function withRows({ columns }: Table, count: number): Column[] {
  const gaps = ({ kind }: Column): number[] =>
    Array<number>(count).fill(kind === "numeric" ? NaN : -1);
  return columns.map((column) => withValues(column, [...column.values, ...gaps(column)]));
}

export function addRow(scene: Scene): Edit {
  return editTo(scene, withRows(scene.given, 1));
}

/** Each cell copies its column, so this bounds cells times rows. */
const MOST_PASTE_WORK = 50_000_000;

/** A spreadsheet's copy goes into `rows`, then into new rows, from a column rightwards. It is all or nothing. */
export function pasteCells(
  scene: Scene,
  first: Column,
  rows: readonly number[],
  text: string,
  nameOf: Namer,
): Edit {
  const { columns, rowCount } = scene.given;
  const lines = tsvParseRows(text);
  const left = columns.indexOf(first);
  const isWide = lines.some((cells) => left + cells.length > columns.length);
  if (isWide || lines.flat().length * (rowCount + lines.length) > MOST_PASTE_WORK)
    return { refusal: dataTexts.pasteTooLarge };
  let edit = editTo(scene, withRows(scene.given, Math.max(0, lines.length - rows.length)));
  for (const [line, cells] of lines.entries()) {
    for (const [place, cell] of cells.entries()) {
      const given = edit.patch.data.table;
      const row = rows.at(line) ?? rowCount + line - rows.length;
      const next = setCell({ ...scene, given }, given.columns[left + place], row, cell, nameOf);
      if ("refusal" in next) return next;
      edit = next;
    }
  }
  return edit;
}

/** It holds numbers, unless the first thing typed into it is a word. */
export function addColumn(scene: Scene): Edit {
  const { columns, rowCount } = scene.given;
  let number = columns.length + 1;
  while (columns.some(({ name }) => name === `column ${number}`)) number++;
  const values = new Float64Array(rowCount).fill(NaN);
  return editTo(scene, [...columns, { name: `column ${number}`, kind: "numeric", values }]);
}

/** With every mention of a column changed to another name, or to none. */
function withMentions(state: State, old: string, name: string | null): Partial<State> {
  const rename = (each: string | null): string | null => (each === old ? name : each);
  const inRoles = ({ target, x, y, features }: Roles): Roles => ({
    target: rename(target),
    x: rename(x),
    y: rename(y),
    features,
  });
  const inList = (names: string[]): string[] => names.flatMap((each) => rename(each) ?? []);
  return {
    ...inRoles(state),
    regressRoles: inRoles(state.regressRoles),
    without: inList(state.without),
    also: inList(state.also),
    query: state.query.filter(([column]) => column !== old),
  };
}

export function removeColumn(scene: Scene, state: State, column: Column): Edit {
  const { patch } = editTo(
    scene,
    scene.given.columns.filter((each) => each !== column),
  );
  return { patch: { ...patch, ...withMentions({ ...state, ...patch }, column.name, null) } };
}

function renamedIn(own: OwnTable, old: string, name: string): OwnTable {
  if (findColumn(own.table, name)) return own;
  const columns = own.table.columns.map((each) => (each.name === old ? { ...each, name } : each));
  return { ...own, table: { ...own.table, columns } };
}

export function renameColumn(scene: Scene, state: State, column: Column, name: string): Edit {
  const inChinese = namerFor(scene.source, "zh");
  if (
    scene.given.columns.some((each) => each !== column && inChinese(each.name) === inChinese(name))
  )
    return { refusal: dataTexts.nameTaken(name) };
  const { patch } = replaced(scene, column, { ...column, name });
  const testTable = state.testTable && renamedIn(state.testTable, column.name, name);
  return {
    patch: { ...patch, testTable, ...withMentions({ ...state, ...patch }, column.name, name) },
  };
}

export function setKind(scene: Scene, column: Column, nameOf: Namer): Edit {
  if (column.kind === "numeric") {
    const nominal = asNominal(column);
    const levels = nominal.levels.map((level) => (column.mark ? formatDate(Number(level)) : level));
    return replaced(scene, column, {
      ...nominal,
      levels: new Set(levels).size < levels.length ? nominal.levels : levels,
    });
  }
  const numeric: Column = { name: column.name, kind: "numeric", values: new Float64Array() };
  const readings = [numeric, { ...numeric, mark: "date" } as const].map((kind) => ({
    kind,
    numbers: column.levels.map((level) => readCell(kind, level)),
  }));
  const reading = readings.find(({ numbers }) => !numbers.includes(undefined));
  if (!reading) {
    const word = column.levels[readings[0].numbers.indexOf(undefined)];
    return { refusal: dataTexts.notNumbers(nameOf(column.name), nameOf(word)) };
  }
  const values = Array.from(column.values, (level) => reading.numbers[level] ?? NaN);
  return replaced(scene, column, withValues(reading.kind, values));
}

/** Two numbers and a class, with no rows. Its name is one that no other table of the user's has. */
export function blankTable(state: State, t: (phrase: Phrase) => string): Partial<State> {
  const name = numberedApart(t(dataTexts.blankName), ownNamesIn(state));
  const target = t(dataTexts.blankClass);
  const columns: Column[] = [
    { name: "x", kind: "numeric", values: new Float64Array() },
    { name: "y", kind: "numeric", values: new Float64Array() },
    { name: target, kind: "nominal", values: new Int32Array(), levels: ["A", "B"] },
  ];
  const bounds: OwnTable["bounds"] = [
    ["x", 0, 10],
    ["y", 0, 10],
  ];
  return {
    data: { kind: "own", name, table: tableOf(columns, { notes: [] }), bounds },
    ...freshView(state),
    target,
    regressRoles: { target: "y", x: "x", y: null, features: "x" },
    view: "rows",
  };
}
