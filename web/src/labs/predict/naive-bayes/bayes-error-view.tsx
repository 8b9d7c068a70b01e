import type { BayesError, Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { type Chart, ChartView } from "../../../components/chart.js";
import { TextField } from "../../../components/fields.js";
import { Working } from "../../../components/grid.js";
import { roundedWithin } from "../../../plot/axis.js";
import { readNumber } from "../../../state/link-values.js";
import { sumOf } from "../../../steps/arithmetic.js";
import { formatNumber } from "../../../texts/format.js";
import { columnName } from "../columns.js";
import { classCell, type PredictContext, usePredictContext } from "../context.js";
import type { Fit } from "../fit.js";
import type { TwoNormals } from "./bayes-error.js";
import { bayesTexts } from "./texts.js";

const texts = {
  title: { en: "The error that no classifier can avoid", zh: "任何分类器都无法避免的误差" },
  height: { en: "Prior × density", zh: "先验 × 密度" },
  threshold: { en: "Threshold", zh: "阈值" },
  deviation: { en: "Deviation", zh: "标准差" },
  error: { en: "Error", zh: "错误率" },
  best: { en: "Best threshold", zh: "最佳阈值" },
  least: { en: "Bayes error", zh: "贝叶斯误差" },
  reset: { en: "Back to the model's own", zh: "恢复为模型的数值" },
  help: {
    en: "Drag the threshold. The shaded tails are the rows that it gets wrong, and they are least where the curves cross.",
    zh: "拖动阈值试试。阴影部分是被分错的样本，阈值位于两条曲线的交点时，它们的面积最小。",
  },
};

type Result = TwoNormals & BayesError;

function chartOf(
  { xs, curves, threshold, normals, source }: Result,
  context: PredictContext,
): Chart {
  const lower = normals[0] <= normals[1] ? 0 : 1;
  const title = source ? columnName(source.feature, context) : "x";
  return {
    name: title,
    x: { title, format: formatNumber },
    y: { title: context.t(texts.height), format: formatNumber, startsAtZero: true },
    xs: [...xs],
    series: [0, 1].map((side) => ({
      name: source ? classCell(source.labels[side], context).text : "AB"[side],
      swatch: source?.labels[side] ?? side,
      ys: [...curves.subarray(side * xs.length, (side + 1) * xs.length)],
      filled: side === lower ? [threshold, Infinity] : [-Infinity, threshold],
    })),
    marked: xs.indexOf(threshold),
  };
}

export function BayesErrorView({ fit }: { fit: Fit }): JSX.Element {
  const { predict, store, t } = useApp();
  const context = usePredictContext(fit);
  const result = predict.bayesError.latest.value;
  const reset = store.state.normals && (
    <button
      onClick={() => {
        store.look({ normals: null });
      }}
    >
      {t(texts.reset)}
    </button>
  );
  if (!result || (result.source?.feature ?? 0) >= fit.model.features.length)
    return <article class="explanation">{reset}</article>;
  const { normals, threshold, tails, error, bestThreshold, bayesError } = result;
  const chart = chartOf(result, context);
  const set = (place: number, value: number): void => {
    store.look({ normals: Object.assign([...normals], { [place]: value }), view: "bayes-error" });
  };
  const field = (name: Phrase, place: number, side?: number): JSX.Element => (
    <TextField
      label={
        side === undefined
          ? t(name)
          : t({
              en: `${name.en}, ${chart.series[side].name}`,
              zh: `${name.zh}（${chart.series[side].name}）`,
            })
      }
      value={formatNumber(normals.at(place) ?? threshold)}
      onChange={(text) => {
        set(place, readNumber(text) ?? normals.at(place) ?? threshold);
      }}
    />
  );
  return (
    <article class="explanation" tabIndex={0}>
      <h2>{t(texts.title)}</h2>
      <ChartView
        chart={chart}
        onDrag={(x) => {
          set(5, roundedWithin([chart.xs[0], chart.xs[chart.xs.length - 1]], x));
        }}
      />
      <Working
        lines={[
          `${t(texts.error)} = ${sumOf(Array.from(tails, formatNumber))} = ${formatNumber(error)}`,
          `${t(texts.best)} = ${formatNumber(bestThreshold)}`,
          `${t(texts.least)} = ${formatNumber(bayesError)}`,
        ]}
      />
      <p class="help">{t(texts.help)}</p>
      <div class="field-grid">
        {field(bayesTexts.mean, 0, 0)}
        {field(texts.deviation, 2, 0)}
        {field(bayesTexts.prior, 4, 0)}
        {field(bayesTexts.mean, 1, 1)}
        {field(texts.deviation, 3, 1)}
        {field(texts.threshold, 5)}
      </div>
      {reset}
    </article>
  );
}
