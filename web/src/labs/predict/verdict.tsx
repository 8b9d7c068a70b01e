import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { later } from "../../components/later.js";

const Reasons = later(async () => (await import("./reasons.js")).Reasons);

/** Why the model answers as it does where the user points. */
export function Verdict({ hint }: { hint?: Phrase }): JSX.Element {
  const { predict, t } = useApp();
  const answer = predict.asking.answer.value;
  const step = answer?.steps.at(-1);
  if (!answer || !step) return <p class="explanation muted">{hint && t(hint)}</p>;
  return <Reasons answer={answer} step={step} />;
}
