import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { explain } from "../../steps/explanation.js";
import { balanceTexts } from "../scores/balance-texts.js";
import { outcomeCell, usePredictContext } from "./context.js";
import { EXPLAINERS } from "./explainers.js";
import type { Fit } from "./fit.js";
import { predictTexts } from "./texts.js";

/** Why the model answers as it does where the user points. */
export function Verdict({ fit, hint }: { fit: Fit; hint?: Phrase }): JSX.Element {
  const { predict, t } = useApp();
  const answer = predict.asking.answer.value;
  const context = usePredictContext(answer?.fit ?? fit);
  const step = answer?.steps.at(-1);
  if (!answer || !step) return <p class="explanation muted">{hint && t(hint)}</p>;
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
