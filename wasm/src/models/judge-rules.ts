import { toCoreColumn } from "../data/schema.js";
import { requireColumn, type Column, type Table } from "../data/table.js";
import { fail } from "../error.js";
import { check, checkNames, isRecord, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import { classesOf } from "./fit-request.js";
import { RELATIONS, type Relation, type Rule } from "./structures.js";

/** A rule in a table's own names. */
export interface NamedRule {
  /** Categories take "=" and "!=". */
  conditions: readonly {
    column: string;
    relation: Relation;
    value: number | string;
    orMissing?: boolean;
  }[];
  class: string;
}

/** Rows with no class are not counted. */
export interface RuleJudgement {
  /** For each rule, the rows that it covers: of its own class, and of the others. */
  positives: Float64Array;
  negatives: Float64Array;
  /** All rows, those that no rule covers, and those that several do. */
  total: number;
  uncovered: number;
  overlapped: number;
  /** Of every row that there could be, missing cells aside. Null if it is too hard to tell. */
  exclusive: boolean | null;
  exhaustive: boolean | null;
}

function indexOfLevel(column: string, levels: readonly string[], level: unknown): number {
  const index = levels.indexOf(String(level));
  return index >= 0
    ? index
    : fail("unknown-level", { column, level: String(level), known: [...levels] });
}

function valueFor(column: Column, { relation, value }: NamedRule["conditions"][number]): number {
  const allowed = column.kind === "nominal" ? ["=", "!="] : RELATIONS;
  check(allowed.includes(relation), "relation", allowed);
  if (column.kind === "nominal") return indexOfLevel(column.name, column.levels, value);
  check(typeof value === "number" && Number.isFinite(value), "value", "number");
  return value;
}

function isRule(rule: NamedRule): boolean {
  return isRecord(rule) && Array.isArray(rule.conditions) && rule.conditions.every(isRecord);
}

export async function judgeRules(
  session: Session,
  rules: readonly NamedRule[],
  table: Table,
  options: CallOptions & { target: string },
): Promise<RuleJudgement> {
  const { classes, target } = classesOf(table, options);
  checkNames(options, ["target"]);
  check(Array.isArray(rules) && rules.every(isRule), "rules", "rules");
  const used = (rules as readonly NamedRule[]).flatMap(({ conditions }) =>
    conditions.map(({ column }) => column),
  );
  // The target comes first, so that there is a column even where no rule has a condition.
  const names = [...new Set([options.target, ...used])];
  const columns = names.map((name) => requireColumn(table, name));
  const indexed = (rules as readonly NamedRule[]).map(
    (rule): Pick<Rule, "conditions" | "label"> => ({
      conditions: rule.conditions.map((condition) => {
        const feature = names.indexOf(condition.column);
        return {
          feature,
          relation: condition.relation,
          ...(condition.orMissing === true && { orMissing: true }),
          value: valueFor(columns[feature], condition),
        };
      }),
      label: indexOfLevel(options.target, classes, rule.class),
    }),
  );
  const request = { rules: indexed, features: columns.map(toCoreColumn), ...target };
  return (await session.callCore("judgeRules", request, options)).result;
}
