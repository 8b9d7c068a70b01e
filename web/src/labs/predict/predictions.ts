import { mean, range } from "d3-array";
import {
  type CallOptions,
  type Column,
  findColumn,
  type Note,
  type Phrase,
  type Table,
} from "goldpan";

import { roundedWithin } from "../../plot/axis.js";
import { shadeOf } from "../../plot/palette.js";
import type { GridColumn } from "../table/data/row-grid.js";
import { isMissing } from "./conditions.js";
import { type Fit, predictionsIn } from "./fit.js";
import { predictTexts } from "./texts.js";

/** A model's answers about a table's rows. */
export interface Scored {
  fit: Fit;
  table: Table;
  /** Each row's class, or its value. */
  predicted: Int32Array | Float64Array;
  /** Rows by classes. */
  probabilities?: Float64Array;
  notes: Note[];
}

export async function score(
  { fit, table }: Pick<Scored, "fit" | "table">,
  options: CallOptions,
): Promise<Scored> {
  const prediction = await fit.model.predict(table, options);
  return { fit, table, ...prediction, predicted: predictionsIn(prediction) };
}

/** Those that a tree kept back to prune by. */
export function heldOutRowsOf({ model }: Fit): Set<number> {
  const first = model.steps?.at(0);
  return new Set(first?.code === "tree.root" ? first.details.heldOutRows : []);
}

/** Over the rows that the model could learn from, and that `counts` picks. */
export function scoresOf(
  { fit, predicted }: Scored,
  counts: (row: number) => boolean,
): { accuracy: number } | { rmse: number; r2: number } {
  const { scene, impute, features } = fit.order;
  const { classes, target, table } = scene;
  const needed = [...(impute === "drop" ? features : []), target?.name ?? ""].flatMap(
    (name) => findColumn(table, name) ?? [],
  );
  const rows = range(table.rowCount).filter(
    (row) => counts(row) && needed.every((column) => !isMissing(column, column.values[row])),
  );
  if (classes)
    return { accuracy: mean(rows, (row) => Number(classes.values[row] === predicted[row])) ?? 0 };
  const truth = target?.values ?? [];
  const errorOf = (guess: (row: number) => number): number =>
    mean(rows, (row) => (truth[row] - guess(row)) ** 2) ?? 0;
  const center = mean(rows, (row) => truth[row]) ?? 0;
  const [error, spread] = [errorOf((row) => predicted[row]), errorOf(() => center)];
  return {
    rmse: error > 1e-24 * spread ? Math.sqrt(error) : 0,
    r2: spread > 0 ? 1 - error / spread : NaN,
  };
}

export function predictedColumn({ fit, predicted }: Scored, t: (phrase: Phrase) => string): Column {
  const name = t(predictTexts.predicted);
  if (predicted instanceof Int32Array)
    return { name, kind: "nominal", levels: [...fit.classes], values: predicted };
  return { ...fit.job.scene.target, name, kind: "numeric", values: predicted } as Column;
}

export function probabilityColumns(
  { fit, probabilities, predicted }: Scored,
  nameOf: (name: string) => string,
): Column[] {
  const { length } = fit.classes;
  return range(probabilities ? length : 0).map((label) => ({
    name: `P(${nameOf(fit.classes[label])})`,
    kind: "numeric",
    values: new Float64Array(predicted.length).map(
      (_, row) => probabilities?.[row * length + label] ?? NaN,
    ),
  }));
}

/** With no more digits than are worth reading. Rows that resampling made are left off. */
export function outcomeOf(
  scored: Scored,
  rowCount: number,
  t: (phrase: Phrase) => string,
): GridColumn {
  const { range: span } = scored.fit.job.scene;
  const own = scored.predicted.subarray(0, rowCount);
  const predicted = span ? own.map((value) => roundedWithin(span, value)) : own;
  return {
    column: predictedColumn({ ...scored, predicted }, t),
    swatches: span ? own.map((value) => shadeOf(value, span)) : own,
  };
}
