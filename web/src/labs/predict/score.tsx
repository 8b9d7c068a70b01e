import { mean } from "d3-array";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { type Figure, Figures } from "../../components/figures.js";
import { formatNumber, formatPercent, formatShare } from "../../texts/format.js";
import { headlineOf } from "../scores/measures-view.js";
import type { Scored } from "./predictions.js";
import { predictTexts } from "./texts.js";

function figuresOf({ fit, predicted }: Scored): Figure[] {
  const { classes, target } = fit.order.scene;
  const { structure } = fit.model;
  const outOfBag =
    structure.kind === "ensemble" && structure.outOfBag ? [structure.outOfBag.error] : [];
  if (classes) {
    const accuracy = mean(classes.values, (label, row) =>
      label < 0 ? NaN : Number(label === predicted[row]),
    );
    return [
      [predictTexts.accuracy, formatPercent(accuracy ?? 0)],
      ...outOfBag.map((error): Figure => [predictTexts.outOfBag, formatPercent(1 - error)]),
    ];
  }
  const errorOf = (guess: (row: number) => number): number =>
    mean(target?.values ?? [], (value, row) => (value - guess(row)) ** 2) ?? 0;
  const center = mean(target?.values ?? []) ?? 0;
  const [error, spread] = [errorOf((row) => predicted[row]), errorOf(() => center)];
  return [
    [predictTexts.rootError, formatNumber(error > 1e-24 * spread ? Math.sqrt(error) : 0)],
    [{ en: "R²", zh: "R²" }, spread > 0 ? formatShare(1 - error / spread) : "–"],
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
