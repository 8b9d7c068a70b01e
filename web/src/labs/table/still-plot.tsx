import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { useSize } from "../../base/use-size.js";
import { type Axis, axisOf } from "../../plot/axis.js";
import { type Draw, Layer } from "../../plot/layer.js";
import { Plane } from "../../plot/plane.js";
import { pointOf } from "../../plot/pointer.js";
import { drawPoints, ringRows } from "../../plot/points.js";
import type { Range } from "../../state/state.js";

export interface Still {
  label: string;
  x: Axis;
  y: Axis;
  marks: ArrayLike<number> | undefined;
  /** Two spots on a line that runs under the points. */
  line?: [Range, Range];
}

export function numberAxis(
  name: string,
  values: Float64Array,
  side: "x" | "y",
  domain?: Range,
): Axis {
  return axisOf({ name, kind: "numeric", values }, side, values.length, domain);
}

/** The table's rows on axes of another kind. They cannot be edited, but pointing links them to the rest. */
export function StillPlot({ still }: { still: Still }): JSX.Element {
  const { workbench } = useApp();
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const plane = useMemo(() => size && new Plane(still.x, still.y, size, String), [still, size]);
  const draw = useCallback<Draw>(
    (pen) => {
      if (!plane) return;
      plane.drawAxes(pen);
      pen.clipped(plane.box, () => {
        pen.line(still.line?.map((spot) => plane.pixelOf(spot)) ?? [], {
          color: pen.theme.muted,
          width: 1.5,
        });
        drawPoints(pen, plane, still.marks);
      });
    },
    [plane],
  );
  const pointed = workbench.pointedRow.value;
  const lit = pointed === undefined ? (workbench.litRows.value ?? []) : [pointed];
  return (
    <div class="figure">
      <div
        ref={surface}
        class="surface"
        role="img"
        aria-label={still.label}
        onPointerMove={(event) => {
          workbench.pointedRow.value = plane
            ?.rowsNear(pointOf(event, event.currentTarget), 14)
            .at(0);
        }}
        onPointerLeave={() => {
          workbench.pointedRow.value = undefined;
        }}
      >
        {size && plane && (
          <>
            <Layer size={size} draw={draw} />
            <Layer
              size={size}
              draw={(pen) => {
                ringRows(pen, plane, lit, pen.theme.accent);
              }}
            />
          </>
        )}
      </div>
    </div>
  );
}
