import type { AlgorithmId } from "../../generated/catalog.js";
import type { Table } from "../data/table.js";
import type { Note } from "../events.js";
import type { DecisionRule } from "../models/decision.js";
import type { CallOptions, FitOptions } from "../options.js";

/** In the order of the core's enum. */
export const EVALUATION_METHODS = [
  "k-fold",
  "holdout",
  "subsampling",
  "leave-one-out",
  "bootstrap",
] as const;
export type EvaluationMethod = (typeof EVALUATION_METHODS)[number];

export const TESTING_DEFAULTS = {
  folds: 10,
  repeats: 10,
  testFraction: 0.3,
  validationFraction: 0,
  stratify: true,
};

/** Which rows test which model. They depend on the table, the target and the seed, never on the algorithm. */
export interface TestingOptions {
  /** The default is "k-fold". */
  method?: EvaluationMethod;
  /** Their number, or each row's fold. */
  folds?: number | ArrayLike<number>;
  /** Of subsampling and the bootstrap. */
  repeats?: number;
  /** Of a holdout and of subsampling. */
  testFraction?: number;
  /** Of a holdout: a further share of all the rows, which is scored apart. */
  validationFraction?: number;
  /** Whether each part has the classes in the table's proportions. */
  stratify?: boolean;
  /** In place of a method: train on every row, and test on these. */
  testTable?: Table;
}

export interface JudgingOptions extends DecisionRule {
  /** Of F-beta. The default is 2. */
  beta?: number;
}

export interface EvaluateOptions<Id extends AlgorithmId = AlgorithmId>
  extends Omit<FitOptions<Id>, "trace">, TestingOptions, JudgingOptions {
  /** The default is "classify". */
  task?: "classify" | "regress";
}

/** One that would divide by 0 is null. */
export type Rates = Record<
  "precision" | "recall" | "specificity" | "falsePositiveRate" | "f1" | "fBeta",
  number | null
>;
export type Counts = Record<
  "truePositives" | "falsePositives" | "falseNegatives" | "trueNegatives",
  number
>;
export type Areas = Record<"auc" | "averagePrecision", number | null>;

export interface ConfusionMeasures {
  accuracy: number;
  error: number;
  /** Of 95 %, for the accuracy. */
  interval: Float64Array;
  /** The accuracy of guessing with the same totals. */
  chanceAgreement: number;
  kappa: number | null;
  totalCost: number;
  /** Each class against the rest. */
  perClass: (Rates & Counts)[];
  /** The mean over the classes that have the rate. */
  macro: Rates;
  /** From the classes' counts added up. */
  micro: Rates & Counts;
}

/** Its own rates and areas are the positive class's or, if there is none, the macro means. */
export interface ClassMeasures extends ConfusionMeasures, Rates, Areas {
  /** `confusion[actual][predicted]`. */
  confusion: number[][];
  perClass: (Rates & Counts & Areas)[];
  macro: Rates & Areas;
}

export interface ValueMeasures {
  mse: number;
  rmse: number;
  mae: number;
  r2: number | null;
  /** Of 95 %, for the RMSE. */
  interval: Float64Array;
  /** Sums of squares: of the errors, and of the targets about their mean. */
  squaredError: number;
  spread: number;
}

export interface Split {
  test: Int32Array;
  validation: Int32Array;
  trainingCount: number;
  /** On the test rows: the share that is wrong, or the mean squared error. */
  error: number;
  /** The same or, with `costs`, the mean cost. */
  loss: number;
}

interface Report<Measures> {
  method: EvaluationMethod | "test-table";
  splits: Split[];
  /** The splits' test rows, one after another. */
  rows: Int32Array;
  /** For each of those: its cost, which by default is 0 or 1, or its squared error. */
  losses: Float64Array;
  /** Of a holdout's validation part. */
  validation?: Measures;
  /** Of a bootstrap, whose own measures weigh these two by 0.632 and 0.368. */
  outOfBag?: Measures;
  training?: Measures;
  /** Means over the splits, in milliseconds and bytes. */
  fitTime: number;
  predictTime: number;
  modelSize: number;
  notes: Note[];
}

export interface ClassEvaluation extends ClassMeasures, Report<ClassMeasures> {
  classes: string[];
  /** As given or, of two classes, the rarer. */
  positiveClass?: string;
  /** For each of `rows`. */
  actual: Int32Array;
  labels: Int32Array;
  probabilities: Float64Array;
  /** The same answers, decided and measured in another way. */
  judged(options: JudgingOptions & CallOptions): Promise<ClassEvaluation>;
}

export interface ValueEvaluation extends ValueMeasures, Report<ValueMeasures> {
  targets: string[];
  /** For each of `rows`, by targets. */
  values: Float64Array;
}

export type Evaluation = ClassEvaluation | ValueEvaluation;
