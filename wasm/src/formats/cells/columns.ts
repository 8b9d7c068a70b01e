import type { Column, NumericColumn } from "../../data/table.js";
import { fail } from "../../error.js";
import type { NoteEvent } from "../../events.js";
import type { ReadTableOptions } from "../csv/options.js";
import { looksLikeDate, readDate } from "./dates.js";
import type { Frame } from "./frame.js";
import { readLevels } from "./levels.js";
import { isGapAmongNumbers, isUsualMissingMark } from "./missing.js";
import { isCode, isMeasure, provenMark, readDigits, splitNumber } from "./numbers.js";
import type { DecimalMark, NumberParts } from "./numbers.js";
import { readPlainColumns, type PlainColumn } from "./plain-numbers.js";
import { mostCommon } from "./rows.js";

/**
 * What the format says of the decimal mark. Spreadsheets write semicolons where it is a comma, and
 * numbers that were stored as numbers have a point.
 */
export type Spelling = "text" | "semicolons" | "stored";

/** Null where missing. */
type Cells = readonly (string | null)[];

const SAMPLE_ROWS = 1000;

/** The decimal mark that most of the cells which prove one agree on. */
function markAmong(numbers: readonly (NumberParts | undefined)[]): DecimalMark | undefined {
  const marks = numbers.map((parts) => parts && provenMark(parts.digits));
  const commas = marks.filter((mark) => mark === ",").length;
  const points = marks.filter((mark) => mark === ".").length;
  if (commas + points === 0) return undefined;
  return commas > points ? "," : ".";
}

/** The unit on most of the numbers, as first spelt. */
function unitAmong(numbers: readonly (NumberParts | undefined)[]): string {
  const units = numbers.flatMap((parts) => parts?.unit ?? []).slice(0, SAMPLE_ROWS);
  const folded = units.map((unit) => unit.toLowerCase());
  return units.length === 0 ? "" : units[mostCommon(folded.map((unit) => folded.indexOf(unit)))];
}

/** Decides what each column holds, and reads it. */
export class ColumnReader {
  private readonly fileMark: DecimalMark | undefined;
  private readonly plainColumns: Map<number, PlainColumn>;
  private readonly missingCounts = new Map<string, number>();
  private readonly mergedColumns: string[] = [];
  private readonly groupedColumns: string[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly spelling: Spelling,
    private readonly options: ReadTableOptions,
  ) {
    const sample = frame.body.slice(0, SAMPLE_ROWS).flatMap((row) => row.cells());
    this.fileMark =
      options.decimal ?? (spelling === "stored" ? "." : markAmong(sample.map(splitNumber)));
    this.plainColumns = this.readPlainColumns();
  }

  read(index: number): Column {
    const name = this.frame.names[index];
    const plain = this.plainColumns.get(index);
    if (plain) {
      for (const mark of plain.marks) this.countMissing(mark);
      return { name, kind: "numeric", values: plain.values };
    }
    const cells = this.frame.body.map((row) => this.unlessMissing(row.cell(index)));
    const quantities = this.isNominal(index) ? undefined : this.quantities(name, cells);
    if (quantities) return quantities;
    const { column, isMerged } = readLevels(name, cells);
    if (isMerged) this.mergedColumns.push(name);
    return column;
  }

  notes(): NoteEvent[] {
    const notes: NoteEvent[] = [];
    const marks = [...this.missingCounts.keys()];
    const count = [...this.missingCounts.values()].reduce((total, each) => total + each, 0);
    if (count > 0) notes.push({ code: "missing-marks", details: { marks, count } });
    if (this.mergedColumns.length > 0) {
      notes.push({ code: "levels-merged", details: { columns: this.mergedColumns } });
    }
    if (this.groupedColumns.length > 0) {
      notes.push({ code: "thousands-assumed", details: { columns: this.groupedColumns } });
    }
    return notes;
  }

  private isMissing(cell: string): boolean {
    return cell === "" || (this.options.missing?.includes(cell) ?? isUsualMissingMark(cell));
  }

  private unlessMissing(cell: string): string | null {
    if (!this.isMissing(cell)) return cell;
    if (cell !== "") this.countMissing(cell);
    return null;
  }

  private countMissing(mark: string): void {
    this.missingCounts.set(mark, (this.missingCounts.get(mark) ?? 0) + 1);
  }

  private refuse(
    code: "bad-cell" | "ambiguous-number" | "ambiguous-date",
    column: string,
    cells: Cells,
    index: number,
  ): never {
    fail(code, { column, row: this.frame.body[index].number, cell: cells[index] ?? "" });
  }

  private isNominal(index: number): boolean {
    const name = this.frame.names[index];
    const hasCodes = this.frame.body.slice(0, 100).some((row) => isCode(row.cell(index), name));
    return (
      (this.options.nominal?.includes(name) ?? false) ||
      (hasCodes && !this.options.numeric?.includes(name))
    );
  }

  private readPlainColumns(): Map<number, PlainColumn> {
    const { names, body } = this.frame;
    const mayHaveCommas = this.fileMark ? this.fileMark === "," : this.spelling === "semicolons";
    const indexes = mayHaveCommas ? [] : [...names.keys()].filter((i) => !this.isNominal(i));
    const isMissing = (cell: string): boolean => this.isMissing(cell);
    return readPlainColumns(body, indexes, isMissing, this.options.missing !== undefined);
  }

  private quantities(name: string, cells: Cells): NumericColumn | undefined {
    const sample = cells.filter((cell) => cell !== null).slice(0, SAMPLE_ROWS);
    const isDates = sample.filter(looksLikeDate).length > sample.length / 2;
    const isForced = this.options.numeric?.includes(name) ?? false;
    if (!isDates && !isForced && sample.length > 0 && !sample.some(splitNumber)) return undefined;

    const column = isDates ? this.dates(name, cells) : this.numbers(name, cells);
    const unread = cells.flatMap((cell, row) =>
      cell !== null && !Number.isFinite(column.values[row]) ? [{ cell, row }] : [],
    );
    const isGap = (cell: string): boolean => !this.options.missing && isGapAmongNumbers(cell);
    const strays = unread.filter(({ cell }) => !isGap(cell));
    if (strays.length > 0 && !isForced) {
      if (
        !areMistakes(
          strays.map(({ cell }) => cell),
          column,
        )
      )
        return undefined;
      this.refuse("bad-cell", name, cells, strays[0].row);
    }
    for (const { cell, row } of unread) {
      this.countMissing(cell);
      column.values[row] = NaN;
    }
    return column;
  }

  private numbers(name: string, cells: Cells): NumericColumn {
    const numbers = cells.map((cell) => (cell === null ? undefined : splitNumber(cell)));
    const unit = unitAmong(numbers);
    const mark =
      this.options.decimal ?? markAmong(numbers) ?? this.unprovenMark(name, cells, numbers);
    const values = Float64Array.from(numbers, (parts) => {
      if (!parts) return NaN;
      const value = readDigits(parts.digits, mark);
      // People leave the sign off a price now and then, and the unit off a zero.
      const isLeftOff = parts.unit === "" && (value === 0 || /^\p{Sc}$/u.test(unit));
      return isLeftOff || parts.unit.toLowerCase() === unit.toLowerCase() ? value : NaN;
    });
    return { name, kind: "numeric", values, ...(unit !== "" && { unit }) };
  }

  /** For a column whose every mark has three digits after it, as in 1,200. */
  private unprovenMark(
    name: string,
    cells: Cells,
    numbers: readonly (NumberParts | undefined)[],
  ): DecimalMark {
    if (this.fileMark) return this.fileMark;
    const marked = numbers.findIndex((parts) => /[.,]/.test(parts?.digits ?? ""));
    if (marked >= 0 && this.spelling === "semicolons")
      this.refuse("ambiguous-number", name, cells, marked);
    if (!numbers.some((parts) => parts?.digits.includes(","))) return ".";
    this.groupedColumns.push(name);
    return ".";
  }

  private dates(name: string, cells: Cells): NumericColumn {
    const [dayFirst, monthFirst] = (["day-first", "month-first"] as const).map((order) =>
      Float64Array.from(cells, (cell) => readDate(cell ?? "", this.options.dateOrder ?? order)),
    );
    const lead =
      dayFirst.filter(Number.isFinite).length - monthFirst.filter(Number.isFinite).length;
    const differing = dayFirst.findIndex((value, row) => !Object.is(value, monthFirst[row]));
    if (lead === 0 && differing >= 0) this.refuse("ambiguous-date", name, cells, differing);
    return { name, kind: "numeric", values: lead > 0 ? dayFirst : monthFirst, mark: "date" };
  }
}

/**
 * Whether a few words among numbers are slips of the keyboard. In "2, 3, 4, 5more" and in ticket
 * codes they are not, and the column is one of categories.
 */
function areMistakes(words: readonly string[], { values, unit }: NumericColumn): boolean {
  const numbers = values.filter(Number.isFinite);
  const isMeasured = (word: string): boolean => isMeasure(splitNumber(word)?.unit ?? "?");
  if (isMeasure(unit ?? "") && words.every(isMeasured)) return true;
  if (words.length === 1) return numbers.length >= 2;
  return words.length <= numbers.length / 4 && new Set(numbers).size > Math.min(10, words.length);
}
