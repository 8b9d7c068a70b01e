import { extent } from "d3-array";
import {
  asNominal,
  type Binning,
  type Column,
  defaultFeatures,
  type NominalColumn,
  type Table,
} from "goldpan";

import { TABLES } from "../../datasets/built-in.js";
import { type Axis, axisOf, countAxisOf, domainOf } from "../../plot/axis.js";
import { shadeOf } from "../../plot/palette.js";
import { findName } from "../../state/link-values.js";
import {
  type FeatureSet,
  identityOf,
  type Range,
  type Roles,
  type State,
  type TableLab,
  type TableSource,
  withRoles,
} from "../../state/state.js";
import { distanceColumnsOf } from "./distances.js";
import {
  axisCandidates,
  likelyNumber,
  likelyTarget,
  numericColumns,
  possibleTargets,
} from "./roles.js";
import { type Words, wordsIn } from "./words.js";

/** A table with the roles of its columns settled. */
export interface Scene {
  lab: TableLab;
  source: TableSource;
  /** As the user gave it. `table` may have its words counted, or its numbers in bins. */
  given: Table;
  table: Table;
  /** If its numbers are in bins: how they were cut, and the table before that. */
  binning?: Binning & { table: Table };
  /** The columns that could be the target. */
  targets: Column[];
  target: Column | undefined;
  /** Outside Regress: the target, as classes. */
  classes: NominalColumn | undefined;
  /** In Regress: the target's least and greatest values. */
  range: Range | undefined;
  /** Regress draws one feature as a curve, two as a surface, and more by the model's errors. */
  form: "regions" | "curve" | "surface" | "errors";
  /** Each row's class or shade. */
  marks: ArrayLike<number> | undefined;
  words: Words | undefined;
  /** In Cluster: the table is the distances between its rows. */
  isDistances: boolean;
  /** The axes are not cells of the table, so its points cannot be edited. */
  isFixed: boolean;
  /** The column that names the rows, if one does. */
  names: NominalColumn | undefined;
  /** The features that the user may leave out, or has. */
  optional: string[];
  x: Axis & { column: Column };
  y: Axis;
  /** The features on the axes. */
  shown: string[];
  /** Every feature that could be learnt from, the shown ones included. */
  available: string[];
  featureSet: FeatureSet;
  /** Names in the state that this table has no use for. */
  unknownNames: string[];
}

/** A table this small is an exercise, and its book's answer uses every feature. */
const MOST_ROWS_BY_HAND = 24;

/** The generators stay within about this, and fixed axes let their noise be seen to grow. */
const SHAPE_BOUNDS: Range = [-5.5, 5.5];

function boundsOf(source: TableSource, column: Column | undefined): Range | undefined {
  if (!column) return undefined;
  if (source.kind === "built-in") return TABLES[source.id].bounds;
  if (source.kind === "shape") {
    const [least, most] = domainOf(column);
    return least < -6.3 || most > 6.3 ? undefined : SHAPE_BOUNDS;
  }
  const kept = source.bounds?.find(([name]) => name === column.name);
  return kept && kept[1] < kept[2] ? [kept[1], kept[2]] : undefined;
}

/** Built-in data ends in its classes, and its usual y axis makes a good number to predict. */
function usualTarget(
  source: TableSource,
  table: Table,
  lab: TableLab,
  targets: Column[],
): string | undefined {
  const isRegression = lab === "regress";
  const axis = source.kind === "built-in" ? TABLES[source.id].axes[1] : "y";
  const usual =
    source.kind === "own" ? undefined : isRegression ? axis : table.columns.at(-1)?.name;
  if (targets.some(({ name }) => name === usual)) return usual;
  return isRegression ? likelyNumber(table) : likelyTarget(table);
}

function usualFeatureSet({ kind }: TableSource, { rowCount }: Table, lab: TableLab): FeatureSet {
  if (lab === "regress") return kind === "own" ? "all" : "x";
  return rowCount <= MOST_ROWS_BY_HAND || (lab === "cluster" && kind === "own") ? "all" : "shown";
}

function nameResolver(
  unknownNames: string[],
): (name: string | null, among: readonly Column[]) => string | undefined {
  return (name, among) => {
    if (name === null) return undefined;
    const found = findName(
      among.map((column) => column.name),
      name,
    );
    if (found === undefined) unknownNames.push(name);
    return found;
  };
}

function marksFor(form: Scene["form"], target: Column, range: Range): ArrayLike<number> {
  return Int32Array.from(target.values, (value) =>
    form === "surface" ? shadeOf(value, range) : 0,
  );
}

export function sceneOf(
  source: TableSource,
  given: Table,
  wanted: Roles & Pick<State, "without" | "also">,
  { lab, readsCounts }: { lab: TableLab; readsCounts: boolean } = {
    lab: "classify",
    readsCounts: false,
  },
): Scene {
  const unknownNames: string[] = [];
  const resolve = nameResolver(unknownNames);
  const distances = lab === "cluster" ? distanceColumnsOf(given) : undefined;
  const targets = (lab === "regress" ? numericColumns(given) : possibleTargets(given)).filter(
    () => !distances,
  );
  const targetName =
    wanted.target === ""
      ? undefined
      : (resolve(wanted.target, targets) ?? usualTarget(source, given, lab, targets));
  const target = targets.find(({ name }) => name === targetName);
  const words = wordsIn(given, targetName, readsCounts);
  const table = words?.table ?? given;

  const others = table.columns.filter(
    (column) => column !== target && !words?.texts.includes(column.name),
  );
  const { features: usual, leftOut } = distances
    ? { features: distances.map(({ name }) => name), leftOut: others.map(({ name }) => name) }
    : defaultFeatures(table, [...(target ? [target.name] : []), ...(words?.texts ?? [])]);
  const taken = new Set([...usual, ...(distances ? [] : wanted.also)]);
  const optional = others.map(({ name }) => name).filter((name) => taken.has(name));
  const features = optional.filter(
    (name) => distances !== undefined || !wanted.without.includes(name),
  );
  const [wantedX, wantedY] = [resolve(wanted.x, others), resolve(wanted.y, others)];
  const usualAxes = source.kind === "built-in" ? TABLES[source.id].axes : [];
  const spare = [...usualAxes, ...axisCandidates(table, features)].filter(
    (name) => name !== targetName,
  );
  const xName = wantedX ?? spare.find((name) => name !== wantedY);
  const x = others.find(({ name }) => name === xName) ?? others.at(0) ?? table.columns[0];
  const yName = [wantedY, ...spare].find((name) => name !== undefined && name !== x.name);

  const isRegression = lab === "regress" && target !== undefined;
  const chosenSet = distances
    ? "components"
    : (wanted.features ?? (words ? "all" : usualFeatureSet(source, table, lab)));
  const featureSet =
    chosenSet === "components" && (lab !== "cluster" || features.length < 3) ? "all" : chosenSet;
  const second =
    isRegression && featureSet === "x" ? undefined : others.find(({ name }) => name === yName);
  const shown = second ? [x.name, second.name] : [x.name];
  const hasAxes =
    featureSet !== "components" && !(isRegression && featureSet === "all" && features.length > 2);
  const usable = new Set([...features, ...(hasAxes ? shown : [])]);
  const available = others.map(({ name }) => name).filter((name) => usable.has(name));
  const count = featureSet === "all" ? available.length : shown.length;
  const form = !isRegression ? "regions" : count > 2 ? "errors" : second ? "surface" : "curve";
  const [least = 0, most = 0] = isRegression ? extent(target.values) : [];
  const classes = target && !isRegression ? asNominal(target) : undefined;
  const axisFor = (column: Column | undefined, side: "x" | "y"): Axis =>
    column && words?.counted.has(column.name)
      ? countAxisOf(column, side)
      : axisOf(column, side, table.rowCount, boundsOf(source, column));
  return {
    ...{ lab, source, given, table, targets, target, classes, form, words },
    isDistances: distances !== undefined,
    isFixed: words !== undefined || featureSet === "components",
    names: others.find(
      (column): column is NominalColumn =>
        column.kind === "nominal" && !column.mark && leftOut.includes(column.name),
    ),
    optional,
    range: isRegression ? [least, most] : undefined,
    marks: isRegression ? marksFor(form, target, [least, most]) : classes?.values,
    x: { ...axisFor(x, "x"), column: x },
    y: axisFor(form === "curve" ? target : second, "y"),
    ...{ shown, available, featureSet, unknownNames },
  };
}

/** In the table's order, so that swapping the axes does not change which feature wins a tie. */
export function featuresOf({ available, shown, featureSet }: Scene): string[] {
  return featureSet === "all" || featureSet === "components"
    ? available
    : available.filter((name) => shown.includes(name));
}

const LONGEST_ROW_NAME = 12;

export function rowName({ names }: Scene, row: number): string {
  const name = names?.levels[names.values[row]];
  return name && name.length <= LONGEST_ROW_NAME ? name : String(row + 1);
}

/** Whether a picture of one scene may stand in for the other's while that is being worked out. */
export function sharesFrame(a: Scene, b: Scene): boolean {
  const keyOf = (scene: Scene): string =>
    JSON.stringify([
      identityOf(scene.source),
      scene.shown,
      scene.x.domain,
      scene.y.domain,
      scene.target?.name,
      scene.form,
    ]);
  return keyOf(a) === keyOf(b);
}

/** The roles as the state would name them, to pin what the page chose. */
export function choicesIn({ lab, target, shown, featureSet }: Scene): Partial<State> {
  return withRoles(lab, {
    target: target?.name ?? "",
    x: shown[0],
    y: shown.at(1) ?? null,
    features: featureSet,
  });
}
