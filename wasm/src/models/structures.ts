// What models have learnt, as plain data. A `feature` here is an index into the model's `features`,
// or into its `columnSources` where categories were encoded.

import type { BayesNetStructure } from "./network/learnt.js";

/** In the order of the core's enum. */
export const TEST_KINDS = ["none", "threshold", "subset", "each-level", "combination"] as const;

/** What nodes ask about a row, as parallel arrays. Where the answer is yes or no, yes is branch 0. */
export interface TestList {
  /** Indexes into `TEST_KINDS`. */
  kinds: Int32Array;
  features: Int32Array;
  branchCounts: Int32Array;
  /** For a row that lacks the feature; -1 sends a part of it down every branch. */
  missingBranches: Int32Array;
  /** Is the value, or the combination, at most this? */
  thresholds: Float64Array;
  /** Where each test's stretch of `items` and `coefficients` starts, and the last one ends. */
  itemStarts: Int32Array;
  /** A subset's levels, or a combination's features. */
  items: Int32Array;
  /** They multiply standardised values. */
  coefficients: Float64Array;
}

/** What some groups of training rows hold, as parallel arrays. */
export interface Groups {
  width: number;
  weights: Float64Array;
  /** Groups by width: the classes' weights, or the targets' means. */
  values: Float64Array;
  impurities: Float64Array;
}

/** One entry for each node. The root is node 0, and children stand together after their parent. */
export interface TreeStructure {
  kind: "tree";
  tests: TestList;
  /** -1 at a leaf. */
  firstChildren: Int32Array;
  groups: Groups;
  leafCount: number;
  importances: Float64Array;
}

/** The splits that were weighed at one node. */
export interface SplitCandidates {
  tests: TestList;
  /** For each candidate: the rows that took part in weighing it, and then each of its branches. */
  groups: Groups;
  /** Less the penalty for having had many thresholds to choose from. */
  gains: Float64Array;
  penalties: Float64Array;
  /** 0 unless the gain ratio decides. */
  splitInformations: Float64Array;
  /** A candidate with less could not be chosen. */
  leastGain: number;
  chosen: number;
  tied: boolean;
  /** They are all that were weighed, and not just each feature's best. */
  complete: boolean;
  /** How the gain runs over the numeric features' thresholds, one entry for each point. */
  curveFeatures: Int32Array;
  curveThresholds: Float64Array;
  curveGains: Float64Array;
}

export const RELATIONS = ["<=", ">", "<", ">=", "=", "!="] as const;
export type Relation = (typeof RELATIONS)[number];

export interface Rule {
  /** Steps know it by this. */
  id: number;
  /** `value` is a threshold or a level's index. None holds for a missing cell. */
  conditions: { feature: number; relation: Relation; value: number }[];
  label: number;
  /** The weight of the rows that it covers: of its own class, and of the others. */
  positives: number;
  negatives: number;
}

export interface RuleSetStructure {
  kind: "rules";
  rules: Rule[];
  /** The first rule that covers a row decides. Otherwise each votes with its accuracy. */
  ordered: boolean;
  defaultLabel: number;
  classCount: number;
  /** Rules by classes, the default rule last: the training rows that each is the first to cover. */
  claimed: Float64Array;
}

export interface EnsembleMember {
  structure: ModelStructure;
  weight: number;
  /** The ensemble's features that it saw, which its own then index. Empty for all. */
  features: Int32Array;
}

export interface EnsembleStructure {
  kind: "ensemble";
  combination: "hard" | "soft" | "mean" | "median";
  members: EnsembleMember[];
  importances: Float64Array | null;
  /** Over the rows that some member left out: the share that is wrong, or the mean squared error. */
  outOfBag?: { error: number; rowCount: number } | null;
  permutationImportances?: Float64Array | null;
  /** Members by classes, where each member has two classes of its own: 0, 1, or -1 for neither. */
  code?: Int32Array;
}

export interface NeighborsStructure {
  kind: "neighbors";
  /** 0 where the radius decides. */
  neighborCount: number;
  radius: number;
  /** Rows by columns, as the metric saw them. */
  points: Float64Array;
  /** For the mixed measure, each column's range. */
  metric: { ranges: Float64Array };
}

/** P(value | class) for one feature. Null if it tells nothing. */
export type Likelihood =
  | { means: Float64Array; variances: Float64Array }
  /** Levels by classes. A number's levels are the stretches up to each edge, and above the last. */
  | { edges: Float64Array; counts: Float64Array; probabilities: Float64Array }
  | null;

export interface BayesStructure {
  kind: "bayes";
  classWeights: Float64Array;
  likelihoods: Likelihood[];
}

/** Of naive Bayes on counts. The complement model's are those of all the other classes. */
export interface CountsStructure {
  kind: "counts";
  priors: Float64Array;
  /** Columns by classes. */
  counts: Float64Array;
  probabilities: Float64Array;
  totals: Float64Array;
  /** For each column: what counts as 0, or for Bernoulli's model its threshold. */
  floors: Float64Array;
}

export interface LinearStructure {
  kind: "linear";
  /** A score for each target or class; of two classes, one that is above 0 for the second. */
  signalCount: number;
  /** Scores by columns, with the bias last. */
  weights: Float64Array;
  /** Those that have rows. */
  classes?: Int32Array;
  alpha?: number;
  /** With a degree: each column is an earlier one (or 1, for -1) times one of the table's. */
  monomials?: { parents: Int32Array; factors: Int32Array };
}

/** One decision function, f(x) = Σ βᵢ K(xᵢ, x) + b, with what each of its training rows came to. */
export interface Machine {
  /** f > 0 speaks for the positive class. -1 is all the others, or none in regression. */
  positive: number;
  negative: number;
  rows: Int32Array;
  /** yα for a classifier, and α − α* in regression. Each is at most its cap in size. */
  betas: Float64Array;
  caps: Float64Array;
  decisions: Float64Array;
  bias: number;
  epsilon: number;
  /** Empty unless the kernel is linear. */
  weights: Float64Array;
  squaredNorm: number;
}

export interface SvmStructure {
  kind: "svm";
  signalCount: number;
  machines: Machine[];
  kernel: { gamma: number; degree: number; coef0: number };
}

export interface MlpStructure {
  kind: "mlp";
  /** The neurons after the inputs. */
  signalCount: number;
  /** From the inputs to the outputs. */
  sizes: Int32Array;
  /** Layer by layer: a row for each input and last one of biases, with a column for each neuron. */
  weights: Float64Array;
  classes?: Int32Array;
  /** A regressor's output is its target less the offset, over the scale. */
  targetOffsets: Float64Array;
  targetScales: Float64Array;
  /** By epoch, from 0 for the start. */
  losses: Float64Array;
  validationLosses: Float64Array;
}

export type ModelStructure =
  | TreeStructure
  | RuleSetStructure
  | EnsembleStructure
  | NeighborsStructure
  | BayesStructure
  | CountsStructure
  | BayesNetStructure
  | LinearStructure
  | SvmStructure
  | MlpStructure
  | { kind: "majority"; counts: Float64Array };

export type { ArcChoice, ArcMove, BayesNetStructure, ScoredFamily } from "./network/learnt.js";
export type { Clique, Draw, Factor } from "./network/step-details.js";
