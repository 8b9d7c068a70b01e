import type { Table } from "../data/table.js";
import type { FitOptions } from "../options.js";
import type { Session } from "../session.js";
import { prepareFit, targetsOf } from "./fit-request.js";
import {
  fitModel,
  type Model,
  type PictureOptions,
  type PredictOptions,
  type Remarks,
} from "./model.js";

export interface Regressor extends Model {
  readonly targets: readonly string[];

  /** `values` is row-major: rows by targets. Columns and levels are matched by name. */
  predict(table: Table, options?: PredictOptions): Promise<{ values: Float64Array } & Remarks>;
  /** `values` has each pixel's targets, row by row from the top left. */
  regions(
    options: PictureOptions,
  ): Promise<{ width: number; height: number; values: Float64Array }>;
}

export async function fitRegressor(
  session: Session,
  algorithm: string,
  table: Table,
  options: FitOptions,
): Promise<Regressor> {
  const targets = targetsOf(table, options);
  return (await fitModel(
    session,
    prepareFit(algorithm, table, options),
    targets,
    options,
  )) as Regressor;
}
