import { extent, least } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";

import { useSize } from "../base/use-size.js";
import { colorOf } from "../plot/palette.js";
import { roughWidth } from "../plot/pen.js";
import type { Range } from "../state/state.js";

export interface ChartAxis {
  title: string;
  format: (value: number) => string;
}

interface Series {
  name: string;
  ys: readonly number[];
  /** The class whose colour it has. */
  swatch?: number;
  /** The stretch of x that is filled in under it. */
  filled?: Range;
}

/** One or two lines, or one for each class, over the same x values. A missing y leaves its point out. */
export interface Chart {
  name: string;
  x: ChartAxis & { isWhole?: boolean };
  /** A value above the `ceiling` is drawn at the top. */
  y: ChartAxis & { startsAtZero?: boolean; ceiling?: number };
  xs: readonly number[];
  series: Series[];
  /** An index into `xs`. */
  marked?: number;
}

const HEIGHT = 170;
const MARGIN = { top: 8, right: 14, bottom: 38 };
const TICK_SIZE = 11;
const MOST_DOTS = 30;
const MOST_KEY_STOPS = 50;

/** The legend reads out the marked point, or the one that the pointer or the arrow keys are on. */
export function ChartView({
  chart,
  onPick,
  onDrag,
  onRelease,
}: {
  chart: Chart;
  onPick?: (index: number) => void;
  /** With it, the mark moves only while it is dragged. */
  onDrag?: (x: number) => void;
  onRelease?: () => void;
}): JSX.Element {
  const { x, y, xs, series, marked } = chart;
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width ?? 300;
  const [pointed, setPointed] = useState<number>();
  const shown = Math.min(pointed ?? marked ?? Infinity, xs.length - 1);

  const [low = 0, high = 0] = extent(series.flatMap(({ ys }) => ys));
  const bottom = HEIGHT - MARGIN.bottom;
  const lowest = y.startsAtZero ? 0 : low;
  // A range too narrow for the digits shown would give every tick the same label.
  const span = Math.max(Math.min(high, y.ceiling ?? high) - lowest, Math.abs(lowest) / 200) || 0.1;
  const toY = scaleLinear([lowest, lowest + span], [bottom, MARGIN.top])
    .nice(4)
    .clamp(true);
  const left = 28 + Math.max(...toY.ticks(4).map((tick) => roughWidth(y.format(tick), TICK_SIZE)));
  const last = xs[xs.length - 1];
  const right = Math.max(MARGIN.right, roughWidth(x.format(last), TICK_SIZE) / 2 + 4);
  const toX = scaleLinear([xs[0], last], [left + 8, width - right]);
  const xTicks = toX.ticks(width / 80).filter((tick) => !x.isWhole || Number.isInteger(tick));

  const indexAt = ({ offsetX }: MouseEvent): number =>
    least(xs.keys(), (index) => Math.abs(toX(xs[index]) - offsetX)) ?? 0;
  const drag = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    if (!onDrag || event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onDrag(toX.copy().clamp(true).invert(event.offsetX));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter") onPick?.(shown);
    if (!way) return;
    event.preventDefault();
    const stride = event.shiftKey ? 1 : Math.ceil(xs.length / MOST_KEY_STOPS);
    const next = Math.min(xs.length - 1, Math.max(0, shown + way * stride));
    if (onDrag) onDrag(xs[next]);
    else setPointed(next);
  };
  const styleOf = ({ swatch }: Series): string =>
    swatch === undefined ? "" : `--series: ${colorOf(swatch)}; --dashes: none; --line: solid`;

  const lineOf = ({ ys, filled }: Series, place: number): JSX.Element => {
    const known = [...xs.keys()].filter((index) => !Number.isNaN(ys[index]));
    const under = known.filter(
      (index) => filled && xs[index] >= filled[0] && xs[index] <= filled[1],
    );
    const pointsOf = (indexes: number[]): string =>
      indexes.map((index) => `${toX(xs[index])},${toY(ys[index])}`).join(" ");
    return (
      <g key={place} class={`series-${series.length - place}`} style={styleOf(series[place])}>
        {under.length > 0 && (
          <path d={`M${toX(xs[under[0]])},${bottom} ${pointsOf(under)}V${bottom}`} />
        )}
        <polyline points={pointsOf(known)} />
        {known
          .filter((index) => xs.length <= MOST_DOTS || index === shown)
          .map((index) => (
            <circle
              key={index}
              cx={toX(xs[index])}
              cy={toY(ys[index])}
              r={index === shown ? 4 : 2}
            />
          ))}
      </g>
    );
  };
  return (
    <div ref={frame} class="chart">
      <svg
        height={HEIGHT}
        role="application"
        tabindex={0}
        onKeyDown={onKeyDown}
        onKeyUp={onRelease}
        onBlur={() => setPointed(undefined)}
        aria-label={`${y.title} – ${x.title}`}
        class={onDrag && "draggable"}
        onPointerDown={drag}
        onLostPointerCapture={onRelease}
        onPointerMove={(event) => {
          drag(event);
          if (!onDrag) setPointed(indexAt(event));
        }}
        onPointerLeave={() => {
          setPointed(undefined);
        }}
        onClick={(event) => onPick?.(indexAt(event))}
      >
        {toY.ticks(4).map((tick) => (
          <g key={tick} transform={`translate(0 ${toY(tick)})`}>
            <line x1={left} x2={width - MARGIN.right} />
            <text x={left - 6} dy="0.35em" text-anchor="end">
              {y.format(tick)}
            </text>
          </g>
        ))}
        {xTicks.map((tick) => (
          <text key={tick} x={toX(tick)} y={bottom + 15} text-anchor="middle">
            {x.format(tick)}
          </text>
        ))}
        <text class="title" x={(left + width) / 2} y={HEIGHT - 5} text-anchor="middle">
          {x.title}
        </text>
        <text
          class="title"
          transform={`translate(11 ${bottom / 2}) rotate(-90)`}
          text-anchor="middle"
        >
          {y.title}
        </text>
        <line class="mark" x1={toX(xs[shown])} x2={toX(xs[shown])} y1={MARGIN.top} y2={bottom} />
        {series.map(lineOf)}
      </svg>
      <p aria-live="polite" aria-atomic="true">
        <span>
          {x.title} <strong>{x.format(xs[shown])}</strong>
        </span>
        {series.map(({ name, ys }, place) => (
          <span
            key={name}
            class={`key series-${series.length - place}`}
            style={styleOf(series[place])}
          >
            <i />
            {name} <strong>{Number.isNaN(ys[shown]) ? "–" : y.format(ys[shown])}</strong>
          </span>
        ))}
      </p>
    </div>
  );
}
