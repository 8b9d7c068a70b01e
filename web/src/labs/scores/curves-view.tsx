import { range } from "d3-array";
import type { ClassEvaluation } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { GridTable, Working } from "../../components/grid.js";
import type { Grid } from "../../steps/explanation.js";
import { Player } from "../../steps/player.js";
import { formatCount, formatNumber, formatShare } from "../../texts/format.js";
import { type CurveKind, CurvePlot, spotOf } from "./curve-plot.js";
import { PositiveControl, ThresholdControl, useThreshold } from "./decision-controls.js";
import { formatMeasure } from "./formulas.js";
import { TestMatrix } from "./measures-view.js";
import { MEASURE_NAMES, scoreTexts } from "./texts.js";
import { ofPositiveClass, type Ranking } from "./verdicts.js";

export const CURVE_KINDS: CurveKind[] = ["roc", "precision"];
const ROWS_AROUND_A_STEP = 4;

/** How many rows the threshold has passed at a point of the curve. */
function passedAt({ truePositives, falsePositives }: Ranking, point: number): number {
  return truePositives[point] + falsePositives[point];
}

function stepWorking(ranking: Ranking, point: number): string[] {
  const { truePositives: hits, falsePositives: alarms, thresholds } = ranking;
  const [before, now] = [point - 1, point].map((at) =>
    spotOf("roc", ranking, hits[at], alarms[at]),
  );
  const [tp, fp, positives, negatives] = [
    hits[point],
    alarms[point],
    hits.at(-1) ?? 0,
    alarms.at(-1) ?? 0,
  ].map(formatCount);
  const strip = `(${formatShare(now.x)} − ${formatShare(before.x)}) × (${formatShare(before.y)} + ${formatShare(now.y)}) / 2`;
  return [
    `θ = ${formatNumber(thresholds[point - 1])}`,
    `TPR = ${tp} / ${positives} = ${formatShare(now.y)}`,
    `FPR = ${fp} / ${negatives} = ${formatShare(now.x)}`,
    `ΔAUC = ${strip} = ${formatShare(((now.x - before.x) * (before.y + now.y)) / 2)}`,
  ];
}

function stepGrid(
  ranking: Ranking,
  point: number,
  rows: ArrayLike<number> | undefined,
  head: string[],
): Grid {
  const [start, end] = [passedAt(ranking, point - 1), passedAt(ranking, point)];
  const last = Math.min(
    ranking.order.length,
    end + ROWS_AROUND_A_STEP,
    start + 3 * ROWS_AROUND_A_STEP,
  );
  const lines = range(Math.max(0, start - ROWS_AROUND_A_STEP), last).map((place) => {
    const at = ranking.order[place];
    return {
      cells: [
        String((rows?.[at] ?? at) + 1),
        formatNumber(ranking.scores[at]),
        ranking.isPositive[at] ? "+" : "−",
      ],
      isMarked: place >= start && place < end,
      rows: rows && [rows[at]],
    };
  });
  return { head, lines };
}

interface Props {
  ranking: Ranking;
  /** With it, the curves mark the model's present decisions, which a drag moves. */
  report?: ClassEvaluation;
}

/** Both curves, and the steps that build them as the threshold falls. */
export function CurvePair({ ranking, report }: Props): JSX.Element {
  const { store, workbench, t } = useApp();
  const setThreshold = useThreshold();
  const { thresholds, truePositives, falsePositives } = ranking;
  const step = store.state.point;
  const point = step !== null && step < thresholds.length ? step + 1 : undefined;
  const own = report && ofPositiveClass(report);
  const counts =
    point === undefined
      ? own
      : { truePositives: truePositives[point], falsePositives: falsePositives[point] };
  const rows = report?.method === "test-table" ? undefined : report?.rows;
  return (
    <>
      <div class="curve-pair">
        {CURVE_KINDS.map((kind) => (
          <figure key={kind}>
            <CurvePlot
              kind={kind}
              lines={[
                {
                  curves: ranking,
                  mark:
                    counts && spotOf(kind, ranking, counts.truePositives, counts.falsePositives),
                },
              ]}
              upTo={point}
              onDrag={report && ((next) => setThreshold(next === 0 ? 1 : thresholds[next - 1]))}
            />
            <figcaption>
              {t(MEASURE_NAMES[kind === "roc" ? "auc" : "averagePrecision"])}{" "}
              <strong>
                {formatMeasure(kind === "roc" ? ranking.auc : ranking.averagePrecision, t)}
              </strong>
            </figcaption>
          </figure>
        ))}
      </div>
      <Player stepCount={thresholds.length} field="point" name={scoreTexts.curveStep} />
      {point !== undefined && (
        <>
          <p>
            {t(
              scoreTexts.curveMove(
                truePositives[point] - truePositives[point - 1],
                falsePositives[point] - falsePositives[point - 1],
              ),
            )}
          </p>
          <Working lines={stepWorking(ranking, point)} />
          <GridTable
            grid={stepGrid(
              ranking,
              point,
              rows,
              [scoreTexts.row, scoreTexts.score, scoreTexts.actual].map(t),
            )}
            onPoint={(lit) => (workbench.litRows.value = lit)}
          />
        </>
      )}
    </>
  );
}

export function CurvesView({ ranking, report }: Required<Props>): JSX.Element {
  const { store, t } = useApp();
  return (
    <>
      <PositiveControl />
      <CurvePair ranking={ranking} report={report} />
      {store.state.point === null && (
        <>
          <ThresholdControl />
          <TestMatrix report={report} />
          <p class="help">{t(scoreTexts.curvesHelp)}</p>
        </>
      )}
    </>
  );
}
