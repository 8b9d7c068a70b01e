import { parametersOf, type ParamValue, type ParamValues, type Phrase } from "goldpan";

import type { Setup, TableLab } from "../../state/state.js";
import type { Argument } from "./code.js";
import { scriptTexts } from "./texts.js";

/** What a translation needs to know of the table and the run. */
export interface Facts {
  lab: TableLab;
  seed: number;
  classes: readonly string[];
  /** Counting a binned number as a category. */
  kinds: { hasNumbers: boolean; hasCategories: boolean };
  /** What the run made of parameters that were left to it, such as `eps`. */
  found: ParamValues;
  /** Of the classes, in scikit-learn's terms. */
  classWeight?: Argument;
}

/** Hands out one algorithm's parameters, and remarks on those that were set but never asked for. */
export class Translation {
  readonly remarks: Phrase[] = [];
  private readonly placed: ReturnType<typeof parametersOf>;
  private readonly taken = new Set<string>();

  constructor(
    readonly setup: Setup,
    readonly facts: Facts,
  ) {
    this.placed = parametersOf(setup.algorithm, facts.lab, setup.params);
  }

  get isRegression(): boolean {
    return this.facts.lab === "regress";
  }

  /** Undefined if it does not apply. */
  take(name: string): ParamValue | undefined {
    this.taken.add(name);
    return this.placed.find(({ path, applies }) => path === name && applies)?.value;
  }

  /** "auto" gives way to what the run found, or else to this. */
  resolve(name: string, otherwise?: Argument): Argument | undefined {
    const value = this.take(name);
    return value === "auto"
      ? name in this.facts.found
        ? this.facts.found[name]
        : otherwise
      : value;
  }

  /** Those that mean the same in scikit-learn, under their names there. */
  alike(...names: string[]): Record<string, ParamValue | undefined> {
    const snakeCase = (name: string): string =>
      name.replace(/(?<=.)[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    return Object.fromEntries(names.map((name) => [snakeCase(name), this.take(name)]));
  }

  /** These change nothing that a script would show. */
  pass(...names: string[]): void {
    for (const name of names) this.take(name);
  }

  remark(phrase: Phrase): void {
    this.remarks.push(phrase);
  }

  baseLearner(): Translation {
    const inner = this.placed.filter(({ path }) => path.startsWith("estimator."));
    this.pass(...inner.map(({ path }) => path));
    const params = Object.fromEntries(
      inner.map(({ path, value }) => [path.slice("estimator.".length), value]),
    );
    const algorithm = this.take("estimator") as Setup["algorithm"];
    return new Translation({ algorithm, params }, { ...this.facts, found: {} });
  }

  finish(): Phrase[] {
    const lost = this.placed.filter(
      ({ path, applies, value, default: usual }) =>
        applies && !this.taken.has(path) && JSON.stringify(value) !== JSON.stringify(usual),
    );
    return [
      ...this.remarks,
      ...(lost.length > 0 ? [scriptTexts.lost(lost.map(({ path }) => path))] : []),
    ];
  }
}
