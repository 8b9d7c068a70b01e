export { algorithms, findAlgorithm, parametersOf } from "./catalog.js";
export type {
  AlgorithmInfo,
  Params,
  ParameterInfo,
  ParamValue,
  ParamValues,
  PlacedParameter,
  Task,
} from "./catalog.js";
export { MOST_BINS } from "./data/bins.js";
export type { BinOptions } from "./data/bins.js";
export { defaultFeatures } from "./data/features.js";
export { asNominal } from "./data/nominal.js";
export type { ColumnSummary, SummaryOptions } from "./data/profile.js";
export { repeatsClass } from "./data/repeats.js";
export type { Feature } from "./data/schema.js";
export { findColumn } from "./data/table.js";
export type { Cell, Column, NominalColumn, NumericColumn, Table } from "./data/table.js";
export { holdsWords, wordColumns, wordsOf } from "./data/words.js";
export type { WordColumn } from "./data/words.js";
export { GoldpanError } from "./error.js";
export { DEFAULT_BETA } from "./evaluation/assess.js";
export type { BiasVariance, BiasVarianceOptions } from "./evaluation/bias-variance.js";
export type { Curves, PairedTest } from "./evaluation/measures.js";
export { DEFAULT_LEVELS } from "./evaluation/studies.js";
export type {
  CurveOptions,
  DamageOptions,
  ErrorCurve,
  GridOptions,
  GridSearch,
  LearningCurveOptions,
} from "./evaluation/studies.js";
export { DAMAGES } from "./evaluation/trials.js";
export { EVALUATION_METHODS, TESTING_DEFAULTS } from "./evaluation/types.js";
export type * from "./evaluation/types.js";
export type { Note, Problem, Step, StepCode, StepOf } from "./events.js";
export type { Encoding, ReadTableOptions } from "./formats/csv/options.js";
export { looksLikeNetwork, NETWORK_FORMATS } from "./formats/network-formats.js";
export type { NetworkFormat } from "./formats/network-formats.js";
export { TABLE_FORMATS } from "./formats/write.js";
export type { TableFormat } from "./formats/write.js";
export { load } from "./goldpan.js";
export type { Goldpan, LoadOptions } from "./goldpan.js";
export type { Graph, GraphLayout } from "./layout/graph.js";
export type { Resampled } from "./models/balance.js";
export type { BayesError, NormalClass } from "./models/bayes-error.js";
export type { Classifier, Prediction, Regions, RegionsOptions } from "./models/classifier.js";
export type { Agreement, ClusterScores, JudgeOptions } from "./models/cluster-scores.js";
export type { DensityReach, Projection, SpaceOptions, Tendency } from "./models/space.js";
export type { Clustering } from "./models/clustering.js";
export { DECISIONS } from "./models/decision.js";
export type { DecisionRule } from "./models/decision.js";
export type { NamedRule, RuleJudgement } from "./models/judge-rules.js";
export type { SavedModel } from "./models/model-file.js";
export type { Model, PictureOptions } from "./models/model.js";
export type { NeighborOptions, Neighbors } from "./models/neighbors.js";
export type { Network, NetworkNode } from "./models/network.js";
export { DEFAULT_SAMPLES, JOINT_METHODS, QUERY_METHODS } from "./models/network/inference.js";
export type {
  BestExplanation,
  Joint,
  JointOptions,
  Posterior,
  QueryOptions,
} from "./models/network/inference.js";
export type {
  Impact,
  Sensitivity,
  SensitivityOptions,
  Separation,
} from "./models/network/influence.js";
export type { LearnOptions, LearntNetwork } from "./models/network/learn.js";
export { namedNodes } from "./models/network/learnt.js";
export type { LearntNode } from "./models/network/learnt.js";
export type { Evidence } from "./models/network/questioned.js";
export type { Regressor } from "./models/regressor.js";
export { TEST_KINDS } from "./models/structures.js";
export type * from "./models/structures.js";
export { BINNINGS, DEFAULT_SEED, IMPUTATIONS, RESAMPLINGS, SCALES } from "./options.js";
export type { Binning, CallOptions, FitOptions, Imputation, Resampling, Scale } from "./options.js";
export { FAMILIES } from "./texts/algorithm-text.js";
export { algorithmTexts, parameterText } from "./texts/algorithms.js";
export { describeNote, describeProblem } from "./texts/describe.js";
export { LANGUAGES } from "./texts/language.js";
export type { Language, Phrase } from "./texts/language.js";
export { limits, shapes } from "../generated/catalog.js";
export type {
  AlgorithmId,
  ClassifierId,
  ClassifyStepCode,
  ClustererId,
  ClusterStepCode,
  RegressorId,
  RegressStepCode,
  ShapeName,
} from "../generated/catalog.js";
