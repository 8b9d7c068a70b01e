import { leastIndex, min, range, variance } from "d3-array";
import {
  type BiasVariance,
  DEFAULT_LEVELS,
  type ErrorCurve,
  type GridSearch,
  parametersOf,
  parameterText,
  type ParamValue,
  type Phrase,
} from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { type Chart, ChartView } from "../../../components/chart.js";
import { GridTable } from "../../../components/grid.js";
import {
  formatCount,
  formatExact,
  formatNumber,
  formatPercent,
  formatRate,
} from "../../../texts/format.js";
import { predictTexts } from "../../predict/texts.js";
import { headlineOf, intervalOf } from "../measures-view.js";
import { MEASURE_NAMES, scoreTexts } from "../texts.js";
import type { Finding, Inquiry, Varied } from "./study.js";
import { studyTexts as texts } from "./texts.js";

type Translate = (phrase: Phrase) => string;

export function parameterLabel({ owner, info }: Varied["parameter"], t: Translate): string {
  return t(parameterText(owner, info.name).label);
}

function valueLabel(
  { parameter: { owner, info } }: Varied,
  value: ParamValue,
  t: Translate,
): string {
  if (typeof value === "number") return formatExact(value);
  if (typeof value !== "string") return t(value ? texts.on : texts.off);
  const text = parameterText(owner, info.name);
  return t(text.choices?.[value] ?? text.label);
}

interface Loss {
  name: Phrase;
  format: (loss: number) => string;
  tick: (loss: number) => string;
}

/** Bias and variance split the error, whatever the costs. */
function lossIn({ exam, judging, study }: Inquiry): Loss {
  const plain = { format: formatNumber, tick: formatNumber };
  if (!exam.job.scene.classes) return { name: predictTexts.squaredError, ...plain };
  if (judging.costs && study.kind !== "bias-variance")
    return { name: scoreTexts.meanCost, ...plain };
  return { name: predictTexts.error, format: formatPercent, tick: formatRate };
}

function CurveFinding({ inquiry, curve }: { inquiry: Inquiry; curve: ErrorCurve }): JSX.Element {
  const { store, workbench, t } = useApp();
  const { exam, study } = inquiry;
  const [{ lab, scene }, varied] = [exam.job, inquiry.varied.at(0)];
  const { algorithm, params } = store.state[lab];
  const present = parametersOf(algorithm, lab, params).find(
    ({ path }) => path === varied?.parameter.path,
  )?.value;
  const best = leastIndex(curve.testErrors) ?? 0;
  const across: Pick<Chart, "x" | "xs" | "marked"> = varied
    ? {
        x: {
          title: parameterLabel(varied.parameter, t),
          format: (at) => valueLabel(varied, varied.values[at], t),
          isWhole: true,
        },
        xs: [...varied.values.keys()],
        marked: [varied.values.indexOf(present ?? null), best].find((index) => index >= 0),
      }
    : study.kind === "learning"
      ? {
          x: { title: t(texts.trainingRows), format: (count) => formatCount(Math.round(count)) },
          xs: [...curve.trainingCounts],
        }
      : { x: { title: t(texts.damaged), format: formatRate }, xs: DEFAULT_LEVELS };
  const loss = lossIn(inquiry);
  const showsAccuracy = study.kind === "damage" && loss.name === predictTexts.error;
  // One wild fit would flatten all the others.
  const ceiling = scene.classes
    ? undefined
    : Math.max(variance(scene.target?.values ?? []) ?? 0, min(curve.testErrors) ?? 0) * 3;
  const ysOf = (errors: Float64Array): number[] =>
    Array.from(errors, (error) => (showsAccuracy ? 1 - error : error));
  const measure = showsAccuracy ? MEASURE_NAMES.accuracy : loss.name;
  const chart: Chart = {
    name: study.kind,
    ...across,
    y: {
      title: t(measure),
      format: loss.tick,
      startsAtZero: Math.min(...curve.trainingErrors, ...curve.testErrors) >= 0,
      ceiling,
    },
    series: [
      { name: t(predictTexts.training), ys: ysOf(curve.trainingErrors) },
      { name: t(texts.validation), ys: ysOf(curve.testErrors) },
    ],
  };
  const pick =
    varied &&
    ((at: number) => workbench.setParams(lab, { [varied.parameter.path]: varied.values[at] }));
  return (
    <>
      <ChartView chart={chart} onPick={pick} />
      {varied && (
        <button onClick={() => pick?.(best)}>
          {t(texts.adopt(valueLabel(varied, varied.values[best], t)))}
        </button>
      )}
    </>
  );
}

function GridFinding({
  inquiry,
  search: { candidates, best, test },
}: {
  inquiry: Inquiry;
  search: GridSearch;
}): JSX.Element {
  const { workbench, t } = useApp();
  const [down, across] = [inquiry.varied[0], inquiry.varied.at(1)];
  const width = across?.values.length ?? 1;
  const lines = down.values.map((value, row) => ({
    cells: [
      valueLabel(down, value, t),
      ...range(width).map((column) => {
        const { params, error } = candidates[row * width + column];
        return { text: lossIn(inquiry).format(error), isMarked: params === best };
      }),
    ],
  }));
  const corner = inquiry.varied.map(({ parameter }) => parameterLabel(parameter, t));
  const head = [
    "",
    ...(across?.values.map((value) => valueLabel(across, value, t)) ?? [t(texts.validation)]),
  ];
  const [name, value] = headlineOf(test);
  const winner = inquiry.varied
    .map((each) => valueLabel(each, best[each.parameter.path], t))
    .join(", ");
  return (
    <>
      <p class="help">{t(texts.gridAxes(t(lossIn(inquiry).name), corner[0], corner.at(1)))}</p>
      <GridTable grid={{ head, lines }} />
      <p class="headline">
        {t(name)} <strong>{value}</strong> <span class="muted">({intervalOf(test)})</span>
      </p>
      {inquiry.judging.costs && "classes" in test && (
        <p class="headline">
          {t(scoreTexts.meanCost)}{" "}
          <strong>{formatNumber(test.totalCost / test.rows.length)}</strong>
        </p>
      )}
      <p>{t(texts.untouched(formatCount(test.rows.length)))}</p>
      <button onClick={() => workbench.setParams(inquiry.exam.job.lab, best)}>
        {t(texts.adopt(winner))}
      </button>
    </>
  );
}

function PartsFinding({ inquiry, parts }: { inquiry: Inquiry; parts: BiasVariance }): JSX.Element {
  const { t } = useApp();
  const lines = (["bias", "variance", "noise", "error"] as const).map((key) => ({
    cells: [
      t(texts.parts[key]),
      { text: "", bar: parts[key] / (parts.error || 1) },
      lossIn(inquiry).format(parts[key]),
    ],
    isMarked: key === "error",
  }));
  return <GridTable grid={{ head: [t(texts.part), "", t(lossIn(inquiry).name)], lines }} />;
}

export function FindingView({ finding }: { finding: Finding }): JSX.Element {
  const { t } = useApp();
  if ("curve" in finding) return <CurveFinding {...finding} />;
  if ("search" in finding) return <GridFinding {...finding} />;
  return "parts" in finding ? <PartsFinding {...finding} /> : <p>{t(texts.noParameters)}</p>;
}
