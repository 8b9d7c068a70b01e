import { leastIndex } from "d3-array";
import { parametersOf, parameterText, type Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { type Chart, ChartView } from "../../../components/chart.js";
import { formatCount, formatExact } from "../../../texts/format.js";
import { tableTexts } from "../../table/texts.js";
import { errorMeasureOf } from "../context.js";
import { type Fit, isLazy } from "../fit.js";
import { predictTexts } from "../texts.js";
import { VIEW_NAMES } from "../views.js";
import type { TuningCurve } from "./curve.js";

const texts = {
  title: { en: "Error as the tree is cut back", zh: "误差随剪枝的变化" },
  byCount: { en: "Error against the number of neighbours", zh: "误差随近邻数的变化" },
  neighborMethod: (testCount: number): Phrase => ({
    en: `Each point is a model without ${formatCount(testCount)} of the rows, tested on them. A training row is its own nearest neighbour, which flatters a small k.`,
    zh: `每个点是一个留出 ${formatCount(testCount)} 行作测试的模型。训练样本的最近邻就是它自己，所以 k 小时训练误差偏低。`,
  }),
  test: { en: "Test", zh: "测试集" },
  slider: { en: "Pruning", zh: "剪枝程度" },
  method: (testCount: number, leafCount: number): Phrase => ({
    en: `Each point is a tree grown without ${formatCount(testCount)} of the rows, and tested on them; this one has ${formatCount(leafCount)} ${leafCount === 1 ? "leaf" : "leaves"}. The slider prunes the tree in the plot, which has every row.`,
    zh: `每个点是一棵留出 ${formatCount(testCount)} 行作测试的树，当前这棵有 ${formatCount(leafCount)} 个叶结点。滑块调整的是图中用全部样本训练的树。`,
  }),
  leaves: (count: number): Phrase => ({
    en: `${formatCount(count)} ${count === 1 ? "leaf" : "leaves"} in the plot`,
    zh: `图中有 ${formatCount(count)} 个叶结点`,
  }),
  tooFew: {
    en: "There are too few rows to hold some out for testing.",
    zh: "行数太少，无法留出测试集。",
  },
};

function Curve({ fit, curve }: { fit: Fit; curve: TuningCurve }): JSX.Element | null {
  const { store, workbench, t } = useApp();
  const { parameter, values, trainingErrors, testErrors, leafCounts, testRows } = curve;
  const { lab } = fit.job;
  const { algorithm, params } = store.state[lab];
  const placed = parametersOf(algorithm, lab, params).find(({ path }) => path === parameter);
  const { structure } = fit.model;
  if (!placed) return null;
  const isTree = structure.kind === "tree";
  const error = errorMeasureOf(fit);

  const numberOf = (value: unknown): number => (typeof value === "number" ? value : 1e9);
  const marked =
    leastIndex(values, (value) => Math.abs(numberOf(value) - numberOf(placed.value))) ?? 0;
  const nameOf = (value: unknown): string =>
    typeof value === "number" ? formatExact(value) : t(tableTexts.unlimited);
  const pick = (index: number, gesture?: string): void => {
    workbench.setParams(lab, { [parameter]: values[index] }, gesture);
  };
  const label = t(parameterText(algorithm, parameter).label);
  const chart: Chart = {
    name: parameter,
    x: { title: label, format: (index) => nameOf(values[index]), isWhole: true },
    y: { title: t(error.name), format: error.tick, startsAtZero: true },
    xs: [...values.keys()],
    series: [
      { name: t(predictTexts.training), ys: [...trainingErrors] },
      { name: t(texts.test), ys: [...testErrors] },
    ],
    marked,
  };
  return (
    <>
      <ChartView chart={chart} onPick={pick} />
      <input
        type="range"
        aria-label={t(isTree ? texts.slider : VIEW_NAMES.k)}
        aria-valuetext={`${label} ${nameOf(placed.value)}`}
        min={0}
        max={values.length - 1}
        value={marked}
        onInput={({ currentTarget }) => {
          pick(currentTarget.valueAsNumber, parameter);
        }}
        onChange={() => {
          store.endGesture();
        }}
      />
      {isTree && (
        <p>
          <strong>{t(texts.leaves(structure.leafCount))}</strong>
        </p>
      )}
      <p class="help">
        {t(
          isTree
            ? texts.method(testRows.length, leafCounts[marked])
            : texts.neighborMethod(testRows.length),
        )}
      </p>
    </>
  );
}

export function TuningView({ fit }: { fit: Fit }): JSX.Element {
  const { predict, t } = useApp();
  const curve = predict.tuning.latest.value;
  return (
    <article class={`explanation ${predict.tuning.isBusy.value ? "stale" : ""}`} tabIndex={0}>
      <h2>{t(isLazy(fit) ? texts.byCount : texts.title)}</h2>
      {curve && <Curve fit={fit} curve={curve} />}
      {curve === null && <p>{t(texts.tooFew)}</p>}
    </article>
  );
}
