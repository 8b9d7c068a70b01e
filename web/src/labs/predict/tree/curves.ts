import { group, maxIndex } from "d3-array";
import type { Phrase, SplitCandidates } from "goldpan";

import type { Chart } from "../../../components/chart.js";
import type { Block } from "../../../steps/explanation.js";
import { formatValue } from "../../../texts/format.js";
import { columnOf } from "../conditions.js";
import type { PredictContext } from "../context.js";
import { predictTexts } from "../texts.js";
import type { Group } from "./tree.js";
import { candidatesOf, formatImpurity, measureOf } from "./working.js";

const after = (measure: string): Phrase => ({
  en: `${measure} after the cut`,
  zh: `划分后的 ${measure}`,
});

/** The impurity that each threshold would leave, for each numeric feature, the chosen one first. */
export function curvesOf(
  candidates: SplitCandidates,
  node: Group,
  context: PredictContext,
): Block[] {
  const { curveFeatures, curveThresholds, curveGains, tests, chosen } = candidates;
  const { fit, nameOf, t } = context;
  const weighed = candidatesOf(fit, candidates);
  const isChosen = (feature: number): number => Number(feature === tests.features[chosen]);
  const charts = [...group(curveFeatures.keys(), (point) => curveFeatures[point])]
    .filter(([, points]) => points.length > 1)
    .sort(([a], [b]) => isChosen(b) - isChosen(a))
    .map(([feature, points]): Chart => {
      const column = columnOf(fit, feature);
      const name = nameOf(column.name);
      // Where some rows lack the value, the gain is that among the others times their share.
      const known = weighed.find(({ test }) => test.column === column)?.known ?? node;
      const left = (gain: number): number =>
        Math.max(0, known.impurity - (gain * node.weight) / known.weight);
      return {
        name,
        x: { title: name, format: (value) => formatValue(column, value, nameOf) },
        y: { title: measureOf(context), format: (value) => formatImpurity(value, context) },
        xs: points.map((point) => curveThresholds[point]),
        series: [
          {
            name: t(after(measureOf(context))),
            ys: points.map((point) => left(curveGains[point])),
          },
        ],
        marked: maxIndex(points, (point) => Number(curveGains[point].toPrecision(9))),
      };
    });
  return charts.length > 0 ? [{ label: predictTexts.feature, charts }] : [];
}
