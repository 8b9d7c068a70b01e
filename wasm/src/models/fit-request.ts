import { algorithms, findAlgorithm } from "../catalog.js";
import type { CoreTarget, FitRequest } from "../compute/operations.js";
import { binColumns, checkBinning } from "../data/bins.js";
import { defaultFeatures } from "../data/features.js";
import { asNominal } from "../data/nominal.js";
import { featureOf, toCoreColumn, type Feature } from "../data/schema.js";
import { checkTable, requireColumn, type Column, type Table } from "../data/table.js";
import { holdsWords, wordColumns } from "../data/words.js";
import { checkLimit, fail } from "../error.js";
import type { NoteEvent } from "../events.js";
import {
  check,
  checkChoice,
  checkFlag,
  checkNames,
  checkSeed,
  DEFAULT_SEED,
  IMPUTATIONS,
  isList,
  isListOfText,
  isRecord,
  SCALES,
  type FitOptions,
} from "../options.js";
import type { Caller } from "../session.js";
import { balanceOf } from "./balance.js";

export const FIT_OPTIONS = [
  "target",
  "features",
  "params",
  "seed",
  "scale",
  "impute",
  "binning",
  "resample",
  "classWeights",
  "rowWeights",
  "trace",
];

/** Squares of weights within these bounds neither overflow nor vanish. */
const WEIGHT_RANGE = [1e-30, 1e30];

function weightsOf(rowWeights: ArrayLike<number> | undefined, table: Table): Float64Array | null {
  if (rowWeights === undefined) return null;
  check(isList(rowWeights) && rowWeights.length === table.rowCount, "rowWeights", "weights");
  const weights = Float64Array.from(rowWeights);
  const [least, most] = WEIGHT_RANGE;
  const isLegal = (weight: number): boolean => weight === 0 || (weight >= least && weight <= most);
  check(weights.every(isLegal), "rowWeights", "weights");
  return weights;
}

function featureNames(
  table: Table,
  options: FitOptions,
  isText: (column: Column) => boolean,
  notes: NoteEvent[],
): readonly string[] {
  const { features } = options;
  const targets = [options.target ?? []].flat();
  for (const target of targets) requireColumn(table, target);
  if (
    features === undefined &&
    options.params &&
    "metric" in options.params &&
    options.params.metric === "precomputed"
  ) {
    return table.columns.flatMap(({ name, kind }) =>
      kind === "numeric" && !targets.includes(name) ? name : [],
    );
  }
  if (features === undefined) {
    const chosen = defaultFeatures(table, targets);
    const texts = chosen.leftOut.filter((name) => isText(requireColumn(table, name)));
    const columns = chosen.leftOut.filter((name) => !texts.includes(name));
    if (columns.length > 0) notes.push({ code: "columns-left-out", details: { columns } });
    return [...chosen.features, ...texts];
  }
  check(isListOfText(features), "features", "column-names");
  const column = targets.find((target) => features.includes(target));
  if (column !== undefined) fail("target-as-feature", { column });
  return features;
}

type WithTarget = Pick<FitOptions, "target">;

export function classesOf(
  table: Table,
  options: WithTarget,
): { classes: string[]; target: CoreTarget } {
  const name = isRecord(options) ? options.target : undefined;
  check(typeof name === "string", "target", "column-name");
  checkTable(table);
  const { values: labels, levels } = asNominal(requireColumn(table, name));
  return { classes: [...levels], target: { labels, classCount: levels.length } };
}

export function targetsOf(
  table: Table,
  options: WithTarget,
): { targets: string[]; target: CoreTarget } {
  const names = [(isRecord(options) ? options.target : undefined) ?? []].flat();
  check(
    isListOfText(names) && names.length > 0 && new Set(names).size === names.length,
    "target",
    "targets",
  );
  checkTable(table);
  checkLimit("cells", names.length * table.rowCount);
  const columns = names.map((name) => requireColumn(table, name));
  const nominal = columns.find(({ kind }) => kind === "nominal");
  if (nominal) fail("target-not-numeric", { column: nominal.name });
  return { targets: names, target: { targets: columns.map(toCoreColumn) } };
}

export interface PreparedFit {
  request: FitRequest;
  columns: Column[];
  /** For what is learnt before the core sees the rows: bins and words. Most fits never ask. */
  learningWeights: () => Float64Array | null;
  features: Feature[];
  notes: NoteEvent[];
}

/** The algorithm, and any base learners that its parameters name. */
function learnersOf(algorithm: string, params: object): string[] {
  const named = Object.entries(params).filter(([path]) => /(^|\.)estimator$/.test(path));
  return [algorithm, ...named.map(([, id]) => String(id))];
}

/** The core leaves out rows with no class, and on request those with a gap. Here they get no weight. */
function withoutUnusedRows(
  weights: Float64Array | null,
  table: Table,
  features: readonly string[],
  { impute, target = [] }: FitOptions,
  isSupervised: boolean,
): Float64Array | null {
  const needed = [...(isSupervised ? [target].flat() : []), ...(impute === "drop" ? features : [])];
  let kept = weights;
  for (const { kind, values } of needed.map((name) => requireColumn(table, name))) {
    for (let row = 0; row < table.rowCount; row++) {
      if (kind === "nominal" ? values[row] >= 0 : !Number.isNaN(values[row])) continue;
      if (!kept || kept === weights)
        kept = weights?.slice() ?? new Float64Array(table.rowCount).fill(1);
      kept[row] = 0;
    }
  }
  return kept;
}

/** Checks the options that every fit shares, and picks out the columns for the core. */
export function prepareFit(
  algorithm: string,
  table: Table,
  options: FitOptions,
  classes?: readonly string[],
): PreparedFit {
  check(
    typeof algorithm === "string",
    "algorithm",
    algorithms.map(({ id }) => id),
  );
  checkTable(table);
  checkNames(options, FIT_OPTIONS);
  const {
    params = {},
    seed = DEFAULT_SEED,
    scale = "none",
    impute = "auto",
    trace = false,
  } = options;
  check(isRecord(params), "params", "record");
  checkSeed(seed);
  checkChoice(scale, "scale", SCALES);
  checkChoice(impute, "impute", IMPUTATIONS);
  if (options.binning !== undefined) checkBinning(options.binning);
  checkFlag(trace, "trace");

  const notes: NoteEvent[] = [];
  const readsCounts = learnersOf(algorithm, params).some((id) => findAlgorithm(id)?.readsCounts);
  const isText = (column: Column): boolean => readsCounts && holdsWords(column);
  const names = featureNames(table, options, isText, notes);
  if (names.length === 0) fail("no-features", {});
  check(new Set(names).size === names.length, "features", "column-names");
  checkLimit("cells", names.length * table.rowCount);
  const weights = weightsOf(options.rowWeights, table);
  const isSupervised = findAlgorithm(algorithm)?.tasks.includes("cluster") === false;
  const learningWeights = (): Float64Array | null =>
    withoutUnusedRows(weights, table, names, options, isSupervised);
  const takenNames = new Set(table.columns.map(({ name }) => name));
  const columns = names.flatMap((name): Column[] => {
    const column = requireColumn(table, name);
    if (column.kind === "numeric" || !(column.mark === "text" || isText(column))) return [column];
    const counted = learningWeights();
    const words = wordColumns(column, takenNames, (row) => counted?.[row] !== 0);
    notes.push({ code: "words-counted", details: { column: name, count: words.length } });
    return words.length > 0 ? words : [column];
  });
  return {
    request: {
      algorithm,
      params,
      features: columns.map(toCoreColumn),
      weights,
      scale: SCALES.indexOf(scale),
      impute: IMPUTATIONS.indexOf(impute),
      ...balanceOf(options, classes),
      seed,
      trace,
    },
    columns,
    learningWeights,
    features: columns.map(featureOf),
    notes,
  };
}

/** The same fit with its numbers cut into bins, if the options ask for that. */
export async function withBins(
  call: Caller,
  fit: PreparedFit,
  { binning }: FitOptions,
): Promise<PreparedFit> {
  if (!binning) return fit;
  const columns = await binColumns(call, fit.columns, binning, fit.learningWeights());
  const request = { ...fit.request, features: columns.map(toCoreColumn) };
  return { ...fit, request, columns, features: columns.map(featureOf) };
}
