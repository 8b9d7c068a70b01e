import { asNominal, defaultFeatures, findColumn } from "goldpan";
import type { Column, NominalColumn, Scale, Table } from "goldpan";

import { TABLES } from "../../datasets/built-in.js";
import { axisOf, domainOf, type Axis } from "../../plot/axis.js";
import { findName } from "../../state/link-values.js";
import type { FeatureSet, Range, State, TableSource } from "../../state/state.js";
import { axisCandidates, likelyTarget, possibleTargets } from "./roles.js";

/** A table with the roles of its columns settled. */
export interface Scene {
  source: TableSource;
  table: Table;
  /** The columns that could be the target. */
  targets: Column[];
  /** The target, as classes. */
  classes: NominalColumn | undefined;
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
  if (source.kind === "built-in" || !column) return undefined;
  if (source.kind === "shape") {
    const [least, most] = domainOf(column);
    return least < -6.3 || most > 6.3 ? undefined : SHAPE_BOUNDS;
  }
  const kept = source.bounds?.find(([name]) => name === column.name);
  return kept && kept[1] < kept[2] ? [kept[1], kept[2]] : undefined;
}

export function sceneOf(
  source: TableSource,
  table: Table,
  wanted: Pick<State, "target" | "x" | "y" | "features">,
): Scene {
  const unknownNames: string[] = [];
  const resolve = (name: string | null, among: readonly Column[]): string | undefined => {
    const found =
      name === null
        ? undefined
        : findName(
            among.map((column) => column.name),
            name,
          );
    if (name !== null && found === undefined) unknownNames.push(name);
    return found;
  };
  const targets = possibleTargets(table);
  const usual = source.kind === "own" ? undefined : table.columns.at(-1)?.name;
  const target =
    wanted.target === ""
      ? undefined
      : (resolve(wanted.target, targets) ?? usual ?? likelyTarget(table));
  const others = table.columns.filter(({ name }) => name !== target);
  const { features } = defaultFeatures(table, target);

  const [wantedX, wantedY] = [resolve(wanted.x, others), resolve(wanted.y, others)];
  const usualAxes = source.kind === "built-in" ? TABLES[source.id].axes : [];
  const spare = [...usualAxes, ...axisCandidates(table, features)].filter(
    (name) => name !== target,
  );
  const xName = wantedX ?? spare.find((name) => name !== wantedY) ?? others[0].name;
  const yName = [wantedY, ...spare].find((name) => name !== undefined && name !== xName);
  const x = findColumn(table, xName) ?? others[0];
  const y = yName === undefined ? undefined : findColumn(table, yName);
  const shown = y ? [x.name, y.name] : [x.name];
  const targetColumn = target === undefined ? undefined : findColumn(table, target);
  return {
    source,
    table,
    targets,
    classes: targetColumn && asNominal(targetColumn),
    x: { ...axisOf(x, "x", table.rowCount, boundsOf(source, x)), column: x },
    y: axisOf(y, "y", table.rowCount, boundsOf(source, y)),
    shown,
    available: others
      .map(({ name }) => name)
      .filter((name) => features.includes(name) || shown.includes(name)),
    featureSet: wanted.features ?? (table.rowCount <= MOST_ROWS_BY_HAND ? "all" : "shown"),
    unknownNames,
  };
}

/** In the table's order, so that swapping the axes does not change which feature wins a tie. */
export function featuresOf({ available, shown, featureSet }: Scene): string[] {
  return featureSet === "all" ? available : available.filter((name) => shown.includes(name));
}

const WIDELY_DIFFERENT = 4;

/** Standardises where one feature's range would drown another's. */
export function automaticScale(table: Table, features: readonly string[]): Scale {
  const spans = table.columns
    .filter(({ name }) => features.includes(name))
    .map((column) => (column.kind === "nominal" ? [0, 1] : domainOf(column)))
    .map(([least, most]) => most - least);
  return Math.max(...spans) > WIDELY_DIFFERENT * Math.min(...spans) ? "standard" : "none";
}

/** Whether a picture of one scene may stand in for the other's while that is being worked out. */
export function sharesFrame(a: Scene, b: Scene): boolean {
  const nameOf = ({ source }: Scene): string =>
    source.kind === "own" ? (source.origin ?? source.name) : source.id;
  const keyOf = (scene: Scene): string =>
    JSON.stringify([
      nameOf(scene),
      scene.shown,
      scene.x.domain,
      scene.y.domain,
      scene.classes?.name,
    ]);
  return keyOf(a) === keyOf(b);
}

/** The roles as the state would name them, to pin what the page chose. */
export function choicesIn({ classes, shown, featureSet }: Scene): Partial<State> {
  return {
    target: classes?.name ?? "",
    x: shown[0],
    y: shown.at(1) ?? null,
    features: featureSet,
  };
}
