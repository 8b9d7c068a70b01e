import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { choiceIn, isChoice } from "../steps/choices.js";
import { workingOf } from "./workings.js";

const texts = {
  right: { en: "Right.", zh: "答对了。" },
  wrong: (answer: string): Phrase => ({
    en: `No: it is ${answer}.`,
    zh: `不对，应该是：${answer}。`,
  }),
  tally: (right: number, total: number): Phrase => ({
    en: `${right} of ${total} right`,
    zh: `已答 ${total} 题，答对 ${right} 题`,
  }),
  noChoice: { en: "The next step has no choice to predict.", zh: "下一步没有可预测的选择。" },
  unlisted: {
    en: "The next step lists no options: it has only one, or the table is too large. Try one of 20 rows or fewer.",
    zh: "下一步没有列出选项：要么只有一个选择，要么表太大。可以换一张不超过 20 行的表。",
  },
  next: { en: "Go on", zh: "继续" },
  over: { en: "That was the last step.", zh: "已经是最后一步了。" },
  again: { en: "Start again", zh: "重新开始" },
};

/** Asks what the next step will choose, before it is shown. */
export function Quiz(): JSX.Element | null {
  const app = useApp();
  const { store, tab, t } = app;
  const working = workingOf(app);
  const [record, setRecord] = useState<{ of: unknown; verdicts: Map<number, Phrase> }>();
  if (!working) return null;
  const { steps, explainAt } = working;
  const verdicts = record?.of === steps ? record.verdicts : new Map<number, Phrase>();
  const position = store.state.step ?? steps.length;
  const next = position + 1;
  const choice = next < steps.length ? choiceIn(steps[next], explainAt(next), t) : undefined;
  const show = (step: number): void => {
    store.look({ step });
    if (store.state.view !== "learn") tab.value = "steps";
  };
  const answer = (isRight: boolean): void => {
    const verdict = isRight
      ? texts.right
      : texts.wrong(choice?.options.find((option) => option.isRight)?.text ?? "");
    setRecord({ of: steps, verdicts: new Map(verdicts).set(next, verdict) });
    show(next);
  };
  const isOver = next >= steps.length;
  const verdict = verdicts.get(position);
  const rightCount = [...verdicts.values()].filter((each) => each === texts.right).length;
  return (
    <div class="quiz">
      <p role="status">
        {verdict && (
          <strong class={verdict === texts.right ? "right" : "wrong"}>{t(verdict)} </strong>
        )}
        {t(
          choice?.question ??
            (isOver ? texts.over : isChoice(steps[next]) ? texts.unlisted : texts.noChoice),
        )}
      </p>
      {choice ? (
        choice.options.map(({ text, isRight }, place) => (
          <button key={place} onClick={() => answer(isRight)}>
            {text}
          </button>
        ))
      ) : (
        <button
          key={0}
          onClick={() => {
            if (isOver) setRecord(undefined);
            show(isOver ? 0 : next);
          }}
        >
          {t(isOver ? texts.again : texts.next)}
        </button>
      )}
      {verdicts.size > 0 && <span class="muted">{t(texts.tally(rightCount, verdicts.size))}</span>}
    </div>
  );
}
