import { defaultFeatures, findColumn } from "goldpan";
import type { CallOptions, Column, Goldpan, Table } from "goldpan";

const MOST_NUMERIC_CLASSES = 30;
const MOST_CLASSES = 100;
const TARGET_NAME =
  /^(class|label|target|category|species|outcome|diagnosis|survived|quality|类别|分类|标签|种类|结果)$/i;

function canBeTarget(column: Column): boolean {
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

/** Measurements make a better picture than categories, so they come first. */
export function axisCandidates(table: Table, features: readonly string[]): string[] {
  const isNumeric = (name: string): boolean => findColumn(table, name)?.kind === "numeric";
  return [...features.filter(isNumeric), ...features.filter((name) => !isNumeric(name))];
}

/** The two features that a small tree asks about first. */
export async function suggestAxes(
  gp: Goldpan,
  table: Table,
  target: string,
  options: CallOptions,
): Promise<{ x: string | null; y: string | null }> {
  const { features: all } = defaultFeatures(table, target);
  const numeric = all.filter((name) => findColumn(table, name)?.kind === "numeric");
  const features = numeric.length >= 2 ? numeric : all;
  const params = { maxDepth: 3 };
  // A table that no tree can be grown on still opens, and its lab then says why.
  const model = await gp
    .fitClassifier("cart", table, { target, features, params, ...options })
    .catch(() => undefined);
  const asked = model?.structure.kind === "tree" ? [...model.structure.tests.features] : [];
  const [x = null, y = null] = new Set(asked.flatMap((feature) => features[feature] ?? []));
  return { x, y };
}
