import type { JSX, Ref } from "preact";
import { useId } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { RULES_GESTURE } from "../../table/workbench.js";
import { RuleList } from "./rule-list.js";
import { describeLogic, rulesTexts } from "./texts.js";

/** `example` shows while it is empty. */
export function RuleEditor({
  example,
  boxRef,
}: {
  example: string;
  boxRef: Ref<HTMLTextAreaElement>;
}): JSX.Element {
  const { store, predict, t } = useApp();
  const id = useId();
  const { typedLines, typedRules, ofTyped } = predict.judge;
  const judged = typedRules.value.length > 0 ? ofTyped.latest.value : undefined;
  const counted = judged?.rules.map((rule, place) => ({
    ...rule,
    positives: judged.positives[place],
    negatives: judged.negatives[place],
  }));
  return (
    <section class="rule-editor">
      <h2>
        <label for={id}>{t(rulesTexts.own)}</label>
      </h2>
      <textarea
        id={id}
        ref={boxRef}
        rows={Math.min(6, 1 + store.state.rules.split("\n").length)}
        value={store.state.rules}
        placeholder={example}
        spellcheck={false}
        autocapitalize="off"
        aria-describedby={`${id}-help`}
        onInput={({ currentTarget }) => {
          store.edit({ rules: currentTarget.value, view: "rules" }, RULES_GESTURE);
        }}
        onBlur={() => store.endGesture()}
      />
      <div id={`${id}-help`} class="help" aria-live="polite">
        {typedLines.value.length === 0 && t(rulesTexts.ownHelp)}
        {typedLines.value.map(
          (line, index) =>
            "mistake" in line && (
              <p key={index} class="mistake">
                {t(line.mistake)}
              </p>
            ),
        )}
      </div>
      {judged && counted && <RuleList rules={counted} total={judged.total} prefix="" />}
      {judged && <p class="help">{t(describeLogic(judged))}</p>}
    </section>
  );
}
