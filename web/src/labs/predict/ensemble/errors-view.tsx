import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { type Chart, ChartView } from "../../../components/chart.js";
import { useHeld } from "../../../components/use-held.js";
import { formatCount } from "../../../texts/format.js";
import { errorMeasureOf } from "../context.js";
import { type Fit, isRegression } from "../fit.js";
import { predictTexts } from "../texts.js";
import { type MemberStep, memberSteps } from "./members.js";
import { ensembleTexts } from "./texts.js";

const texts = {
  title: { en: "Error as members join", zh: "误差随成员数的变化" },
  own: { en: "That member's, weighted", zh: "该成员的加权错误率" },
  outOfBag: {
    en: "A row's out-of-bag answer comes from the members that never drew it, so that error estimates the one on new rows.",
    zh: "每个样本的袋外预测只由没抽到它的成员给出，因此袋外误差可以估计在新样本上的表现。",
  },
  boosting: {
    en: "A member need only beat chance on its own weights for the vote to improve.",
    zh: "每个成员只要在自己的权重下好于随机猜测，投票结果就能不断改善。",
  },
};

function secondError({ code, details }: MemberStep): number {
  if (code === "boosting.round") return details.error;
  return code === "bagging.member" && details.outOfBagCount > 0 ? details.outOfBagError : NaN;
}

export function ErrorsView({ fit }: { fit: Fit }): JSX.Element | null {
  const { t } = useApp();
  const steps = useHeld(fit.model.steps && memberSteps(fit), true) ?? [];
  const isBoosting = fit.job.algorithm === "adaboost";
  const second = {
    name: t(isBoosting ? texts.own : ensembleTexts.outOfBag),
    ys: steps.map(secondError),
  };
  const training = {
    name: t(predictTexts.training),
    ys: steps.map(({ details }) => details.trainingError),
  };
  const hasSecond = second.ys.some(Number.isFinite) && !(isBoosting && isRegression(fit));
  const both = isBoosting ? [second, training] : [training, second];
  const chart: Chart = {
    name: "errors",
    x: { title: t(ensembleTexts.members), format: formatCount, isWhole: true },
    y: { title: t(errorMeasureOf(fit).name), format: errorMeasureOf(fit).tick, startsAtZero: true },
    xs: steps.map((_, member) => member + 1),
    series: hasSecond ? both : [training],
  };
  return (
    <article class="explanation" tabIndex={0}>
      <h2>{t(texts.title)}</h2>
      {steps.length > 0 && <ChartView chart={chart} />}
      {hasSecond && <p class="help">{t(isBoosting ? texts.boosting : texts.outOfBag)}</p>}
    </article>
  );
}
