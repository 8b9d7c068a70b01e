// What models have learnt, as plain data. A `feature` here is an index into the model's `features`,
// or into its `columnSources` where categories were encoded.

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

export type ModelStructure =
  | TreeStructure
  | RuleSetStructure
  | EnsembleStructure
  | { kind: "neighbors"; neighborCount: number };
