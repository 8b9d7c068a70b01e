import type { Phrase } from "goldpan";

import type { Namer } from "../../datasets/names.js";
import type { ScoringState } from "../../state/scoring.js";
import { formatNumber } from "../../texts/format.js";
import type { Scene } from "../table/scene.js";
import { positiveOf } from "../table/scoring-settings.js";
import { balanceTexts as texts } from "./balance-texts.js";

/** These change the picture from a tab that may be closed, so the picture says so. */
export function treatmentCaption(
  { balance, judging }: ScoringState,
  { classes }: Scene,
  nameOf: Namer,
): Phrase[] {
  if (!classes) return [];
  const { decide } = judging;
  return [
    ...(balance.resample === "none"
      ? []
      : [texts.resampled(texts.resamplings[balance.resample].name)]),
    ...(balance.weigh === "none" ? [] : [texts.weighed]),
    ...(decide === "least-cost" ? [texts.byCost] : []),
    ...(typeof decide === "number"
      ? [texts.byThreshold(nameOf(positiveOf(judging, classes)), formatNumber(decide))]
      : []),
  ];
}
