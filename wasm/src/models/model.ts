import type { ParamValues } from "../catalog.js";
import type { CoreDecision, CoreOperations, CoreTarget, ModelData } from "../compute/operations.js";
import { alignColumns, type Feature } from "../data/schema.js";
import { checkTable, type Table } from "../data/table.js";
import { checkLimit } from "../error.js";
import type { Note, Step } from "../events.js";
import {
  check,
  checkFlag,
  checkNames,
  isList,
  type CallOptions,
  type FitOptions,
} from "../options.js";
import type { Session } from "../session.js";
import { resampledOf } from "./balance.js";
import { decisionOf, type DecisionRule } from "./decision.js";
import { type PreparedFit, withBins } from "./fit-request.js";
import { openModel, type Outcomes, type SavedModel, saveModel } from "./model-file.js";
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
  /** The algorithm saw each numeric feature less its offset, over its scale. */
  readonly scaling: { offsets: Float64Array; scales: Float64Array };

  /** Pixels by `indexes`: decision values, linear scores or neurons' outputs, in the structure's order. */
  signals(
    options: View & CallOptions & { indexes: readonly number[] },
  ): Promise<{ values: Float64Array }>;
  /** The model as it stood at one of its `steps`, by the last `state` recorded up to there. */
  asOf(step: number): Promise<this>;
  /** So `JSON.stringify(model)` is its file, which `readModel` opens. */
  toJSON(): SavedModel;
}

type Answer<Name extends "predict" | "regions"> = ReturnType<CoreOperations[Name]>;

/** Its answers are a classifier's or a regressor's, as its target was. */
export interface AnyModel extends Model {
  predict(table: Table, options?: PredictOptions): Promise<Answer<"predict"> & Remarks>;
  regions(
    options: PictureOptions & { confidence?: boolean },
  ): Promise<Answer<"regions"> & { width: number; height: number }>;
  deciding?(rule: DecisionRule): Promise<AnyModel>;
}

/** What stays the same from one moment of a model to another. */
type Lasting = Pick<Model, "features" | "notes" | "steps"> & Outcomes;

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

function isPlace(place: number, count: number): boolean {
  return Number.isInteger(place) && place >= 0 && place < count;
}

function partOf(
  structure: ModelStructure,
  { member, memberCount }: PictureOptions,
): { member: number; memberCount: number } {
  const size = structure.kind === "ensemble" ? structure.members.length : 0;
  check(member === undefined || isPlace(member, size), "member", "member");
  check(memberCount === undefined || isPlace(memberCount - 1, size), "memberCount", "member-count");
  return { member: member ?? -1, memberCount: memberCount ?? 0 };
}

function stateAt(steps: readonly Step[], last: number): object | undefined {
  const states = steps
    .slice(0, last + 1)
    .map(({ details }) => ("state" in details ? details.state : null));
  return states.filter((state) => typeof state === "object" && state !== null).at(-1);
}

const VIEW_OPTIONS = ["x", "y", "width", "height", "columns", "at"];
const WHOLE = { member: -1, memberCount: 0, confidence: false, signals: new Int32Array() };

function modelFor(
  session: Session,
  owned: { key: number; data: ModelData },
  lasting: Lasting,
  decision?: CoreDecision,
): AnyModel {
  const { algorithm, params, columnSources, structure, typicalRow, preprocessor } = owned.data;
  const { resampled } = owned.data;
  const { features, steps = [] } = lasting;
  return {
    algorithm,
    params,
    columnSources,
    typicalRow,
    structure,
    scaling: { offsets: preprocessor.offsets, scales: preprocessor.scales },
    ...importancesOf(owned.data),
    ...(resampled && { resampled: resampledOf(resampled, features) }),
    ...lasting,

    predict: (table, options = {}) =>
      session.guard(async () => {
        checkTable(table);
        checkNames(options, ["trace"]);
        const { trace = false } = options;
        checkFlag(trace, "trace");
        const aligned = alignColumns(table, features);
        const query = { features: aligned.columns, trace, decision };
        const answer = await session.callOwned("predict", owned, query, options);
        return {
          ...answer.result,
          notes: session.explain([...aligned.notes, ...answer.notes]),
          ...(trace && { steps: answer.steps }),
        };
      }),

    regions: (options) =>
      session.guard(async () => {
        checkNames(options, [
          ...VIEW_OPTIONS,
          "member",
          "memberCount",
          ...("classes" in lasting ? ["confidence"] : []),
        ]);
        const { width, height, confidence = false } = options;
        checkFlag(confidence, "confidence");
        const view = resolveView(features, typicalRow, options);
        const query = { ...WHOLE, ...view, ...partOf(structure, options), confidence, decision };
        const { result } = await session.callOwned("regions", owned, query, options);
        return { width, height, ...result };
      }),

    signals: (options) =>
      session.guard(async () => {
        checkNames(options, [...VIEW_OPTIONS, "indexes"]);
        const { indexes } = options;
        const count =
          "signalCount" in structure && !("monomials" in structure) ? structure.signalCount : 0;
        check(
          isList(indexes) && indexes.length > 0 && indexes.every((index) => isPlace(index, count)),
          "indexes",
          "signals",
        );
        const query = {
          ...WHOLE,
          ...resolveView(features, typicalRow, options),
          signals: Int32Array.from(indexes),
        };
        return (await session.callOwned("regions", owned, query, options)).result as {
          values: Float64Array;
        };
      }),

    asOf: (step) =>
      session.guard(() => {
        check(isPlace(step, steps.length), "step", "step");
        const data = { ...owned.data, structure: { ...structure, ...stateAt(steps, step) } };
        return modelFor(session, { key: session.newKey(), data }, lasting, decision);
      }),

    toJSON: () => {
      const outcomes =
        "classes" in lasting ? { classes: lasting.classes } : { targets: lasting.targets };
      return saveModel({ features, outcomes, decision, data: owned.data });
    },

    ...("classes" in lasting && {
      deciding: (rule) =>
        session.guard(() => {
          checkNames(rule, ["decide", "costs", "positiveClass"]);
          return modelFor(session, owned, lasting, decisionOf(rule, lasting.classes));
        }),
    }),
  };
}

export async function fitModel(
  session: Session,
  prepared: PreparedFit,
  { target, ...names }: { target: CoreTarget } & Outcomes,
  options: FitOptions,
): Promise<AnyModel> {
  const { request, features, notes } = await withBins(
    session.callerFor(options),
    prepared,
    options,
  );
  const key = session.newKey();
  const fitted = await session.callCore("fit", { ...request, ...target, key }, options);
  const remarks = {
    notes: session.explain([...notes, ...fitted.notes]),
    ...(request.trace && { steps: fitted.steps }),
  };
  return modelFor(session, { key, data: fitted.result }, { features, ...names, ...remarks });
}

export function readModel(session: Session, source: string | Uint8Array | SavedModel): AnyModel {
  if (typeof source === "string" || source instanceof Uint8Array)
    checkLimit("modelBytes", source.length);
  const { features, outcomes, decision, data } = openModel(
    source instanceof Uint8Array ? new TextDecoder().decode(source) : source,
  );
  return modelFor(
    session,
    { key: session.newKey(), data },
    { features, ...outcomes, notes: [] },
    decision,
  );
}
