import type { Column, Phrase, Relation } from "goldpan";

import type { Namer } from "../../../datasets/names.js";
import type { Scene } from "../../table/scene.js";
import type { Condition } from "../conditions.js";
import type { Rule } from "./rules.js";
import { mistakeTexts } from "./texts.js";

// Rules as students type them: "if age = youth and 80 < income <= 100 then yes". Names may hold
// spaces and signs, so they are found by what the table has, longest first.

const RELATIONS: [RegExp, Relation][] = [
  [/^(<=|=<|≤|⩽|小于或?等于|不大于)/, "<="],
  [/^(>=|≥|⩾|大于或?等于|不小于)/, ">="],
  [/^(!=|<>|≠|∉|is not\b|not in\b|不是|不等于|不为)/, "!="],
  [/^(<|小于)/, "<"],
  [/^(>|大于)/, ">"],
  [/^(==?|∈|is\b|in\b|是|为|等于)/, "="],
];
const MIRRORED: Record<Relation, Relation> = {
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
  "=": "=",
  "!=": "!=",
};
const IF = /^(if\b|如果|若)/;
const AND = /^(,? ?(and\b|&&?|∧|\^|并且|且)|,)/;
const THEN = /^,? ?(then\b|→|⇒|-+>|=>|那么|则)/;
const NUMBER = /^[+-]?(\d{1,3}(,\d{3})+(?!\d)\.?\d*|\d+\.?\d*|\.\d+)(e[+-]?\d+)?/;
const RULE_NAME = /^(r|rule ?|规则 ?)?\d+ ?[:)]/;
const OR_MISSING = /^(\| ?\?|or missing\b|或缺失)/;
const DATE = /^\d{4}-\d\d-\d\d( \d\d:\d\d)?/;

const tidy = (text: string): string =>
  text.normalize("NFKC").replaceAll("−", "-").replace(/\s+/g, " ").trim();

class Mistake extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

class RuleReader {
  private rest: string;

  constructor(
    line: string,
    private readonly scene: Scene,
    private readonly namers: readonly Namer[],
  ) {
    this.rest = tidy(line);
  }

  read(): Rule {
    const { table, classes } = this.scene;
    const columns = table.columns.filter(({ name }) => name !== classes?.name);
    const conditions: Condition[] = [];
    // A column's name may start as a rule does.
    const whole = this.rest;
    const named = this.takeName(columns.map(({ name }) => name));
    const startsWithCondition = named !== undefined && this.takeRelation() !== undefined;
    this.rest = whole;
    if (!startsWithCondition) for (const opening of [RULE_NAME, IF]) this.take(opening);
    while (!this.take(THEN)) {
      if (conditions.length > 0 && !this.take(AND)) this.refuse(mistakeTexts.joiner);
      this.take(/^\(/);
      conditions.push(...this.readConditions(columns));
      this.take(/^\)/);
    }
    this.take(/^\(/);
    const start = this.rest;
    if (this.takeName([classes?.name ?? ""]) === undefined || this.takeRelation() !== "=")
      this.rest = start;
    const label = this.requireName(classes?.levels ?? [], mistakeTexts.class);
    this.take(/^\)? ?[.。;]?/);
    if (this.rest !== "") this.refuse(mistakeTexts.end);
    return { conditions, label };
  }

  private readConditions(columns: Column[]): Condition[] {
    const names = columns.map(({ name }) => name);
    const bound = this.peekName(names) ? undefined : this.take(NUMBER)?.replaceAll(",", "");
    const lower =
      bound === undefined ? undefined : (this.takeRelation() ?? this.refuse(mistakeTexts.relation));
    const column = columns[this.requireName(names, mistakeTexts.column)];
    const leading = lower ? [{ column, relation: MIRRORED[lower], values: [Number(bound)] }] : [];
    const relation = this.takeRelation();
    if (!relation && !lower) this.refuse(mistakeTexts.relation);
    if (column.kind === "nominal" && (lower || (relation !== "=" && relation !== "!=")))
      this.refuse(mistakeTexts.category);
    if (!leading.every(({ values }) => Number.isFinite(values[0])))
      this.refuse(mistakeTexts.number);
    const all = relation
      ? [...leading, { column, relation, values: this.readValues(column) }]
      : leading;
    return this.take(OR_MISSING)
      ? all.map((each) => ({ ...each, takesMissing: true, orMissing: true }))
      : all;
  }

  private readValues(column: Column): number[] {
    if (column.kind === "numeric") {
      const date = column.mark === "date" ? this.take(DATE) : undefined;
      const value = date
        ? Date.parse(`${date}${date.includes(" ") ? "" : " 00:00"}Z`.replace(" ", "T"))
        : Number(this.take(NUMBER)?.replaceAll(",", ""));
      if (!Number.isFinite(value)) this.refuse(mistakeTexts.number);
      if (column.unit) this.takeName([column.unit]);
      return [value];
    }
    const isSet = !this.peekName(column.levels) && this.take(/^\{/) !== undefined;
    const levels = [this.requireName(column.levels, mistakeTexts.level)];
    while (isSet && this.take(/^\}/) === undefined) {
      this.take(/^[,、]/);
      levels.push(this.requireName(column.levels, mistakeTexts.level));
    }
    return levels;
  }

  private take(pattern: RegExp): string | undefined {
    const length = pattern.exec(this.rest.toLowerCase())?.[0].length;
    if (length === undefined) return undefined;
    const taken = this.rest.slice(0, length);
    this.rest = this.rest.slice(length).trimStart();
    return taken;
  }

  private takeRelation(): Relation | undefined {
    return RELATIONS.find(([pattern]) => this.take(pattern) !== undefined)?.[1];
  }

  /** In either language and any case, though the exact case wins. Never a part of a longer word. */
  private peekName(names: readonly string[]): { index: number; length: number } | undefined {
    let best: { index: number; length: number; merit: number } | undefined;
    names.forEach((name, index) => {
      for (const spelling of this.namers.map((nameOf) => tidy(nameOf(name)))) {
        const { length } = spelling;
        const typed = this.rest.slice(0, length);
        const isWhole = !/^\w\w/.test(this.rest.slice(length - 1));
        const merit = 2 * length + Number(typed === spelling);
        if (length === 0 || !isWhole || typed.toLowerCase() !== spelling.toLowerCase()) continue;
        if (merit > (best?.merit ?? 0)) best = { index, length, merit };
      }
    });
    return best;
  }

  private takeName(names: readonly string[]): number | undefined {
    const found = this.peekName(names);
    this.rest = this.rest.slice(found?.length ?? 0).trimStart();
    return found?.index;
  }

  private requireName(names: readonly string[], expected: (names: string[]) => Phrase): number {
    return this.takeName(names) ?? this.refuse(expected(names.map(this.namers[0])));
  }

  private refuse(expected: Phrase): never {
    throw new Mistake(mistakeTexts.at(this.rest, expected));
  }
}

export type TypedLine = { rule: Rule } | { mistake: Phrase };

/** One for each line that is not blank. The first namer is the language on show. */
export function parseRules(text: string, scene: Scene, namers: readonly Namer[]): TypedLine[] {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => {
      try {
        return { rule: new RuleReader(line, scene, namers).read() };
      } catch (thrown) {
        if (thrown instanceof Mistake) return { mistake: thrown.phrase };
        throw thrown;
      }
    });
}
