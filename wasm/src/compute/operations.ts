import type { ParamValues } from "../catalog.js";
import type { ColumnSummary } from "../data/profile.js";
import type { NoteEvent, Problem, Step } from "../events.js";
import type { BayesError, NormalClass } from "../models/bayes-error.js";
import type { Agreement, ClusterScores } from "../models/cluster-scores.js";
import type { DensityReach, Projection, Tendency } from "../models/space.js";
import type { RuleJudgement } from "../models/judge-rules.js";
import type { Neighbors } from "../models/neighbors.js";
import type { IndexedNode } from "../models/network/learnt.js";
import type { ModelStructure, Rule } from "../models/structures.js";
import type { EvaluationOperations } from "./evaluation-operations.js";

export interface CoreColumn {
  name: string;
  values: Float64Array | Int32Array;
  /** 0 for a numeric column. */
  levelCount: number;
}

/** An object that JavaScript owns and a worker may have cached. */
export interface Owned {
  key: number;
  data?: unknown;
}

export interface FitRequest {
  algorithm: string;
  params: object;
  features: CoreColumn[];
  weights: Float64Array | null;
  scale: number;
  impute: number;
  resample: number;
  /** Empty for "balanced". */
  classWeights?: Float64Array;
  seed: number;
  trace: boolean;
}

export type CoreTarget = { labels: Int32Array; classCount: number } | { targets: CoreColumn[] };

export interface ModelData {
  algorithm: string;
  params: ParamValues;
  preprocessor: { offsets: Float64Array; scales: Float64Array };
  columnSources: Int32Array;
  typicalRow: Float64Array;
  resampled:
    (Record<"dropped" | "sources" | "partners", Int32Array> & { columns: Float64Array[] }) | null;
  structure: ModelStructure;
}

/** No costs and a `positive` of -1 is the likeliest class. */
export interface CoreDecision {
  costs: Float64Array;
  positive: number;
  threshold: number;
}

export interface ViewAxis {
  feature: number;
  from: number;
  to: number;
  pixels: number;
}

export interface CoreNode {
  name: string;
  states: readonly string[];
  parents: Int32Array;
  table: Float64Array;
}

interface Question {
  owned: Owned;
  findings: { node: number; likelihoods: Float64Array }[];
}

interface CorePosterior {
  marginals: Float64Array;
  logEvidenceProbability: number;
}

export interface CoreLabelling {
  labels: Int32Array;
  clusterCount: number;
}

/** The other side is wasm/bindings/. */
export interface CoreOperations extends EvaluationOperations {
  fit(request: FitRequest & CoreTarget & { key: number }): ModelData;
  predict(request: {
    owned: Owned;
    features: CoreColumn[];
    trace: boolean;
    decision?: CoreDecision;
  }): { labels: Int32Array; probabilities: Float64Array } | { values: Float64Array };
  regions(request: {
    owned: Owned;
    x: ViewAxis;
    y: ViewAxis;
    at: Float64Array;
    confidence: boolean;
    member: number;
    memberCount: number;
    signals: Int32Array;
    decision?: CoreDecision;
  }): { labels: Int32Array; confidence?: Float32Array } | { values: Float64Array };
  judgeRules(
    request: CoreTarget & { features: CoreColumn[]; rules: Pick<Rule, "conditions" | "label">[] },
  ): RuleJudgement;
  neighbors(request: FitRequest & { queries?: CoreColumn[] }): Omit<Neighbors, "notes">;
  bayesError(request: { classes: Required<NormalClass>[]; threshold?: number }): BayesError;
  cluster(
    request: FitRequest,
  ): CoreLabelling & Pick<ModelData, "params" | "columnSources" | "preprocessor">;
  judgeClusters(
    request: FitRequest & { clusters: Int32Array; merges?: Float64Array; sampleSize: number },
  ): Omit<ClusterScores, "agreement"> & { agreement?: Omit<Agreement, "classes"> | null };
  hopkins(request: FitRequest): Tendency;
  project(request: FitRequest): Projection;
  distances(request: FitRequest & { rows: Int32Array }): Float64Array;
  kDistances(request: FitRequest & { sampleSize: number }): Float64Array;
  densityReach(
    request: FitRequest & { rows: Int32Array },
  ): Pick<DensityReach, "distance" | "eps" | "isCore" | "chain">;
  profile(
    request: Partial<CoreTarget> & { features: CoreColumn[]; binCount: number },
  ): Omit<ColumnSummary, "name" | "missing">[];
  binEdges(
    request: Pick<FitRequest, "features" | "weights"> & { binCount: number; byFrequency: boolean },
  ): Float64Array[];
  sample(request: { size: number; rowCount: number; seed: number }): Int32Array;
  cutHierarchy(request: { merges: Float64Array; clusterCount: number }): CoreLabelling;
  generate(request: { shape: string; size: number; noise: number; seed: number }): {
    x: Float64Array;
    y: Float64Array;
    labels: Int32Array;
    classCount: number;
  };
  learnNetwork(request: FitRequest & Partial<CoreTarget> & { structure?: CoreNode[] }): {
    nodes: IndexedNode[];
    score: number | null;
    logLikelihood: number;
  };
  validateNetwork(request: { nodes: CoreNode[]; key: number }): Float64Array[];
  query(request: Question & { trace: boolean }): CorePosterior;
  estimate(
    request: Question & { method: number; samples: number; seed: number; trace: boolean },
  ): CorePosterior;
  joint(
    request: Question & {
      asked: Int32Array;
      order: Int32Array;
      enumerates: boolean;
      trace: boolean;
    },
  ): { probabilities: Float64Array; logEvidenceProbability: number; cost: number };
  mostProbable(request: Question): { states: Int32Array; logProbability: number };
  separation(
    request: Question & { node: number; other: number },
  ): Record<"separated" | "blanket" | "trail", Int32Array>;
  impact(request: Question & { node: number }): Record<"alone" | "without", Float64Array>;
  sensitivity(
    request: Question & { node: number; varied: number; entry: number; values: Float64Array },
  ): Float64Array;
  sampleNetwork(request: Question & { size: number; seed: number }): Int32Array[];
}

export interface CoreResult<Name extends keyof CoreOperations = keyof CoreOperations> {
  result: ReturnType<CoreOperations[Name]>;
  notes: NoteEvent[];
  steps: Step[];
}

export type CoreOutcome = CoreResult | { error: Problem } | { cacheMiss: true };
