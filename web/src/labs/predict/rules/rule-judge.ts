import { computed, type ReadonlySignal } from "@preact/signals";
import { type CallOptions, LANGUAGES, type NamedRule, type RuleJudgement } from "goldpan";

import { library } from "../../../base/library.js";
import { PAUSE_MILLISECONDS, Task, type TaskStatus } from "../../../base/task.js";
import { namerFor } from "../../../datasets/names.js";
import type { Store } from "../../../state/store.js";
import type { Scene } from "../../table/scene.js";
import type { Workbench } from "../../table/workbench.js";
import type { Condition } from "../conditions.js";
import type { Fit } from "../fit.js";
import type { View } from "../views.js";
import { parseRules, type TypedLine } from "./parse.js";
import { type Rule, rulesOf } from "./rules.js";

interface Case {
  scene: Scene;
  rules: readonly Rule[];
}

export type Judged = Case & RuleJudgement;

/** The library's conditions have one value each, so "one of these" becomes "none of the others". */
function named({ column, relation, values, orMissing }: Condition): NamedRule["conditions"] {
  const common = { column: column.name, relation, orMissing };
  if (column.kind === "numeric") return [{ ...common, value: values[0] }];
  if (values.length === 1) return [{ ...common, value: column.levels[values[0]] }];
  return column.levels
    .filter((_, level) => values.includes(level) === (relation === "!="))
    .map((value) => ({ ...common, relation: "!=", value }));
}

async function judge({ scene, rules }: Case, options: CallOptions): Promise<Judged> {
  const { name: target = "", levels = [] } = scene.classes ?? {};
  const asked = rules.map(({ conditions, label }) => ({
    conditions: conditions.flatMap(named),
    class: levels[label],
  }));
  return {
    scene,
    rules,
    ...(await (await library()).judgeRules(asked, scene.table, { target, ...options })),
  };
}

/** Measures the model's rules and the user's own, while rules are on view. */
export class RuleJudge {
  readonly typedLines: ReadonlySignal<TypedLine[]>;
  /** The lines that make sense. */
  readonly typedRules = computed(() =>
    this.typedLines.value.flatMap((line) => ("rule" in line ? line.rule : [])),
  );
  readonly ofModel: Task<Case, Judged>;
  readonly ofTyped: Task<Case, Judged>;
  readonly tasks: TaskStatus[];

  constructor(
    store: Store,
    { job, nameOf }: Workbench,
    fit: ReadonlySignal<Fit | undefined>,
    view: ReadonlySignal<View | undefined>,
  ) {
    const text = store.field("rules");
    const scene = computed(() =>
      view.value === "rules" && job.value?.lab === "classify" ? job.value.scene : undefined,
    );
    this.typedLines = computed(() => {
      const shown = scene.value;
      if (!shown?.classes) return [];
      return parseRules(text.value, shown, [
        nameOf.value,
        ...LANGUAGES.map((language) => namerFor(shown.source, language)),
      ]);
    });
    this.ofModel = new Task<Case, Judged>(
      () =>
        fit.value?.model.structure.kind === "rules"
          ? { scene: fit.value.job.scene, rules: rulesOf(fit.value) }
          : undefined,
      judge,
      PAUSE_MILLISECONDS,
    );
    this.ofTyped = new Task<Case, Judged>(
      () =>
        scene.value && this.typedRules.value.length > 0
          ? { scene: scene.value, rules: this.typedRules.value }
          : undefined,
      judge,
    );
    this.tasks = [this.ofModel, this.ofTyped];
  }
}
