import { sum } from "d3-array";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { classCell, usePredictContext } from "../context.js";
import type { Fit } from "../fit.js";
import { finalTree } from "../tree/tree.js";
import { RuleEditor } from "./rule-editor.js";
import { RuleList } from "./rule-list.js";
import { asTyped, defaultRule, firedRules, type Rule, rulesOf } from "./rules.js";
import { describeLogic, rulesTexts } from "./texts.js";

export function RulesView({ fit }: { fit: Fit }): JSX.Element {
  const { predict, store, t } = useApp();
  const context = usePredictContext(fit);
  const box = useRef<HTMLTextAreaElement>(null);
  const { structure } = fit.model;
  const rules = rulesOf(fit);
  const set = structure.kind === "rules" ? structure : undefined;
  const fallback = set && defaultRule(set);
  const answer = predict.asking.answer.value;
  const fired = answer ? firedRules(answer) : [];
  const judged = set && rules.length > 0 ? predict.judge.ofModel.latest.value : undefined;
  const lead = set ? rulesTexts[set.ordered ? "ordered" : "voting"] : rulesTexts.ofTree;
  const example = rules.find(({ conditions }) => conditions.length > 0);

  const typed = ({ conditions, label }: Rule): string =>
    asTyped(conditions, classCell(label, context).text, context);
  const edit = (rule: Rule): void => {
    store.edit({
      rules: [store.state.rules.trim(), typed(rule)].filter(Boolean).join("\n"),
    });
    box.current?.focus();
  };
  return (
    <>
      <article class="explanation" tabIndex={0}>
        <RuleList
          rules={rules}
          total={set ? sum(set.claimed) : finalTree(fit).nodes[0].weight}
          fallback={fallback}
          marked={answer && fallback && fired.length === 0 ? [fallback] : fired}
          onEdit={edit}
        />
        <p class="help">
          {t(lead)}{" "}
          {judged && (
            <span class={predict.judge.ofModel.isBusy.value ? "stale" : ""}>
              {t(describeLogic(judged))}
            </span>
          )}
        </p>
      </article>
      <RuleEditor example={example ? typed(example) : ""} boxRef={box} />
    </>
  );
}
