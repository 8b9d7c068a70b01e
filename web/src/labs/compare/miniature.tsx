import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { type Size, useSize } from "../../base/use-size.js";
import { type Draw, Layer } from "../../plot/layer.js";
import { colorOf, markerPath } from "../../plot/palette.js";
import { circle, Path, type Point } from "../../plot/path.js";
import type { Pen } from "../../plot/pen.js";
import { CURVE_COLOR, curveIn, type Picture } from "../predict/picture.js";
import type { Verdict } from "../scores/verdicts.js";

const MOST_DOTS = 600;

interface Dots {
  count: number;
  spotOf: (index: number) => Point;
  markOf: (index: number) => number;
}

/** The table's rows on its axes or, for a regression of many features, the test rows as predicted against actual. */
function dotsOf({ exam, report }: Verdict, { width, height }: Size): Dots {
  const { x, y, form, marks, target, table } = exam.job.scene;
  if (form !== "errors" || "classes" in report) {
    const [toX, toY] = [scaleLinear(x.domain, [0, width]), scaleLinear(y.domain, [height, 0])];
    return {
      count: table.rowCount,
      spotOf: (row) => ({ x: toX(x.positions[row]), y: toY(y.positions[row]) }),
      markOf: (row) => marks?.[row] ?? 0,
    };
  }
  const actual =
    (exam.testTable?.columns.find(({ name }) => name === target?.name) ?? target)?.values ?? [];
  const [low = 0, high = 1] = extent(target?.values ?? []);
  const [toX, toY] = [scaleLinear([low, high], [0, width]), scaleLinear([low, high], [height, 0])];
  return {
    count: report.rows.length,
    spotOf: (at) => ({ x: toX(actual[report.rows[at]]), y: toY(report.values[at]) }),
    markOf: () => 0,
  };
}

function drawDots(pen: Pen, { count, spotOf, markOf }: Dots): void {
  for (let index = 0; index < count; index += Math.max(1, count / MOST_DOTS)) {
    const at = Math.floor(index);
    const [mark, origin] = [markOf(at), spotOf(at)];
    if (!Number.isFinite(origin.x + origin.y)) continue;
    pen.within({ origin }, () => {
      pen.fill(new Path(markerPath(mark, count > 300 ? 1.4 : 2.2)), colorOf(mark));
    });
  }
}

export function Miniature({
  verdict,
  picture: { image, curve },
}: {
  verdict: Verdict;
  picture: Picture;
}): JSX.Element {
  const { workbench } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const hasAxes = verdict.exam.job.scene.form !== "errors";
  const lit = hasAxes ? workbench.litRows.value : undefined;
  const draw = useCallback<Draw>(
    (pen) => {
      if (!size) return;
      const dots = dotsOf(verdict, size);
      if (image) pen.image(image, { x: 0, y: 0, ...size }, true);
      if (!hasAxes)
        pen.line(
          [
            { x: 0, y: size.height },
            { x: size.width, y: 0 },
          ],
          { color: pen.theme.muted },
        );
      drawDots(pen, dots);
      if (curve)
        pen.line(curveIn({ x: 0, y: 0, ...size }, curve), { color: CURVE_COLOR, width: 2 });
      const rings = new Path();
      for (const row of Array.from(lit ?? []).slice(0, MOST_DOTS))
        circle(dots.spotOf(row), 4, rings);
      pen.stroke(rings, { color: pen.theme.ink });
    },
    [verdict, image, curve, size, lit],
  );
  return (
    <div ref={frame} class="surface">
      {size && <Layer size={size} draw={draw} />}
    </div>
  );
}
