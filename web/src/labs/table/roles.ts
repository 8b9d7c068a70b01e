import {
  asNominal,
  type CallOptions,
  type Column,
  defaultFeatures,
  findColumn,
  type Goldpan,
  type NumericColumn,
  repeatsClass,
  type Table,
} from "goldpan";

import { wordsIn } from "./words.js";

const MOST_NUMERIC_CLASSES = 30;
const MOST_CLASSES = 100;
const MOST_ROWS_TO_CHOOSE_AXES = 10_000;
const TARGET_NAME =
  /^(class|label|target|category|species|outcome|diagnosis|survived|quality|类别|分类|标签|种类|结果)$/i;

export function canBeTarget(column: Column): boolean {
  if (column.kind === "nominal") return column.levels.length <= MOST_CLASSES && !column.mark;
  const seen = new Set<number>();
  for (const value of column.values) {
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || seen.add(value).size > MOST_NUMERIC_CLASSES) return false;
  }
  return seen.size > 0;
}

export function possibleTargets(table: Table): Column[] {
  return table.columns.length < 2 ? [] : table.columns.filter(canBeTarget);
}

export function numericColumns({ columns }: Table): NumericColumn[] {
  return columns.length < 2 ? [] : columns.filter((column) => column.kind === "numeric");
}

const NUMBER_NAME = /^(y|target|response|.*price|.*价格?|目标值?|产量|销量)$/i;

/** By name, or else the last measurement that is neither a date nor a code for classes. */
export function likelyNumber(table: Table): string | undefined {
  const { features } = defaultFeatures(table);
  const all = numericColumns(table);
  const measured = all.filter(({ name, mark }) => !mark && features.includes(name));
  const varied = measured.filter(
    (column) => classCountOf(column) > Math.min(5, table.rowCount / 2),
  );
  return [...all, ...measured, ...varied, ...all.filter(({ name }) => NUMBER_NAME.test(name))].at(
    -1,
  )?.name;
}

function classCountOf({ values }: Column): number {
  return new Set(values).size;
}

/** By name, else by kind and place. Undefined if no column looks like classes. */
export function likelyTarget(table: Table): string | undefined {
  const { columns, rowCount } = table;
  const possible = possibleTargets(table);
  const [first, last] = [columns[0], columns.at(-1)].map((end) =>
    possible.filter((c) => c === end),
  );
  const isWords = (column: Column): boolean =>
    column.kind === "nominal" && classCountOf(column) < 0.7 * rowCount;
  // Small whole numbers may as well be coordinates, so each must come up several times.
  const isCodes = (column: Column): boolean => classCountOf(column) <= Math.max(2, rowCount / 4);
  return [
    ...possible.filter(({ name }) => TARGET_NAME.test(name)),
    ...last.filter((column) => column.kind === "nominal" || classCountOf(column) === 2),
    ...first.filter(isWords),
    ...last.filter(isCodes),
    ...possible.filter(isWords).reverse(),
    ...first.filter(isCodes),
  ].at(0)?.name;
}

/** The columns from which a model could simply read the class. */
export function repeatsOf(table: Table, target: string): string[] {
  const column = possibleTargets(table).find(({ name }) => name === target);
  const labels = column && asNominal(column).values;
  const repeats = table.columns.filter(
    (other) => labels && other !== column && repeatsClass(other, labels),
  );
  return repeats.length < table.columns.length - 1 ? repeats.map(({ name }) => name) : [];
}

export const ROLES = ["feature", "target", "unused"] as const;
export type Role = (typeof ROLES)[number];

/** Where the columns' roles differ from the usual. An empty target is none. */
export interface Casting {
  target: string;
  without: string[];
  also: string[];
}

export function rolesUnder(
  { target, without, also }: Casting,
  table: Table,
): (column: string) => Role {
  const usual = new Set(defaultFeatures(table, target).features);
  return (name) => {
    if (name === target) return "target";
    return (usual.has(name) || also.includes(name)) && !without.includes(name)
      ? "feature"
      : "unused";
  };
}

export function recast({ target, without, also }: Casting, column: string, role: Role): Casting {
  const listed = (names: string[], isListed: boolean): string[] => [
    ...names.filter((name) => name !== column),
    ...(isListed ? [column] : []),
  ];
  return {
    target: role === "target" ? column : target === column ? "" : target,
    without: listed(without, role === "unused"),
    also: listed(also, role === "feature"),
  };
}

/** Measurements make a better picture than categories, so they come first. */
export function axisCandidates(table: Table, features: readonly string[]): string[] {
  const numeric = new Set(numericColumns(table).map(({ name }) => name));
  const isNumeric = (name: string): boolean => numeric.has(name);
  return [...features.filter(isNumeric), ...features.filter((name) => !isNumeric(name))];
}

/** The two features that a small tree asks about first. */
export async function suggestAxes(
  gp: Goldpan,
  opened: Table,
  { target, without }: Omit<Casting, "also">,
  options: CallOptions,
): Promise<{ x: string | null; y: string | null }> {
  const table = wordsIn(opened, target, false)?.table ?? opened;
  const all = defaultFeatures(table, target).features.filter((name) => !without.includes(name));
  const numeric = all.filter((name) => findColumn(table, name)?.kind === "numeric");
  const features = numeric.length >= 2 ? numeric : all;
  const params = { maxDepth: 3 };
  // A table that no tree can be grown on still opens, and its lab then says why.
  const sample = await gp.sample(table, { size: MOST_ROWS_TO_CHOOSE_AXES, ...options });
  const model = await gp
    .fitClassifier("cart", sample, { target, features, params, ...options })
    .catch(() => undefined);
  const asked = model?.structure.kind === "tree" ? [...model.structure.tests.features] : [];
  const [x = null, y = null] = new Set(asked.flatMap((feature) => features[feature] ?? []));
  return { x, y };
}
