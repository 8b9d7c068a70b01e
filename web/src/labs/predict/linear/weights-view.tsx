import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import { formatNumber } from "../../../texts/format.js";
import { usePredictContext } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import { weightBlocks } from "./weights.js";

const texts = {
  title: { en: "A weight for each feature", zh: "每个特征的权重" },
  oneScore: { en: "It predicts that class where z is above 0.", zh: "z 大于 0 时预测为该类别。" },
  manyScores: { en: "It predicts the class with the highest z.", zh: "预测为 z 最大的类别。" },
};

export function WeightsView({ fit: last }: { fit: Fit }): JSX.Element {
  const fit = useApp().predict.fitOnShow.value ?? last;
  const { weights, signalCount, classes, alpha } = structureOf(fit, "linear");
  const blocks = weightBlocks(weights, usePredictContext(fit));
  if (classes) blocks.push({ text: signalCount > 1 ? texts.manyScores : texts.oneScore });
  if (alpha) blocks.push({ working: [`α = ${formatNumber(alpha)}`] });
  return <ExplanationView explanation={{ title: texts.title, blocks }} />;
}
