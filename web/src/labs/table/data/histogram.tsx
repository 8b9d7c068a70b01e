import { cumsum, max, range, sort, sum } from "d3-array";
import type { Column, ColumnSummary, NominalColumn } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { colorOf } from "../../../plot/palette.js";
import { formatCount, formatEstimate } from "../../../texts/format.js";
import { dataTexts } from "./texts.js";

const MOST_LEVELS = 6;

interface Props<Own extends Column> {
  column: Own;
  summary: ColumnSummary;
  classCount: number;
}

interface Bar {
  place: number;
  total: number;
  parts: { color: string; start: number; size: number }[];
}

function barAt({ summary, classCount }: Props<Column>, place: number): Bar {
  const counts = summary.counts.subarray(place * (classCount + 1), (place + 1) * (classCount + 1));
  const ends = cumsum(counts);
  const parts = Array.from(counts, (size, label) => ({
    color: colorOf(label < classCount || classCount === 0 ? label : -1),
    start: ends[label] - size,
    size,
  }));
  return { place, total: sum(counts), parts: parts.filter(({ size }) => size > 0) };
}

/** Pointing at a bar lights its rows in the plot. */
function useLight({ values }: Column): (holds?: (cell: number) => boolean) => void {
  const { workbench } = useApp();
  return (holds) => {
    workbench.litRows.value = holds && range(values.length).filter((row) => holds(values[row]));
  };
}

function LevelBars(props: Props<NominalColumn>): JSX.Element {
  const { workbench, t } = useApp();
  const { column, summary, classCount } = props;
  const light = useLight(column);
  const totalOf = (level: number): number =>
    sum(summary.counts.subarray(level * (classCount + 1), (level + 1) * (classCount + 1)));
  const levels =
    column.levels.length > MOST_LEVELS
      ? sort(column.levels.keys(), (level) => -totalOf(level))
      : column.levels.keys();
  const bars = [...levels].slice(0, MOST_LEVELS).map((level) => barAt(props, level));
  const longest = max(bars, ({ total }) => total) || 1;
  return (
    <div class="level-bars" onPointerLeave={() => light()}>
      {bars.map(({ place, total, parts }) => (
        <div key={place} onPointerEnter={() => light((cell) => cell === place)}>
          <span title={workbench.nameOf.value(column.levels[place])}>
            {workbench.nameOf.value(column.levels[place])}
          </span>
          <svg viewBox={`0 0 ${longest} 1`} preserveAspectRatio="none" aria-hidden="true">
            {parts.map(({ color, start, size }) => (
              <rect key={start} x={start} width={size} height={1} fill={color} />
            ))}
          </svg>
          <span>{formatCount(total)}</span>
        </div>
      ))}
      {column.levels.length > bars.length && (
        <p class="muted">{t(dataTexts.otherLevels(column.levels.length - bars.length))}</p>
      )}
    </div>
  );
}

function NumberBars(props: Props<Column>): JSX.Element | null {
  const { workbench, t } = useApp();
  const { column, summary } = props;
  const light = useLight(column);
  const { edges, quartiles } = summary;
  if (!edges || !quartiles) return null;
  const bars = range(edges.length + 1).map((place) => barAt(props, place));
  const tallest = max(bars, ({ total }) => total) ?? 1;
  const ends = [quartiles[0], ...edges, quartiles[4]];
  const tops = [-Infinity, ...edges, Infinity];
  return (
    <div class="histogram">
      <svg
        viewBox={`0 0 ${bars.length} ${tallest}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t(dataTexts.histogramOf(workbench.nameOf.value(column.name)))}
        onPointerLeave={() => light()}
      >
        {bars.map(({ place, total, parts }) => (
          <g
            key={place}
            onPointerEnter={() => light((cell) => cell > tops[place] && cell <= tops[place + 1])}
          >
            <title>{`${formatEstimate(column, ends[place])} – ${formatEstimate(column, ends[place + 1])}: ${formatCount(total)}`}</title>
            {parts.map(({ color, start, size }) => (
              <rect
                key={start}
                x={place + 0.04}
                y={tallest - start - size}
                width={0.92}
                height={size}
                fill={color}
              />
            ))}
          </g>
        ))}
      </svg>
      <span>{formatEstimate(column, quartiles[0])}</span>
      <span>{formatEstimate(column, quartiles[4])}</span>
    </div>
  );
}

/** Each bar is divided among the classes. */
export function Histogram({ column, ...rest }: Props<Column>): JSX.Element {
  return column.kind === "nominal" ? (
    <LevelBars column={column} {...rest} />
  ) : (
    <NumberBars column={column} {...rest} />
  );
}
