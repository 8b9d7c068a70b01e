import type { ErrorParts } from "../evaluation/bias-variance.js";
import type { Curves, PairedTest } from "../evaluation/measures.js";
import type { RowSplit } from "../evaluation/plan.js";
import type { ConfusionMeasures, ValueMeasures } from "../evaluation/types.js";
import type { CoreColumn, CoreDecision, CoreTarget, FitRequest } from "./operations.js";

export interface CoreJudging {
  decision: CoreDecision;
  costs: Float64Array;
  beta: number;
}

type CoreRows = Pick<FitRequest, "features" | "weights"> & CoreTarget;

/** The other side is wasm/bindings/evaluation_operations.cpp. */
export interface EvaluationOperations {
  usableRows(request: CoreRows): Int32Array;
  split(
    request: CoreRows & {
      seed: number;
      plan: Record<"method" | "count" | "testFraction" | "validationFraction", number> & {
        folds: Int32Array;
        stratify: boolean;
      };
    },
  ): { rows: Int32Array; splits: RowSplit[] };
  trial(
    request: FitRequest &
      CoreTarget & {
        training: Int32Array;
        trainingShare: number;
        asked: Int32Array;
        otherTable: CoreColumn[] | undefined;
        /** If given, the training rows are scored too. */
        judging: CoreJudging | undefined;
        damageKind: number;
        damageLevel: number;
      },
  ): Record<"trainingCount" | "trainingError" | "fitTime" | "predictTime" | "modelSize", number> & {
    answers: Float64Array;
    leafCount: number | null;
  };
  assess(
    request: CoreTarget &
      Record<"answers" | "weights", Float64Array> & { rowCount: number; judging: CoreJudging },
  ): { losses: Float64Array } & (
    | ValueMeasures
    | (ConfusionMeasures &
        Record<"aucs" | "averagePrecisions", (number | null)[]> & {
          labels: Int32Array;
          confusion: Float64Array;
        })
  );
  measure(
    request: Record<"confusion" | "costs", Float64Array> & { classCount: number; beta: number },
  ): ConfusionMeasures;
  curves(request: { scores: Float64Array; isPositive: Int32Array }): Curves;
  pairedTest(request: {
    differences: Float64Array;
    overlap: number;
  }): Omit<PairedTest, "differences" | "overlap">;
  splitError(request: CoreRows & { rows: Int32Array; predicted: Float64Array }): ErrorParts;
}
