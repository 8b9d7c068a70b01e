import type { ParamValues } from "../catalog.js";
import { asNominal } from "../data/nominal.js";
import { alignColumns, type Feature } from "../data/schema.js";
import { checkTable, requireColumn, type Table } from "../data/table.js";
import type { Note, Step } from "../events.js";
import { check, checkFlag, checkNames, isRecord } from "../options.js";
import type { CallOptions, FitOptions } from "../options.js";
import type { Session } from "../session.js";
import { prepareFit } from "./fit-request.js";
import type { ModelStructure } from "./structures.js";
import { resolveView, type View } from "./view.js";

export interface Prediction {
  /** Indexes into the model's `classes`. */
  labels: Int32Array;
  /** Row-major: rows by classes. */
  probabilities: Float64Array;
  notes: Note[];
  /** With `trace`: how each row was decided. */
  steps?: Step[];
}

export interface RegionsOptions extends View, CallOptions {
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

/** It owns its data, so it outlives any worker and needs no freeing. */
export interface Classifier {
  readonly algorithm: string;
  /** Every parameter, defaults included. */
  readonly params: ParamValues;
  readonly classes: readonly string[];
  readonly features: readonly Feature[];
  /** Each feature's median, or the index of its most common level. */
  readonly typicalRow: Float64Array;
  readonly structure: ModelStructure;
  readonly notes: Note[];
  readonly steps?: Step[];

  /** Columns and levels are matched by name. */
  predict(table: Table, options?: CallOptions & { trace?: boolean }): Promise<Prediction>;
  regions(options: RegionsOptions): Promise<Regions>;
}

export async function fitClassifier(
  session: Session,
  algorithm: string,
  training: Table,
  fitOptions: FitOptions,
): Promise<Classifier> {
  const target = isRecord(fitOptions) ? fitOptions.target : undefined;
  check(typeof target === "string", "target", "column-name");
  const { request, features, notes } = prepareFit(algorithm, training, fitOptions);
  const { values: labels, levels } = asNominal(requireColumn(training, target));
  const key = session.newKey();
  const fitted = await session.callCore(
    "fitClassifier",
    { ...request, key, labels, classCount: levels.length },
    fitOptions,
  );
  const owned = { key, data: fitted.result };
  const { params, structure, typicalRow } = fitted.result;

  return {
    algorithm,
    params,
    classes: [...levels],
    features,
    typicalRow,
    structure,
    notes: session.explain([...notes, ...fitted.notes]),
    ...(request.trace && { steps: fitted.steps }),

    predict: (table, options = {}) =>
      session.guard(async () => {
        checkTable(table);
        checkNames(options, ["trace"]);
        const { trace = false } = options;
        checkFlag(trace, "trace");
        const aligned = alignColumns(table, features);
        const query = { features: aligned.columns, trace };
        const answer = await session.callOwned("predict", owned, query, options);
        return {
          ...answer.result,
          notes: session.explain([...aligned.notes, ...answer.notes]),
          ...(trace && { steps: answer.steps }),
        };
      }),

    regions: (options) =>
      session.guard(async () => {
        checkNames(options, ["x", "y", "width", "height", "columns", "at", "confidence"]);
        const { width, height, confidence = false } = options;
        checkFlag(confidence, "confidence");
        const query = { ...resolveView(features, typicalRow, options), confidence };
        const { result } = await session.callOwned("regions", owned, query, options);
        return { width, height, ...result };
      }),
  };
}
