import { rollup } from "d3-array";
import { type CallOptions, type Column, type Step, wordsOf } from "goldpan";

import { valueAt } from "../../plot/axis.js";
import type { Range, State } from "../../state/state.js";
import { readCell } from "../table/typed-cells.js";
import { columnOf } from "./conditions.js";
import { type Fit, predictionsIn } from "./fit.js";

export interface Question {
  fit: Fit;
  spot: Range;
  /** Cells that take the place of the spot's. */
  typed?: State["query"];
  /** A row of the table, to ask about in place of the spot. */
  row?: number;
}

export interface Answer extends Question {
  /** For each feature. */
  cells: number[];
  /** The class's index, or the value. */
  predicted: number;
  steps: Step[];
  /** With one, the rest is of no use. */
  mistake: [column: string, cell: string] | undefined;
}

/** The first typed cell that makes no sense for its column. */
function mistakeIn({ fit, typed = [] }: Question): Answer["mistake"] {
  return typed.find(([name, text]) => {
    const feature = fit.model.features.findIndex((each) => each.name === name);
    return feature >= 0 && readCell(columnOf(fit, feature), text) === undefined;
  });
}

/** By the feature's index. A typed text gives a count to each of its column's words. */
function typedCells({ fit, typed = [] }: Question): (number | undefined)[] {
  const { words } = fit.job.scene;
  const texts = new Map(typed);
  const counts = new Map(
    typed.map(([column, text]) => [column, rollup(wordsOf(text), (all) => all.length, String)]),
  );
  return fit.model.features.map((feature, index) => {
    const word = words?.counted.get(feature.name);
    const ofText = word && counts.get(word.column);
    if (ofText) return ofText.get(word.word) ?? 0;
    const text = texts.get(feature.name);
    return text === undefined ? undefined : readCell(columnOf(fit, index), text);
  });
}

/** A spot's features off the axes are held where the regions hold them. */
function cellsFor(question: Question): number[] {
  const { fit, spot, row } = question;
  const { scene } = fit.job;
  const typed = typedCells(question);
  return fit.model.features.map(({ name }, index) => {
    if (row !== undefined) return columnOf(fit, index).values[row];
    const side = scene.form === "errors" ? -1 : scene.shown.indexOf(name);
    if (side < 0)
      return typed[index] ?? (scene.words?.counted.has(name) ? 0 : fit.model.typicalRow[index]);
    const axis = side === 0 ? scene.x : scene.y;
    return (
      typed[index] ??
      (axis.column?.kind === "nominal" || axis.isWhole ? valueAt(axis, spot[side]) : spot[side])
    );
  });
}

export async function answerTo(question: Question, options: CallOptions): Promise<Answer> {
  const cells = cellsFor(question);
  const { model, job } = question.fit;
  const columns = model.features.map((feature, index): Column =>
    feature.kind === "numeric"
      ? { ...feature, values: Float64Array.of(cells[index]) }
      : { ...feature, levels: [...feature.levels], values: Int32Array.of(cells[index]) },
  );
  const prediction = await model.predict(
    { rowCount: 1, columns, notes: [] },
    { trace: true, ...options },
  );
  const [predicted] = predictionsIn(prediction);
  const typed = typedCells(question);
  const [x, y = question.spot[1]] = job.scene.shown.map(
    (name, side) =>
      typed[model.features.findIndex((feature) => feature.name === name)] ?? question.spot[side],
  );
  const spot: Range = [x, job.scene.form === "curve" ? predicted : y];
  return {
    ...question,
    spot,
    cells,
    predicted,
    steps: prediction.steps ?? [],
    mistake: mistakeIn(question),
  };
}
