import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { type Figure, Figures } from "../../components/figures.js";
import { formatNumber, formatPercent, formatShare } from "../../texts/format.js";
import { headlineOf } from "../scores/measures-view.js";
import { heldOutRowsOf, type Scored, scoresOf } from "./predictions.js";
import { predictTexts } from "./texts.js";

export function figuresOf(scored: Scored): Figure[] {
  const { structure } = scored.fit.model;
  const outOfBag =
    structure.kind === "ensemble" && structure.outOfBag ? [structure.outOfBag.error] : [];
  const heldOut = heldOutRowsOf(scored.fit);
  const scores = scoresOf(scored, (row) => !heldOut.has(row));
  const checked = heldOut.size > 0 ? [scoresOf(scored, (row) => heldOut.has(row))] : [];
  if ("accuracy" in scores) {
    return [
      [predictTexts.accuracy, formatPercent(scores.accuracy)],
      ...checked.flatMap((each): Figure[] =>
        "accuracy" in each ? [[predictTexts.heldOutAccuracy, formatPercent(each.accuracy)]] : [],
      ),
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
  const { predict, scorer, store } = useApp();
  const report = scorer.verdict.value?.report;
  const scored = predict.scoring.latest.value;
  const figures = useMemo(() => scored && figuresOf(scored), [scored]);
  if (!figures || scored?.fit.job.lab !== predict.fit.value?.job.lab) return null;
  return (
    <Figures
      figures={report ? [figures[0], headlineOf(report)] : figures}
      isAhead={store.state.step !== null && scored?.fit === predict.fit.value}
      isStale={!predict.scoring.current.value || scorer.isStale.value}
    />
  );
}
