import type { CallOptions, Column, Prediction, Table } from "goldpan";

import { valueAt } from "../../plot/axis.js";
import type { Range } from "../../state/state.js";
import { columnOf } from "./conditions.js";
import type { Fit } from "./fit.js";

export interface Question {
  fit: Fit;
  spot: Range;
  /** A row of the table, to ask about in place of the spot. */
  row?: number;
}

export interface Answer extends Question {
  prediction: Prediction;
}

/** A spot's features off the axes are held where the regions hold them. */
function cellsFor({ fit, spot, row }: Question): number[] {
  const { scene } = fit.job;
  return fit.model.features.map(({ name }, index) => {
    if (row !== undefined) return columnOf(fit, index).values[row];
    const side = scene.shown.indexOf(name);
    if (side < 0) return fit.model.typicalRow[index];
    const axis = side === 0 ? scene.x : scene.y;
    return axis.column?.kind === "nominal" ? valueAt(axis, spot[side]) : spot[side];
  });
}

export async function answerTo(question: Question, options: CallOptions): Promise<Answer> {
  const cells = cellsFor(question);
  const { model } = question.fit;
  const columns = model.features.map((feature, index): Column =>
    feature.kind === "numeric"
      ? { ...feature, values: Float64Array.of(cells[index]) }
      : { ...feature, levels: [...feature.levels], values: Int32Array.of(cells[index]) },
  );
  const table: Table = { rowCount: 1, columns, notes: [] };
  return { ...question, prediction: await model.predict(table, { trace: true, ...options }) };
}
