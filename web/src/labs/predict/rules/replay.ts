import type { Rule, Step } from "goldpan";

import type { Fit } from "../fit.js";

/** The list as it stood after a step. */
export interface RulesMoment {
  rules: Rule[];
  /** The one that the step is about, which may not be in the list. */
  current: Rule | undefined;
}

function ruleIn(step: Step): Rule | undefined {
  if (step.code === "rules.grow") {
    const {
      rule,
      candidates: [best],
    } = step.details;
    return { ...best, id: rule.id, conditions: [...rule.conditions, ...best.conditions] };
  }
  if ("versions" in step.details) return step.details.versions[step.details.chosen];
  return "rule" in step.details ? step.details.rule : undefined;
}

const ENTERING = ["rules.add", "rules.revise", "rules.path", "rules.simplify"];

export function rulesAt(
  { model: { structure, steps = [] } }: Fit,
  position: number | null,
): RulesMoment {
  const final = structure.kind === "rules" ? structure.rules : [];
  const step = position === null ? undefined : steps.at(position);
  if (step?.code === "one-r.feature") return { rules: step.details.rules, current: undefined };
  if (!step || ["one-r.choose", "rules.default"].includes(step.code))
    return { rules: final, current: undefined };

  let byId = new Map<number, Rule>();
  for (const each of steps.slice(0, steps.indexOf(step) + 1)) {
    const rule = ruleIn(each);
    if (rule && ENTERING.includes(each.code)) byId.set(rule.id, rule);
    if (rule && each.code === "rules.drop") byId.delete(rule.id);
    if (each.code !== "rules.order") continue;
    const rules = [...each.details.ids].flatMap((id) => byId.get(id) ?? []);
    byId = new Map(rules.map((sorted) => [sorted.id, sorted]));
  }
  return { rules: [...byId.values()], current: ruleIn(step) };
}
