import type { ParamValues } from "../catalog.js";
import type { CoreOperations, CoreTarget, ModelData } from "../compute/operations.js";
import { alignColumns, type Feature } from "../data/schema.js";
import { checkTable, type Table } from "../data/table.js";
import type { Note, Step } from "../events.js";
import { check, checkFlag, checkNames, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import type { PreparedFit } from "./fit-request.js";
import type { ModelStructure } from "./structures.js";
import { resolveView, type View } from "./view.js";

export interface PredictOptions extends CallOptions {
  trace?: boolean;
}

export interface Remarks {
  notes: Note[];
  /** With `trace`: how each row was decided. */
  steps?: Step[];
}

export interface PictureOptions extends View, CallOptions {
  /** Of an ensemble: this member alone, from 0. */
  member?: number;
  /** Of an ensemble: its first so many members. */
  memberCount?: number;
}

/** What classifiers and regressors share. Each owns its data, and needs no freeing. */
export interface Model {
  readonly algorithm: string;
  /** Every parameter, defaults included. */
  readonly params: ParamValues;
  readonly features: readonly Feature[];
  /** The feature behind each column that the algorithm saw. An encoded one has several. */
  readonly columnSources: Int32Array;
  /** Each feature's median, or the index of its most common level. */
  readonly typicalRow: Float64Array;
  readonly structure: ModelStructure;
  /** Of trees and ensembles of them: each feature's share of the fall in impurity. */
  readonly importances?: Float64Array;
  /** With the parameter `permutationImportance`: the rise in error when each feature is shuffled. */
  readonly permutationImportances?: Float64Array;
  readonly notes: Note[];
  readonly steps?: Step[];
}

type Answer<Name extends "predict" | "regions"> = ReturnType<CoreOperations[Name]>;

interface Fitted {
  model: Model;
  predict: (table: Table, options?: PredictOptions) => Promise<Answer<"predict"> & Remarks>;
  regions: (
    options: PictureOptions & { confidence?: boolean },
  ) => Promise<Answer<"regions"> & { width: number; height: number }>;
}

function importancesOf({ structure, columnSources, typicalRow }: ModelData): Partial<Model> {
  const byFeature = (byColumn: Float64Array): Float64Array => {
    const totals = new Float64Array(typicalRow.length);
    byColumn.forEach((importance, column) => (totals[columnSources[column]] += importance));
    return totals;
  };
  const own = "importances" in structure ? structure.importances : null;
  const permuted = structure.kind === "ensemble" ? structure.permutationImportances : null;
  return {
    ...(own && { importances: byFeature(own) }),
    ...(permuted && { permutationImportances: byFeature(permuted) }),
  };
}

function partOf(
  structure: ModelStructure,
  { member, memberCount }: PictureOptions,
): { member: number; memberCount: number } {
  const size = structure.kind === "ensemble" ? structure.members.length : 0;
  const isPlace = (place: number): boolean => Number.isInteger(place) && place >= 0 && place < size;
  check(member === undefined || isPlace(member), "member", "member");
  check(memberCount === undefined || isPlace(memberCount - 1), "memberCount", "member-count");
  return { member: member ?? -1, memberCount: memberCount ?? 0 };
}

const VIEW_OPTIONS = ["x", "y", "width", "height", "columns", "at", "member", "memberCount"];

export async function fitModel(
  session: Session,
  { request, features, notes }: PreparedFit,
  target: CoreTarget,
  callOptions: CallOptions,
): Promise<Fitted> {
  const key = session.newKey();
  const fitted = await session.callCore("fit", { ...request, ...target, key }, callOptions);
  const owned = { key, data: fitted.result };
  const { algorithm, params, columnSources, structure, typicalRow } = fitted.result;
  return {
    model: {
      algorithm,
      params,
      features,
      columnSources,
      typicalRow,
      structure,
      ...importancesOf(fitted.result),
      notes: session.explain([...notes, ...fitted.notes]),
      ...(request.trace && { steps: fitted.steps }),
    },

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
        checkNames(options, "labels" in target ? [...VIEW_OPTIONS, "confidence"] : VIEW_OPTIONS);
        const { width, height, confidence = false } = options;
        checkFlag(confidence, "confidence");
        const view = resolveView(features, typicalRow, options);
        const query = { ...view, ...partOf(structure, options), confidence };
        const { result } = await session.callOwned("regions", owned, query, options);
        return { width, height, ...result };
      }),
  };
}
