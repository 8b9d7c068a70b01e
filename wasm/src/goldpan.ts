import type { ClassifierId, ClustererId, RegressorId, ShapeName } from "../generated/catalog.js";
import { algorithms, type AlgorithmInfo } from "./catalog.js";
import { type BinOptions, binTable } from "./data/bins.js";
import { buildTable, type ColumnSources } from "./data/build.js";
import { type ColumnSummary, summarize, type SummaryOptions } from "./data/profile.js";
import { sampleRows, type SampleOptions } from "./data/sample.js";
import { generateShape, type ShapeOptions } from "./data/shapes.js";
import type { Table } from "./data/table.js";
import { type EvaluationCalls, evaluationCalls } from "./evaluation/calls.js";
import type { ReadTableOptions } from "./formats/csv/options.js";
import type { NetworkFormat } from "./formats/network-formats.js";
import {
  readNetworkNodes,
  readTable,
  readText,
  sheetNames,
  type FileSource,
  type ReadOptions,
} from "./formats/read.js";
import {
  type TableFormat,
  writeNetwork,
  writeTable,
  type WritableNetwork,
} from "./formats/write.js";
import type { Graph, GraphLayout } from "./layout/graph.js";
import { layOut } from "./layout/lay-out.js";
import { bayesError, type BayesError, type NormalClass } from "./models/bayes-error.js";
import { fitClassifier, type Classifier } from "./models/classifier.js";
import { judgeClusters, type ClusterScores, type JudgeOptions } from "./models/cluster-scores.js";
import { cluster, cutHierarchy, type Clustering, type Labelling } from "./models/clustering.js";
import { judgeRules, type NamedRule, type RuleJudgement } from "./models/judge-rules.js";
import type { SavedModel } from "./models/model-file.js";
import { readModel } from "./models/model.js";
import { findNeighbors, type NeighborOptions, type Neighbors } from "./models/neighbors.js";
import { buildNetwork, type Network, type NetworkNodeSource } from "./models/network.js";
import { learnNetwork, type LearnOptions, type LearntNetwork } from "./models/network/learn.js";
import { fitRegressor, type Regressor } from "./models/regressor.js";
import * as space from "./models/space.js";
import type { DensityReach, Projection, SpaceOptions, Tendency } from "./models/space.js";
import {
  checkChoice,
  checkCount,
  checkNames,
  type CallOptions,
  type FitOptions,
} from "./options.js";
import { Session } from "./session.js";
import { LANGUAGES, type Language } from "./texts/language.js";

export interface LoadOptions {
  /** Of errors and notes. The default is "en". */
  language?: Language;
  /** How many fits of an evaluation run at once. The default is one for each core, up to 4. */
  workers?: number;
}

export interface Goldpan extends EvaluationCalls {
  /** The catalog: ids, tasks and parameters. */
  readonly algorithms: readonly AlgorithmInfo[];

  /** Reads separated text, a workbook, an HTML table, ARFF, Orange, LIBSVM or JSON. */
  readTable(source: FileSource, options?: ReadOptions & ReadTableOptions): Promise<Table>;
  /** A file's text, in whichever of the encodings it was saved. */
  readText(source: FileSource, options?: Omit<ReadOptions, "name">): Promise<string>;
  /** The names of a workbook's sheets. Any other file has none. */
  sheetNames(source: FileSource, options?: CallOptions): Promise<string[]>;
  /** Makes a table from named columns. Null, undefined and NaN are missing. */
  table(columns: ColumnSources): Promise<Table>;
  /** Draws labelled points in the plane, as the columns x, y and class. */
  generate(shape: ShapeName, options?: ShapeOptions): Promise<Table>;
  /** The text of a file, to be saved as UTF-8. `name` is an ARFF relation's. */
  writeTable(
    table: Table,
    format: TableFormat,
    options?: CallOptions & { name?: string },
  ): Promise<string>;
  /** Each column's counts, statistics and histogram. */
  summarize(table: Table, options?: SummaryOptions): Promise<ColumnSummary[]>;
  /** The table with its numeric features cut into categories. */
  bin(table: Table, options: BinOptions): Promise<Table>;

  fitClassifier<Id extends ClassifierId>(
    algorithm: Id,
    table: Table,
    options: FitOptions<Id> & { target: string },
  ): Promise<Classifier>;
  fitRegressor<Id extends RegressorId>(
    algorithm: Id,
    table: Table,
    options: FitOptions<Id> & { target: string | readonly string[] },
  ): Promise<Regressor>;
  /** Opens what `JSON.stringify(model)` wrote. A classifier has `classes`. */
  readModel(source: string | Uint8Array | SavedModel): Promise<Classifier | Regressor>;
  /** Each rule's coverage and accuracy, and whether they are mutually exclusive and exhaustive. */
  judgeRules(
    rules: readonly NamedRule[],
    table: Table,
    options: CallOptions & { target: string },
  ): Promise<RuleJudgement>;
  /** The nearest rows to each query or, with none, the neighbour graph. */
  neighbors(table: Table, options?: NeighborOptions): Promise<Neighbors>;
  /** The error of a threshold between two normal classes; by default, of the best one. */
  bayesError(
    classes: readonly NormalClass[],
    options?: CallOptions & { threshold?: number },
  ): Promise<BayesError>;
  cluster<Id extends ClustererId>(
    algorithm: Id,
    table: Table,
    options?: FitOptions<Id>,
  ): Promise<Clustering>;
  /** Cuts the `merges` of a clustering again, without refitting. */
  cutHierarchy(merges: Float64Array, nClusters: number, options?: CallOptions): Promise<Labelling>;

  /** Silhouettes and the other scores; with a `target`, also how they agree with its classes. */
  judgeClusters(
    labels: ArrayLike<number>,
    table: Table,
    options?: JudgeOptions,
  ): Promise<ClusterScores>;
  /** Whether the rows cluster at all. */
  hopkins(table: Table, options?: Omit<SpaceOptions, "params">): Promise<Tendency>;
  /** The rows on two principal components or, for another metric, placed by their distances. */
  project(table: Table, options?: SpaceOptions): Promise<Projection>;
  /** The square matrix among these rows; by default, all of them. */
  distances(
    table: Table,
    options?: SpaceOptions & { rows?: ArrayLike<number> },
  ): Promise<Float64Array>;
  /** Rising: the radius that makes each row a core row, for up to `sampleSize` rows. */
  kDistances(table: Table, options?: SpaceOptions & { sampleSize?: number }): Promise<Float64Array>;
  /** Whether two rows are directly reachable, reachable or connected, as DBSCAN defines those. */
  densityReach(
    table: Table,
    options: SpaceOptions & { rows: ArrayLike<number> },
  ): Promise<DensityReach>;
  /** So many of the rows, at random but in their order. */
  sample(table: Table, options: SampleOptions): Promise<Table>;
  /** Reads a Bayesian network in BIF, XMLBIF 0.3, Hugin NET or GeNIe XDSL. */
  readNetwork(source: FileSource, options?: ReadOptions): Promise<Network>;
  /** The text of a file, to be saved as UTF-8. */
  writeNetwork(
    network: WritableNetwork,
    format: NetworkFormat,
    options?: CallOptions,
  ): Promise<string>;
  /** Makes a Bayesian network from plain data, such as another network's `nodes`. */
  network(nodes: readonly NetworkNodeSource[], options?: CallOptions): Promise<Network>;
  /** Learns a Bayesian network's arcs and tables from rows or, given a `structure`, its tables alone. */
  learnNetwork(table: Table, options?: LearnOptions): Promise<LearntNetwork>;
  /** Places the boxes of a directed graph in layers, with its arcs pointing down; over 100, by forces. */
  layOut(graph: Graph, options?: CallOptions): Promise<GraphLayout>;
}

/** Starts Goldpan. Its work runs in workers, which never keep a Node process alive while idle. */
export async function load(loadOptions: LoadOptions = {}): Promise<Goldpan> {
  checkNames(loadOptions, ["language", "workers"]);
  checkChoice(loadOptions.language, "language", LANGUAGES);
  const { language = "en", workers } = loadOptions;
  if (workers !== undefined) checkCount(workers, "workers");
  const session = new Session(language, workers && Math.min(64, workers));
  await session.guard(() => session.start());
  return {
    algorithms,
    ...evaluationCalls(session),
    readTable: (source, options = {}) => session.guard(() => readTable(session, source, options)),
    readText: (source, options = {}) => session.guard(() => readText(session, source, options)),
    sheetNames: (source, options = {}) => session.guard(() => sheetNames(session, source, options)),
    table: (columns) => session.guard(() => buildTable(columns)),
    generate: (shape, options = {}) => session.guard(() => generateShape(session, shape, options)),
    writeTable: (table, format, options = {}) =>
      session.guard(() => writeTable(session, table, format, options)),
    summarize: (table, options = {}) => session.guard(() => summarize(session, table, options)),
    bin: (table, options) => session.guard(() => binTable(session, table, options)),
    readModel: (source) =>
      session.guard(() => readModel(session, source) as Classifier | Regressor),
    fitClassifier: (algorithm, table, options) =>
      session.guard(() => fitClassifier(session, algorithm, table, options)),
    fitRegressor: (algorithm, table, options) =>
      session.guard(() => fitRegressor(session, algorithm, table, options)),
    judgeRules: (rules, table, options) =>
      session.guard(() => judgeRules(session, rules, table, options)),
    neighbors: (table, options = {}) => session.guard(() => findNeighbors(session, table, options)),
    bayesError: (classes, options = {}) =>
      session.guard(() => bayesError(session, classes, options)),
    cluster: (algorithm, table, options = {}) =>
      session.guard(() => cluster(session, algorithm, table, options)),
    cutHierarchy: (merges, nClusters, options = {}) =>
      session.guard(() => cutHierarchy(session, merges, nClusters, options)),
    judgeClusters: (labels, table, options = {}) =>
      session.guard(() => judgeClusters(session, labels, table, options)),
    hopkins: (table, options = {}) => session.guard(() => space.hopkins(session, table, options)),
    project: (table, options = {}) => session.guard(() => space.project(session, table, options)),
    distances: (table, options = {}) =>
      session.guard(() => space.distances(session, table, options)),
    kDistances: (table, options = {}) =>
      session.guard(() => space.kDistances(session, table, options)),
    densityReach: (table, options) =>
      session.guard(() => space.densityReach(session, table, options)),
    sample: (table, options) => session.guard(() => sampleRows(session, table, options)),
    readNetwork: (source, options = {}) =>
      session.guard(async () =>
        buildNetwork(session, await readNetworkNodes(session, source, options), options),
      ),
    writeNetwork: (network, format, options = {}) =>
      session.guard(() => writeNetwork(session, network, format, options)),
    network: (nodes, options = {}) => session.guard(() => buildNetwork(session, nodes, options)),
    learnNetwork: (table, options = {}) =>
      session.guard(() => learnNetwork(session, table, options)),
    layOut: (graph, options = {}) => session.guard(() => layOut(session, graph, options)),
  };
}
