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

function hasRepeats({ values }: Column): boolean {
  return values.length > MOST_CLASSES || new Set(values).size < 0.7 * values.length;
}

/** By name, else by the usual places: last, then first. Undefined if no column looks like classes. */
export function likelyTarget(table: Table): string | undefined {
  const possible = possibleTargets(table);
  const likely = possible.filter(hasRepeats);
  const ends = [table.columns.at(-1), table.columns[0]].flatMap((end) =>
    possible.filter((c) => c === end),
  );
  return [
    ...possible.filter(({ name }) => TARGET_NAME.test(name)),
    ...ends.filter(
      (end) => likely.includes(end) && (end === table.columns.at(-1) || end.kind === "nominal"),
    ),
    ...likely.filter(({ kind }) => kind === "nominal").reverse(),
    ...ends.filter(
      (end) => likely.includes(end) || (end === table.columns.at(-1) && end.kind === "nominal"),
    ),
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
  const asked = model?.structure.kind === "tree" ? [...model.structure.features] : [];
  const [x = null, y = null] = new Set(asked.flatMap((feature) => features[feature] ?? []));
  return { x, y };
}
