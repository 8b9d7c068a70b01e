import type { ClassifierId, RegressorId } from "../../generated/catalog.js";
import type { Table } from "../data/table.js";
import type { CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { type BiasVariance, biasVariance, type BiasVarianceOptions } from "./bias-variance.js";
import { evaluate } from "./evaluate.js";
import { type Curves, curves, measureConfusion, type PairedTest, pairedTest } from "./measures.js";
import * as studies from "./studies.js";
import type {
  ClassEvaluation,
  ConfusionMeasures,
  EvaluateOptions,
  Evaluation,
  JudgingOptions,
  ValueEvaluation,
} from "./types.js";

type Learner = ClassifierId | RegressorId;

export interface EvaluationCalls {
  /** Scores an algorithm on rows that it did not learn from. */
  evaluate<Id extends RegressorId>(
    algorithm: Id,
    table: Table,
    options: EvaluateOptions<Id> & { task: "regress" },
  ): Promise<ValueEvaluation>;
  evaluate<Id extends ClassifierId>(
    algorithm: Id,
    table: Table,
    options: EvaluateOptions<Id> & { task?: "classify" },
  ): Promise<ClassEvaluation>;
  evaluate<Id extends Learner>(
    algorithm: Id,
    table: Table,
    options: EvaluateOptions<Id>,
  ): Promise<Evaluation>;
  /** Whether two evaluations on the same splits differ by more than chance. */
  pairedTest(first: Evaluation, second: Evaluation, options?: CallOptions): Promise<PairedTest>;
  /** The ROC and precision-recall curves, with their areas. */
  curves(
    scores: ArrayLike<number>,
    isPositive: ArrayLike<boolean | number>,
    options?: CallOptions,
  ): Promise<Curves>;
  /** From `confusion[actual][predicted]`. */
  measureConfusion(
    confusion: readonly (readonly number[])[],
    options?: Pick<JudgingOptions, "costs" | "beta"> & CallOptions,
  ): Promise<ConfusionMeasures>;

  /** Training and test error at each value of one parameter. */
  validationCurve<Id extends Learner>(
    algorithm: Id,
    table: Table,
    options: studies.CurveOptions<Id>,
  ): Promise<studies.ErrorCurve>;
  /** The same as the training rows grow in number. */
  learningCurve<Id extends Learner>(
    algorithm: Id,
    table: Table,
    options: studies.LearningCurveOptions<Id>,
  ): Promise<studies.ErrorCurve>;
  /** The same as noise or missing cells are added. */
  damageCurve<Id extends Learner>(
    algorithm: Id,
    table: Table,
    options: studies.DamageOptions<Id>,
  ): Promise<studies.ErrorCurve>;
  /** Chooses parameters by cross-validation, and scores the winner on other rows. */
  gridSearch<Id extends Learner>(
    algorithm: Id,
    table: Table,
    options: studies.GridOptions<Id>,
  ): Promise<studies.GridSearch>;
  biasVariance<Id extends Learner>(
    algorithm: Id,
    table: Table,
    options: BiasVarianceOptions<Id>,
  ): Promise<BiasVariance>;
}

export function evaluationCalls(session: Session): EvaluationCalls {
  const guarded =
    <Options, Result>(
      work: (
        session: Session,
        algorithm: string,
        table: Table,
        options: Options,
      ) => Promise<Result>,
    ) =>
    (algorithm: string, table: Table, options: Options) =>
      session.guard(() => work(session, algorithm, table, options));
  return {
    evaluate: guarded(evaluate) as EvaluationCalls["evaluate"],
    pairedTest: (first, second, options = {}) =>
      session.guard(() => pairedTest(session, first, second, options)),
    curves: (scores, isPositive, options = {}) =>
      session.guard(() => curves(session, scores, isPositive, options)),
    measureConfusion: (confusion, options = {}) =>
      session.guard(() => measureConfusion(session, confusion, options)),
    validationCurve: guarded(studies.validationCurve),
    learningCurve: guarded(studies.learningCurve),
    damageCurve: guarded(studies.damageCurve),
    gridSearch: guarded(studies.gridSearch),
    biasVariance: guarded(biasVariance),
  };
}
