import type { Step } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { explain } from "../../steps/explanation.js";
import { balanceTexts } from "../scores/balance-texts.js";
import type { Answer } from "./answers.js";
import { outcomeCell, usePredictContext } from "./context.js";
import { EXPLAINERS } from "./explainers.js";
import { predictTexts } from "./texts.js";

/** `step` is the last of those that led to the answer. */
export function Reasons({ answer, step }: { answer: Answer; step: Step }): JSX.Element {
  const { t } = useApp();
  const context = usePredictContext(answer.fit);
  if (answer.mistake) {
    const [column, cell] = answer.mistake;
    return (
      <p class="explanation" role="alert">
        {t(predictTexts.unreadable(context.nameOf(column), cell))}
      </p>
    );
  }
  const own = explain(EXPLAINERS, step, { ...context, answer });
  const isOverruled = answer.fit.judging !== undefined;
  const title = isOverruled
    ? predictTexts.predicts(outcomeCell(answer.predicted, context).text)
    : own.title;
  const blocks = isOverruled ? [{ text: balanceTexts.overruled }, ...own.blocks] : own.blocks;
  const { row } = answer;
  return (
    <ExplanationView
      explanation={{ title: row === undefined ? title : predictTexts.aboutRow(row, title), blocks }}
    />
  );
}
