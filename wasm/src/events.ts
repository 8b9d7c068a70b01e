import type { CoreErrors, CoreNotes, CoreSteps } from "../generated/catalog.js";

/** What an option should have been. A list gives its allowed values. */
export type Expectation =
  | "count"
  | "seed"
  | "fraction"
  | "range"
  | "flag"
  | "record"
  | "bytes"
  | "table"
  | "graph"
  | "sheet-name"
  | "column-name"
  | "column-names"
  | "targets"
  | "parameter-name"
  | "list"
  | "member"
  | "member-count"
  | "rules"
  | "normal-classes"
  | "step"
  | "signals"
  | "axes"
  | "weights"
  | "number"
  | "labels"
  | "rows"
  | "two-rows"
  | "merges"
  | "nodes"
  | "structure"
  | "entry"
  | "part"
  | "second-part"
  | "fractions"
  | "positive"
  | "folds"
  | "samples"
  | "bin-count"
  | "numbers"
  | "flags"
  | "costs"
  | "confusion"
  | "decision"
  | "class-weights"
  | "grid"
  | "same-splits"
  | readonly string[];

/** Rows of a file count from 1, as a spreadsheet shows them. */
export interface CellPlace {
  row: number;
  column: string;
  cell: string;
}

export interface Misreading {
  line: number;
  found: string;
  expected: string;
}

/** What a network file may hold besides discrete chance nodes with tables. */
export type UnsupportedKind =
  "decision" | "utility" | "dynamic" | "equation" | "continuous" | "noisy-adder" | "instance";

type None = Record<string, never>;

export interface ErrorDetails extends CoreErrors {
  cancelled: None;
  "load-failed": { cause: string };
  "wasm-unavailable": { cause: string };
  "worker-lost": { cause: string };

  "bad-option": { option: string; expected: Expectation };
  "unknown-option": { option: string; known: string[] };
  "unknown-column": { column: string; known: string[] };
  "bad-column": { column: string };
  "uneven-columns": { column: string; length: number; expected: number };
  "column-kind-changed": { column: string };
  "column-unit-changed": { column: string; trained: string; found: string };
  "target-as-feature": { column: string };
  "target-not-numeric": { column: string };
  "unknown-level": { column: string; level: string; known: string[] };
  "unknown-class": { name: string; known: string[] };
  "no-class-in-common": { found: string[]; known: string[] };
  "no-features": None;

  "empty-file": None;
  "not-text": None;
  "network-as-table": None;
  "table-as-network": None;
  "model-as-table": None;
  "not-a-model": None;
  "newer-model": None;
  "damaged-model": None;
  "undecodable-text": { line: number };
  "unsupported-format": { format: string };
  "unclosed-quote": { row: number };
  "ragged-row": { row: number; found: number; expected: number };
  "bad-cell": CellPlace;
  "ambiguous-number": CellPlace;
  "ambiguous-date": CellPlace;
  "ambiguous-separator": { cell: string };
  "arff-syntax": { line: number };
  "arff-cell": { line: number; column: string; cell: string };
  "libsvm-syntax": { line: number; word: string };
  "json-syntax": { cause: string; line?: number };
  "json-not-table": None;
  "bad-workbook": { cause: string };
  "unknown-sheet": { sheet: string; known: string[] };
  "formula-without-value": { row: number };

  "bif-syntax": Misreading;
  "net-syntax": Misreading;
  "xml-syntax": { line: number };
  "bad-element": { line: number; element: string };
  "unsupported-node": { node: string; kind: UnsupportedKind };
  "unknown-node": { node: string };
  "unknown-state": { node: string; state: string; known: string[] };
  "repeated-name": { name: string };
  "bad-table-size": { node: string; found: number; expected: number };
  "missing-probabilities": { node: string; parentStates: string[] };
  "no-column-is-a-node": { nodes: string[] };
  "bad-finding": { node: string; stateCount: number };
}

export interface NoteDetails extends CoreNotes {
  "columns-left-out": { columns: string[] };
  "columns-not-nodes": { columns: string[] };
  "repeats-class": { columns: string[] };
  "left-out-rarer": None;
  "words-counted": { column: string; count: number };
  "unseen-levels": { column: string; levels: string[] };
  "sheet-read": { sheet: string; sheets: string[] };
  "rows-skipped": { rows: number[] };
  "distance-matrix": None;
  "no-header": None;
  "header-assumed": None;
  "missing-marks": { marks: string[]; count: number };
  "levels-merged": { columns: string[] };
  "thousands-assumed": { columns: string[] };
}

type EventOf<Details> = { [Code in keyof Details]: { code: Code; details: Details[Code] } };

export type StepCode = keyof CoreSteps;
export type StepOf<Code extends StepCode> = EventOf<CoreSteps>[Code];
/** One move of an algorithm, recorded by the code that made it. */
export type Step = StepOf<StepCode>;

/** An error as data, in no language. */
export type Problem = EventOf<ErrorDetails>[keyof ErrorDetails];

export type NoteEvent = EventOf<NoteDetails>[keyof NoteDetails];
/** Something that Goldpan assumed or adjusted on the way to a result. */
export type Note = NoteEvent & { message: string };
