import { type Column, findColumn, type Relation } from "goldpan";

import type { Namer } from "../../datasets/names.js";
import { formatValue } from "../../texts/format.js";
import type { Scene } from "../table/scene.js";
import type { Fit } from "./fit.js";

/** A branch of a tree, or a part of a rule. */
export interface Condition {
  column: Column;
  relation: Relation;
  /** One threshold, or any number of levels. */
  values: readonly number[];
  /** A row that lacks the value goes this way too, whole or in part. */
  takesMissing?: boolean;
  /** All of it does, and the table has such rows, so it is written out: "x ≤ 3 | ?". */
  orMissing?: boolean;
}

export function isMissing({ kind }: Column, cell: number): boolean {
  return Number.isNaN(cell) || (kind === "nominal" && cell < 0);
}

const gaps = new WeakMap<Column, boolean>();

export function hasGaps(column: Column): boolean {
  if (!gaps.has(column))
    gaps.set(
      column,
      column.values.some((cell) => isMissing(column, cell)),
    );
  return gaps.get(column) === true;
}

export function columnOf({ job, model }: Fit, feature: number): Column {
  return findColumn(job.scene.table, model.features[feature].name) ?? job.scene.x.column;
}

export function holds(
  { relation, values, takesMissing = false, column }: Condition,
  cell: number,
): boolean {
  if (isMissing(column, cell)) return takesMissing;
  switch (relation) {
    case "<=":
      return cell <= values[0];
    case "<":
      return cell < values[0];
    case ">":
      return cell > values[0];
    case ">=":
      return cell >= values[0];
    default:
      return values.includes(cell) === (relation === "=");
  }
}

export function rowsUnder({ table }: Scene, conditions: readonly Condition[]): number[] {
  const rows = [];
  for (let row = 0; row < table.rowCount; row++) {
    if (conditions.every((condition) => holds(condition, condition.column.values[row])))
      rows.push(row);
  }
  return rows;
}

function bothOf(first: Condition, second: Condition): Condition {
  const { column } = first;
  const missing = {
    takesMissing: first.takesMissing && second.takesMissing,
    orMissing: first.orMissing && second.orMissing,
  };
  if (column.kind === "numeric")
    return { ...(holds(first, second.values[0]) ? second : first), ...missing };
  const values = [...column.levels.keys()].filter(
    (level) => holds(first, level) && holds(second, level),
  );
  return { column, relation: "=", values, ...missing };
}

/** With x ≤ 5 and x ≤ 3 as one, so that a path of any depth is short to write and quick to test. */
export function narrowed(conditions: readonly Condition[], next: Condition): Condition[] {
  const place = conditions.findIndex(
    ({ column, relation }) =>
      column === next.column && (column.kind === "nominal" || relation === next.relation),
  );
  if (place < 0) return [...conditions, next];
  return conditions.map((condition, index) =>
    index === place ? bothOf(condition, next) : condition,
  );
}

const SIGNS = { "<=": "≤", "<": "<", ">": ">", ">=": "≥", "=": "=", "!=": "≠" };

/** What follows the column's name: "≤ 97.5". */
export function describeBound(
  { column, relation, values, orMissing }: Condition,
  nameOf: Namer,
): string {
  const listed = values.map((value) => formatValue(column, value, nameOf)).join(", ");
  // A bin's name may have a sign of its own.
  const bound =
    values.length === 1 && !/^[≤≥<>]/.test(listed)
      ? `${SIGNS[relation]} ${listed}`
      : `${relation === "=" ? "∈" : "∉"} {${listed}}`;
  return orMissing ? `${bound} | ?` : bound;
}

export function describeCondition(condition: Condition, nameOf: Namer): string {
  return `${nameOf(condition.column.name)} ${describeBound(condition, nameOf)}`;
}

export function describeAll(conditions: readonly Condition[], nameOf: Namer): string {
  return conditions.map((condition) => describeCondition(condition, nameOf)).join(" ∧ ");
}
