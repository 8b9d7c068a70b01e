import { max } from "d3-array";
import { scaleLinear, type ScaleLinear } from "d3-scale";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { type Viewport, Zoomable } from "../../../components/zoomable.js";
import { colorOf } from "../../../plot/palette.js";
import { type Box, Path, type Point } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import { formatNumber } from "../../../texts/format.js";
import { type FigureProps, nameOfRow } from "../context.js";
import type { Found } from "../found.js";
import { drawCutLine, drawHeightAxis } from "../heights.js";
import { REACHABILITY } from "./optics.js";

const GRAB_REACH = 12;
const BRACKET_GAP = 4;
const LABEL = {
  en: "Reachability plot. The up and down keys move the line.",
  zh: "可达距离图。用上下方向键移动水平线。",
};

function scalesOf(
  { clustering }: Found,
  { size, transform }: Viewport,
): { box: Box; toX: ScaleLinear<number, number>; toY: ScaleLinear<number, number> } {
  const { labels, reachabilities = [], coreDistances = [], valleys } = clustering;
  const top = 1.08 * Math.max(0, max(reachabilities) ?? 0, max(coreDistances) ?? 0) || 1;
  const box = {
    x: 50,
    y: 36,
    width: size.width - 62,
    height: Math.max(1, size.height - (valleys ? 78 : 58)),
  };
  const places = [0, size.width].map(
    (pixel) => (labels.length * transform.invertX(pixel)) / size.width,
  );
  return {
    box,
    toX: scaleLinear(places, [box.x, box.x + box.width]),
    toY: scaleLinear([0, top], [box.y + box.height, box.y]).clamp(true),
  };
}

function drawBars(pen: Pen, found: Found, viewport: Viewport, count: number): void {
  const {
    labels,
    ordering = labels,
    reachabilities = [],
    coreDistances = [],
    valleys = [],
  } = found.clustering;
  const { box, toX, toY } = scalesOf(found, viewport);
  const [bottom, spacing] = [toY(0), toX(1) - toX(0)];
  const [first, last] = toX.domain();
  pen.clipped({ ...box, height: box.height + 42 }, () => {
    for (let place = Math.max(0, Math.floor(first)); place < Math.min(last, count); place++) {
      const [row, x] = [ordering[place], toX(place + 0.5)];
      const width = spacing > 4 ? spacing - 1.5 : Math.max(0.7, spacing);
      const top = toY(reachabilities[row]);
      if (reachabilities[row] >= 0)
        pen.box({ x: x - width / 2, y: top, width, height: bottom - top }, colorOf(labels[row]));
      else
        pen.line(
          [
            { x, y: bottom },
            { x, y: box.y },
          ],
          { color: pen.theme.muted, dash: [3, 3] },
        );
      const dot = Math.min(4, Math.max(1, spacing / 3));
      if (coreDistances[row] >= 0)
        pen.box(
          { x: x - dot / 2, y: toY(coreDistances[row]) - dot / 2, width: dot, height: dot },
          pen.theme.ink,
        );
      if (spacing >= 18)
        pen.text(
          nameOfRow(row, { found }),
          { x, y: bottom + 10 },
          { size: 11, align: "center", room: spacing },
        );
    }
    // A valley comes after those that it holds, and is drawn one line below the deepest of them.
    const depths = new Uint8Array(labels.length);
    for (let i = 0; i < valleys.length && count === labels.length; i += 2) {
      const stretch = depths.subarray(valleys[i], valleys[i + 1] + 1);
      const depth = max(stretch) ?? 0;
      stretch.fill(Math.min(5, depth + 1));
      const y = bottom + 20 + BRACKET_GAP * depth;
      pen.line(
        [
          { x: toX(valleys[i]) + 0.5, y },
          { x: toX(valleys[i + 1] + 1) - 0.5, y },
        ],
        { color: pen.theme.accent, width: 2 },
      );
    }
  });
}

export function ReachabilityFigure({ found, step }: FigureProps): JSX.Element {
  const { workbench, store, t } = useApp();
  const { labels, ordering = labels, eps } = found.clustering;
  const count = step?.code === "optics.visit" ? step.details.place + 1 : labels.length;
  const asked = store.state.cluster.params.eps;
  const line =
    count < labels.length || eps === undefined
      ? undefined
      : typeof asked === "number"
        ? asked
        : eps;
  const pointed = ordering.indexOf(workbench.pointedRow.value ?? -1);
  const cutAt = (height: number, gesture?: string): void => {
    workbench.setParams("cluster", { eps: Number(height.toPrecision(3)) }, gesture);
  };
  const isAtLine = ({ y }: Point, viewport: Viewport): boolean =>
    line !== undefined && Math.abs(scalesOf(found, viewport).toY(line) - y) <= GRAB_REACH;

  return (
    <Zoomable
      label={t(LABEL)}
      subject={labels.length}
      mostZoom={labels.length / 6}
      inputs={[found, count, line, pointed, t(LABEL)]}
      draw={(pen, viewport) => {
        const { box, toX, toY } = scalesOf(found, viewport);
        drawHeightAxis(pen, box, toY, t(REACHABILITY));
        drawBars(pen, found, viewport, count);
        if (pointed >= 0)
          pen.fill(new Path(`M${toX(pointed + 0.5)} ${toY(0) + 2}l6 12h-12z`), pen.theme.accent);
        if (line !== undefined) drawCutLine(pen, box, toY, line, `ε = ${formatNumber(line)}`);
      }}
      onKey={(key) => {
        const factor = { ArrowUp: 1.1, ArrowDown: 1 / 1.1 }[key];
        if (factor && line !== undefined) cutAt(line * factor);
        return factor !== undefined && line !== undefined;
      }}
      onPoint={(point, viewport) => {
        const place = point ? Math.floor(scalesOf(found, viewport).toX.invert(point.x)) : -1;
        workbench.pointedRow.value = place >= 0 && place < count ? ordering[place] : undefined;
        return point && isAtLine(point, viewport) ? "ns-resize" : undefined;
      }}
      handle={{
        isAt: isAtLine,
        dragTo: ({ y }, viewport) => {
          cutAt(scalesOf(found, viewport).toY.invert(y), "eps");
        },
        release: () => {
          store.endGesture();
        },
      }}
    />
  );
}
