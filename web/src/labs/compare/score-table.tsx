import { ascending, extent, sort } from "d3-array";
import { describeProblem, type Evaluation, type Phrase } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { renamed } from "../../datasets/names.js";
import { colorOf } from "../../plot/palette.js";
import { formatNumber, formatPercent, formatShare } from "../../texts/format.js";
import { intervalOf } from "../scores/measures-view.js";
import { MEASURE_NAMES } from "../scores/texts.js";
import type { Row } from "./entrants.js";
import { compareTexts as texts } from "./texts.js";

export const SIGNIFICANCE = 0.05;

interface Column {
  name: Phrase;
  valueOf: (report: Evaluation, place: number) => number | null | undefined;
  format: (value: number) => string;
  /** Whether more is better, so that the first click puts the best on top. */
  rises?: boolean;
}

export function formatPValue(p: number): string {
  return p < 0.001 ? "<0.001" : formatShare(p);
}

function formatBrief(value: number): string {
  return formatNumber(Number(value.toPrecision(2)));
}

function measureColumns(isRegression: boolean, hasCosts: boolean, baseline: number): Column[] {
  if (isRegression) {
    return (["rmse", "mae", "r2"] as const).map((key) => ({
      name: MEASURE_NAMES[key],
      valueOf: (report) => ("rmse" in report ? report[key] : undefined),
      format: key === "r2" ? formatShare : formatNumber,
      rises: key === "r2",
    }));
  }
  const keys = [
    ...(hasCosts ? (["totalCost"] as const) : []),
    "accuracy",
    "kappa",
    "f1",
    "auc",
  ] as const;
  return keys.map((key) => ({
    name: MEASURE_NAMES[key],
    valueOf: (report, place) => {
      // The baseline ranks nothing: its scores differ only from one split to the next.
      if (!("classes" in report) || (key === "auc" && place === baseline)) return undefined;
      return (key === "f1" || key === "auc") && report.classes.length > 2
        ? report.macro[key]
        : report[key];
    },
    format: {
      accuracy: formatPercent,
      totalCost: formatNumber,
      kappa: formatShare,
      f1: formatShare,
      auc: formatShare,
    }[key],
    rises: key !== "totalCost",
  }));
}

const COST_COLUMNS: Column[] = [
  { name: texts.fitTime, valueOf: ({ fitTime }) => fitTime, format: formatBrief },
  { name: texts.predictTime, valueOf: ({ predictTime }) => predictTime, format: formatBrief },
  { name: texts.size, valueOf: ({ modelSize }) => modelSize / 1000, format: formatBrief },
];

function IntervalBar({
  report,
  span: [low, high],
  swatch,
}: {
  report: Evaluation;
  span: number[];
  swatch: number;
}): JSX.Element {
  const [left, middle, right] = [
    report.interval[0],
    "classes" in report ? report.accuracy : report.rmse,
    report.interval[1],
  ].map((value) => 4 + (72 * (value - low)) / (high - low || 1));
  return (
    <svg
      class="interval"
      viewBox="0 0 80 10"
      role="img"
      aria-label={intervalOf(report)}
      style={{ color: colorOf(swatch) }}
    >
      <title>{intervalOf(report)}</title>
      <path d={`M${left} 3v4m0-2H${right}m0-2v4`} />
      <path d={`M${middle} 1v8`} />
    </svg>
  );
}

export function ScoreTable({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { contest, store, workbench, language, t } = useApp();
  const [order, setOrder] = useState({ column: 0, isReversed: false });
  const outcome = contest.outcome.value;
  const [first, ...others] = measureColumns(
    store.state.task === "regress",
    store.state.judging.costs !== null,
    rows.length - 1,
  );
  const chance: Column = {
    name: texts.p,
    valueOf: (_, place) => (place === outcome?.best ? 1 : outcome?.tests[place]?.p),
    format: formatPValue,
    rises: true,
  };
  const columns = [first, chance, ...others, ...COST_COLUMNS];
  const sorting = columns.at(order.column) ?? first;
  const falls = (sorting.rises ?? false) !== order.isReversed;
  const keyOf = ({ verdict, place }: Row): number =>
    ((verdict && sorting.valueOf(verdict.report, place)) ?? (falls ? -Infinity : Infinity)) *
    (falls ? -1 : 1);
  // The baseline is so far off that it would squash the others.
  const span = extent(
    rows.slice(0, -1).flatMap(({ verdict }) => [...(verdict?.report.interval ?? [])]),
  ).map(Number);

  const cellsOf = ({ verdict, standing, place, swatch }: Row): JSX.Element | JSX.Element[] => {
    if (!verdict) {
      const problem =
        standing && "problem" in standing
          ? renamed(standing.problem, workbench.nameOf.value)
          : undefined;
      return (
        <td class="text failure" colSpan={columns.length}>
          {problem ? describeProblem(problem, language.value) : "…"}
        </td>
      );
    }
    return columns.map((column) => {
      const value = column.valueOf(verdict.report, place) ?? undefined;
      const text =
        column === chance && place === outcome?.best
          ? t(texts.best)
          : value === undefined
            ? "–"
            : column.format(value);
      return (
        <td
          key={column.name.en}
          class={column === chance && (value ?? 1) < SIGNIFICANCE ? "significant" : ""}
        >
          {text}
          {(column.name === MEASURE_NAMES.accuracy || column.name === MEASURE_NAMES.rmse) && (
            <IntervalBar report={verdict.report} span={span} swatch={swatch} />
          )}
        </td>
      );
    });
  };
  return (
    <div class="grid standings" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th class="text">{t(texts.model)}</th>
            {columns.map((column, index) => (
              <th
                key={index}
                aria-sort={column === sorting ? (falls ? "descending" : "ascending") : undefined}
              >
                <button
                  onClick={() =>
                    setOrder({ column: index, isReversed: column === sorting && !order.isReversed })
                  }
                >
                  {t(column.name)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sort(rows, (a, b) => ascending(keyOf(a), keyOf(b))).map((row) => (
            <tr
              key={row.place}
              class={`${row.place === contest.selected.value ? "chosen" : ""} ${row.isStale ? "stale" : ""}`}
              onClick={() => store.look({ picked: row.place })}
            >
              <th class="text" scope="row" title={row.settings}>
                {row.place < rows.length - 1 && `${row.place + 1}. `}
                {row.name}
              </th>
              {cellsOf(row)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
