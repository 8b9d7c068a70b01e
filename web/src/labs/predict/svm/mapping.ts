import type { ReadonlySignal } from "@preact/signals";
import { mean, tickStep } from "d3-array";
import type { CallOptions } from "goldpan";

import { library } from "../../../base/library.js";
import { Task } from "../../../base/task.js";
import type { Axis } from "../../../plot/axis.js";
import { numericAxes } from "../columns.js";
import { type Fit, structureOf } from "../fit.js";
import { inOwnUnits } from "../linear/weights.js";
import type { View } from "../views.js";

/** The rows at u = x² − a x and v = y² − b y, where every ellipse about (a/2, b/2) is a line. */
export interface Mapping {
  fit: Fit;
  /** a and b. */
  shifts: number[];
  columns: Float64Array[];
  /** Of the linear machine there, with its bias last. */
  weights: Float64Array;
  accuracy: number;
}

const MOST_ROWS = 5000;

export function canBeMapped(fit: Fit): boolean {
  const { model, classes, job } = fit;
  return (
    classes.length === 2 &&
    model.features.length === 2 &&
    numericAxes(fit) !== undefined &&
    job.scene.table.rowCount <= MOST_ROWS
  );
}

/** Twice the middle of the axis, as a round number. */
function shiftFor({ domain: [low, high] }: Axis): number {
  const unit = tickStep(low, high, 8);
  return Number((2 * unit * Math.round((low + high) / 2 / unit)).toPrecision(12)) + 0;
}

async function map(fit: Fit, options: CallOptions): Promise<Mapping> {
  const { x, y, classes } = fit.job.scene;
  const shifts = [x, y].map(shiftFor);
  const columns = [x, y].map(({ column }, side) =>
    Float64Array.from(column?.values ?? [], (value) => value * (value - shifts[side])),
  );
  const gp = await library();
  const table = await gp.table({
    u: columns[0],
    v: columns[1],
    label: Array.from(classes?.values ?? [], (label) => (label < 0 ? null : label)),
  });
  const model = await gp.fitClassifier("linear-svm", table, {
    target: "label",
    features: ["u", "v"],
    scale: "standard",
    params: { C: 1000 },
    ...options,
  });
  const mapped = { ...fit, model };
  const { weights = [0, 0], bias = 0 } = structureOf(mapped, "svm").machines.at(0) ?? {};
  const { labels } = await model.predict(table, options);
  const accuracy = mean(classes?.values ?? [], (label, row) =>
    label < 0 ? NaN : Number(model.classes[labels[row]] === String(label)),
  );
  return {
    fit,
    shifts,
    columns,
    weights: inOwnUnits(Float64Array.of(...weights, bias), mapped),
    accuracy: accuracy ?? 0,
  };
}

export function mappingTask(
  fit: ReadonlySignal<Fit | undefined>,
  view: ReadonlySignal<View | undefined>,
): Task<Fit, Mapping> {
  return new Task(
    () => (view.value === "mapped" && fit.value && canBeMapped(fit.value) ? fit.value : undefined),
    map,
  );
}
