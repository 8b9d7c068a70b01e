import type { PairedTest } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { GridTable, Working } from "../../components/grid.js";
import { colorOf } from "../../plot/palette.js";
import { MOST_RIVALS, type Setup } from "../../state/state.js";
import { formatFixed, formatNumber } from "../../texts/format.js";
import { ui } from "../../texts/ui.js";
import { CurvePlot, spotOf } from "../scores/curve-plot.js";
import { CURVE_KINDS } from "../scores/curves-view.js";
import { PositiveControl } from "../scores/decision-controls.js";
import { FoldsView } from "../scores/folds-view.js";
import { formatMeasure } from "../scores/formulas.js";
import { MeasuresView } from "../scores/measures-view.js";
import { MEASURE_NAMES } from "../scores/texts.js";
import { ofPositiveClass } from "../scores/verdicts.js";
import { SetupControls } from "../table/algorithm-controls.js";
import type { Row } from "./entrants.js";
import { formatPValue, SIGNIFICANCE } from "./score-table.js";
import { compareTexts as texts } from "./texts.js";

export function RivalPanel({ row }: { row: Row }): JSX.Element {
  const { store, t } = useApp();
  const { task, rivals } = store.state;
  const [all, setup] = [rivals[task], rivals[task].at(row.place)];
  const change = (next: Setup[], gesture?: string): void =>
    store.edit({ rivals: { ...rivals, [task]: next } }, gesture);
  const add = (added: Setup): void => {
    change([...all, added]);
    store.look({ picked: all.length });
  };
  return (
    <div class="explanation">
      <div class="button-row">
        <button
          disabled={all.length >= MOST_RIVALS}
          onClick={() => add(setup ?? { algorithm: "knn", params: {} })}
        >
          {t(texts.add)}
        </button>
        <button disabled={all.length >= MOST_RIVALS} onClick={() => add(store.state[task])}>
          {t(texts.bringIn(ui.lab[task]))}
        </button>
        <button
          disabled={!setup}
          onClick={() => change(all.filter((_, place) => place !== row.place))}
        >
          {t(texts.remove)}
        </button>
      </div>
      {setup ? (
        <SetupControls
          lab={task}
          heading={t(texts.numbered(row.place + 1))}
          setup={setup}
          onChange={(next, gesture) =>
            change(
              all.map((old, place) => (place === row.place ? next : old)),
              gesture,
            )
          }
        />
      ) : (
        <p>{t(texts.baselineHelp)}</p>
      )}
    </div>
  );
}

function testWorking({
  differences,
  difference,
  variance,
  overlap,
  t,
  degrees,
  p,
}: PairedTest): string[] {
  const [mean, spread] = [difference, variance].map(formatNumber);
  const count = differences.length;
  return [
    `d̄ = ${mean},  s² = ${spread},  k = ${count}`,
    ...(t === null
      ? []
      : [
          `t = d̄ / √((1/k + r) s²) = ${mean} / √((1/${count} + ${formatNumber(overlap)}) × ${spread}) = ${formatFixed(t, 2)}`,
        ]),
    ...(p === null ? [] : [`ν = ${degrees},  p ${p < 0.001 ? "" : "= "}${formatPValue(p)}`]),
  ];
}

function TestView({ row, rows }: { row: Row; rows: readonly Row[] }): JSX.Element | null {
  const { contest, t } = useApp();
  const outcome = contest.outcome.value;
  const test = outcome?.tests[row.place];
  if (outcome?.best === undefined) return null;
  if (!test) return <p>{t(texts.isBest)}</p>;
  const leader = rows[outcome.best].name;
  return (
    <>
      <p>{t((test.p ?? 1) < SIGNIFICANCE ? texts.isWorse(leader) : texts.isClose(leader))}</p>
      <Working lines={testWorking(test)} />
      <p class="help">{t(test.overlap > 0 ? texts.testHelp : texts.singleTestHelp)}</p>
    </>
  );
}

export function VerdictPanel({ row, rows }: { row: Row; rows: readonly Row[] }): JSX.Element {
  return (
    <div class={`explanation scoring ${row.isStale ? "stale" : ""}`} tabIndex={0}>
      <h2>{row.name}</h2>
      {row.verdict && <TestView row={row} rows={rows} />}
      {row.verdict && <MeasuresView verdict={row.verdict} />}
    </div>
  );
}

export function FoldsPanel({ row }: { row: Row }): JSX.Element {
  return (
    <div class={`explanation ${row.isStale ? "stale" : ""}`} tabIndex={0}>
      <h2>{row.name}</h2>
      {row.verdict && <FoldsView verdict={row.verdict} />}
    </div>
  );
}

export function CurvesPanel({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { t } = useApp();
  const ranked = rows.slice(0, -1).flatMap(({ verdict, ...row }) => {
    if (!verdict?.ranking || !("classes" in verdict.report)) return [];
    const { report, ranking } = verdict;
    return {
      ...row,
      curves: ranking,
      own: ofPositiveClass(report),
    };
  });
  const lines = ranked.map(({ place, name, swatch, curves }) => ({
    cells: [
      { text: `${place + 1}. ${name}`, color: colorOf(swatch) },
      formatMeasure(curves.auc, t),
      formatMeasure(curves.averagePrecision, t),
    ],
  }));
  return (
    <div class={`explanation scoring ${ranked.some(({ isStale }) => isStale) ? "stale" : ""}`}>
      <PositiveControl />
      <div class="keyed-curves">
        <div class="curve-pair">
          {ranked.length > 0 &&
            CURVE_KINDS.map((kind) => (
              <CurvePlot
                key={kind}
                kind={kind}
                lines={ranked.map(({ curves, swatch, own }) => ({
                  curves,
                  swatch,
                  mark: spotOf(kind, curves, own.truePositives, own.falsePositives),
                }))}
              />
            ))}
        </div>
        <GridTable
          grid={{
            head: [texts.model, MEASURE_NAMES.auc, texts.averagePrecision].map(t),
            lines,
          }}
        />
      </div>
      <p class="help">{t(texts.curvesHelp)}</p>
    </div>
  );
}
