import { least, range } from "d3-array";
import type { Curves } from "goldpan";
import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { colorOf } from "../../plot/palette.js";
import type { Point } from "../../plot/path.js";
import { MEASURE_NAMES, scoreTexts } from "./texts.js";

const SIDE = 160;
const MARGIN = { left: 36, top: 8, right: 8, bottom: 34 };
const MOST_POINTS = 1500;
const TICKS = [0, 0.5, 1];

export type CurveKind = "roc" | "precision";

/** From counts to the unit square. With nothing called positive yet, precision is drawn at 1. */
export function spotOf(
  kind: CurveKind,
  { truePositives, falsePositives }: Curves,
  hits: number,
  alarms: number,
): Point {
  const recall = hits / (truePositives.at(-1) || 1);
  if (kind === "roc") return { x: alarms / (falsePositives.at(-1) || 1), y: recall };
  return { x: recall, y: hits + alarms > 0 ? hits / (hits + alarms) : 1 };
}

function spotAt(kind: CurveKind, curves: Curves, point: number): Point {
  return spotOf(kind, curves, curves.truePositives[point], curves.falsePositives[point]);
}

function pointsUpTo(last: number): number[] {
  return [...range(0, last, Math.ceil(last / MOST_POINTS) || 1), last];
}

/** Precision goes in steps, as average precision counts it. */
function pathOf(kind: CurveKind, curves: Curves, last: number): string {
  const spots = pointsUpTo(last).map((point) => spotAt(kind, curves, point));
  const moves = spots.map(({ x, y }) =>
    kind === "roc" ? `L${SIDE * x} ${SIDE * (1 - y)}` : `V${SIDE * (1 - y)}H${SIDE * x}`,
  );
  return `M0 ${kind === "roc" ? SIDE : SIDE * (1 - (spots.at(1)?.y ?? 1))}${moves.slice(1).join("")}`;
}

interface Props {
  kind: CurveKind;
  /** With no swatch, a line has the accent colour. */
  lines: readonly { curves: Curves; swatch?: number; mark?: Point }[];
  /** The first line is drawn only as far as this point. */
  upTo?: number;
  /** With the first line's point that is nearest the pointer. */
  onDrag?: (point: number) => void;
}

export function CurvePlot({ kind, lines, upTo, onDrag }: Props): JSX.Element {
  const { store, t } = useApp();
  const [{ curves: first }] = lines;
  const paths = useMemo(
    () => lines.map(({ curves }) => pathOf(kind, curves, upTo ?? curves.thresholds.length)),
    [lines.length, upTo, ...lines.map(({ curves }) => curves)],
  );
  const [across, up] =
    kind === "roc"
      ? [MEASURE_NAMES.falsePositiveRate, scoreTexts.truePositiveRate]
      : [scoreTexts.recall, MEASURE_NAMES.precision];
  const chance = SIDE * (1 - spotAt("precision", first, first.thresholds.length).y);
  const [width, height] = [MARGIN.left + SIDE + MARGIN.right, MARGIN.top + SIDE + MARGIN.bottom];
  const drag = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    if (!onDrag || event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const box = event.currentTarget.getBoundingClientRect();
    const x = (((event.clientX - box.left) * width) / box.width - MARGIN.left) / SIDE;
    const y = 1 - (((event.clientY - box.top) * height) / box.height - MARGIN.top) / SIDE;
    const gapTo = (spot: Point): number => Math.hypot(spot.x - x, spot.y - y);
    onDrag(
      least(pointsUpTo(first.thresholds.length), (point) => gapTo(spotAt(kind, first, point))) ?? 0,
    );
  };
  return (
    <svg
      class={`curve ${onDrag ? "draggable" : ""}`}
      viewBox={`${-MARGIN.left} ${-MARGIN.top} ${width} ${height}`}
      role="img"
      aria-label={t(scoreTexts.curves[kind])}
      onPointerDown={drag}
      onPointerMove={drag}
      onLostPointerCapture={() => store.endGesture()}
    >
      <rect width={SIDE} height={SIDE} />
      <path class="chance" d={kind === "roc" ? `M0 ${SIDE}L${SIDE} 0` : `M0 ${chance}H${SIDE}`} />
      {TICKS.map((tick) => (
        <g key={tick}>
          <text x={SIDE * tick} y={SIDE + 13} text-anchor="middle">
            {tick}
          </text>
          <text x={-4} y={SIDE * (1 - tick)} dy="0.35em" text-anchor="end">
            {tick}
          </text>
        </g>
      ))}
      <text class="title" x={SIDE / 2} y={SIDE + 28} text-anchor="middle">
        {t(across)}
      </text>
      <text class="title" transform={`translate(-25 ${SIDE / 2}) rotate(-90)`} text-anchor="middle">
        {t(up)}
      </text>
      {lines.map(({ swatch, mark }, index) => (
        <g key={index} style={{ color: swatch === undefined ? "var(--accent)" : colorOf(swatch) }}>
          <path d={paths[index]} />
          {mark && (
            <circle cx={SIDE * mark.x} cy={SIDE * (1 - mark.y)} r={lines.length > 1 ? 2.5 : 4.5} />
          )}
        </g>
      ))}
    </svg>
  );
}
