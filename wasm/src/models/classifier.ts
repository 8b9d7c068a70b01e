import type { Table } from "../data/table.js";
import type { FitOptions } from "../options.js";
import type { Session } from "../session.js";
import type { Resampled } from "./balance.js";
import type { DecisionRule } from "./decision.js";
import { classesOf, prepareFit } from "./fit-request.js";
import {
  fitModel,
  type Model,
  type PictureOptions,
  type PredictOptions,
  type Remarks,
} from "./model.js";

export interface Prediction extends Remarks {
  /** Indexes into the model's `classes`. */
  labels: Int32Array;
  /** Row-major: rows by classes. */
  probabilities: Float64Array;
}

export interface RegionsOptions extends PictureOptions {
  confidence?: boolean;
}

export interface Regions {
  width: number;
  height: number;
  /** What `predict` gives at each pixel's centre, row by row from the top left. */
  labels: Int32Array;
  /** With `confidence`: that label's probability. */
  confidence?: Float32Array;
}

export interface Classifier extends Model {
  readonly classes: readonly string[];
  readonly resampled?: Resampled;

  /** Columns and levels are matched by name. */
  predict(table: Table, options?: PredictOptions): Promise<Prediction>;
  regions(options: RegionsOptions): Promise<Regions>;
  /** The same model, whose labels and regions follow this rule. It is not fitted again. */
  deciding(rule: DecisionRule): Promise<Classifier>;
}

export async function fitClassifier(
  session: Session,
  algorithm: string,
  table: Table,
  options: FitOptions,
): Promise<Classifier> {
  const classes = classesOf(table, options);
  return (await fitModel(
    session,
    prepareFit(algorithm, table, options, classes.classes),
    classes,
    options,
  )) as Classifier;
}
