import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { type Figure, Figures } from "../../components/figures.js";
import { formatNumber, formatPercent, formatShare } from "../../texts/format.js";
import { headlineOf } from "../scores/measures-view.js";
import { type Scored, trainingScoresOf } from "./predictions.js";
import { predictTexts } from "./texts.js";

function figuresOf(scored: Scored): Figure[] {
  const { structure } = scored.fit.model;
  const outOfBag =
    structure.kind === "ensemble" && structure.outOfBag ? [structure.outOfBag.error] : [];
  const scores = trainingScoresOf(scored);
  if ("accuracy" in scores) {
    return [
      [predictTexts.accuracy, formatPercent(scores.accuracy)],
      ...outOfBag.map((error): Figure => [predictTexts.outOfBag, formatPercent(1 - error)]),
    ];
  }
  return [
    [predictTexts.rootError, formatNumber(scores.rmse)],
    [{ en: "R²", zh: "R²" }, Number.isNaN(scores.r2) ? "–" : formatShare(scores.r2)],
    ...outOfBag.map((each): Figure => [predictTexts.outOfBagError, formatNumber(Math.sqrt(each))]),
  ];
}

export function Score(): JSX.Element | null {
  const { predict, scorer } = useApp();
  const report = scorer.verdict.value?.report;
  const scored = predict.scoring.latest.value;
  const figures = useMemo(() => scored && figuresOf(scored), [scored]);
  if (!figures || scored?.fit.job.lab !== predict.fit.value?.job.lab) return null;
  return (
    <Figures
      figures={report ? [figures[0], headlineOf(report)] : figures}
      isStale={!predict.scoring.current.value || scorer.isStale.value}
    />
  );
}
