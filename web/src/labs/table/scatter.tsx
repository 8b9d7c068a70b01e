import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { type Size, useSize } from "../../base/use-size.js";
import { ZoomButtons } from "../../components/zoom-buttons.js";
import { Backdrop } from "../../plot/backdrop.js";
import { Layer } from "../../plot/layer.js";
import { circle, type Point } from "../../plot/path.js";
import type { Pen } from "../../plot/pen.js";
import { Plane, type Portion } from "../../plot/plane.js";
import { pointOf } from "../../plot/pointer.js";
import { drawCrosshair, drawPoints, ringRows } from "../../plot/points.js";
import { useZoom, ZOOM_KEYS } from "../../plot/use-zoom.js";
import { ERASER_RADIUS, Gestures } from "./gestures.js";
import { rowName, type Scene } from "./scene.js";
import { tableTexts } from "./texts.js";

export type Paint = (pen: Pen, plane: Plane) => void;

interface Props {
  scene: Scene;
  labels: ArrayLike<number> | undefined;
  /** Each point's area, where 1 is the usual one. 0 fades it. */
  sizes?: ArrayLike<number>;
  /** Rows by labels. If given, each point is a blend of their colours. */
  memberships?: Float64Array;
  /** Fills the plot, under everything else. */
  backdrop?: ImageData;
  /** It takes the backdrop's place while that portion is on show. */
  closeUp?: { image?: ImageData; portion: Portion };
  /** Under the points. Keep it the same function for as long as its picture is the same. */
  below: Paint | undefined;
  /** Over the points. It is drawn at every move of the pointer. */
  above: Paint;
  /** Which of these is of an earlier input. */
  stale?: "backdrop" | "labels";
  onArea?: (size: Size) => void;
  onPortion?: (portion: Portion | undefined) => void;
}

const MOST_ZOOM = 40;

const KEY_MOVES: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function Pointing({
  size,
  plane,
  above,
  hasKeyCursor,
}: {
  size: Size;
  plane: Plane;
  above: Paint;
  hasKeyCursor: boolean;
}): JSX.Element {
  const { workbench } = useApp();
  const [cursor, tool] = [workbench.cursor.value, workbench.tool.value];
  const [pointedRow, litRows] = [workbench.pointedRow.value, workbench.litRows.value];
  const draw = (pen: Pen): void => {
    pen.clipped(plane.box, () => {
      above(pen, plane);
      if (litRows) ringRows(pen, plane, litRows);
      if (pointedRow !== undefined) ringRows(pen, plane, [pointedRow], pen.theme.accent);
      if (!cursor) return;
      const pixel = plane.pixelOf(cursor);
      if (tool === "erase")
        pen.stroke(circle(pixel, ERASER_RADIUS), { color: pen.theme.ink, dash: [3, 3] });
      if (hasKeyCursor) drawCrosshair(pen, pixel);
    });
  };
  return <Layer size={size} draw={draw} />;
}

/** The table's points, which the tools edit. Pointing repaints only the top layer. */
export function Scatter({
  scene,
  labels,
  sizes,
  memberships,
  backdrop,
  closeUp,
  below,
  above,
  stale,
  onArea,
  onPortion,
}: Props): JSX.Element {
  const app = useApp();
  const { workbench, t } = app;
  const nameOf = workbench.nameOf.value;
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const [hasKeyCursor, setKeyCursor] = useState(false);
  const gestures = useMemo(() => new Gestures(app), [app]);
  const whole = useMemo(
    () => size && new Plane(scene.x, scene.y, size, nameOf),
    [scene, size, nameOf],
  );
  useLayoutEffect(() => {
    if (whole) onArea?.(whole.box);
  }, [whole?.box.width, whole?.box.height]);
  const hasCells = [scene.x, scene.y].some(({ column }) => column?.kind === "nominal");
  const zoom = useZoom(surface, {
    frame: whole?.box,
    most: hasCells ? 1 : MOST_ZOOM,
    subject: [JSON.stringify([scene.shown, scene.x.domain, scene.y.domain]), size?.width],
    takesPress: (event) => gestures.isPanning || ("touches" in event && event.touches.length > 1),
  });
  const plane = useMemo(() => whole?.zoomedBy(zoom.transform), [whole, zoom.transform]);
  const portion = useMemo(() => plane?.portion, [plane?.signature]);
  useLayoutEffect(() => onPortion?.(portion), [portion]);
  const near = portion && closeUp?.portion === portion ? closeUp.image : undefined;

  // The axes hold still while a point is dragged.
  const drawBelow = useCallback(
    (pen: Pen) => {
      if (!plane) return;
      pen.clipped(plane.box, () => below?.(pen, plane));
      plane.drawAxes(pen);
    },
    [below, size, plane?.signature],
  );
  const drawData = useCallback(
    (pen: Pen) => {
      if (plane)
        pen.clipped(plane.box, () =>
          drawPoints(pen, plane, labels, {
            sizes,
            memberships,
            nameOf: (row) => rowName(scene, row),
          }),
        );
    },
    [plane, labels, sizes, memberships],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [move, factor] = [KEY_MOVES[event.key], ZOOM_KEYS[event.key]];
    if (factor) {
      event.preventDefault();
      zoom.scaleBy(factor);
    }
    if (!plane || (!move && event.key !== "Enter")) return;
    event.preventDefault();
    setKeyCursor(true);
    const { box } = plane;
    const spot = workbench.cursor.value;
    const at = spot ? plane.pixelOf(spot) : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (move) {
      const stride = event.shiftKey ? 2 : 12;
      const x = Math.min(Math.max(at.x + stride * move.x, box.x + 1), box.x + box.width - 1);
      const y = Math.min(Math.max(at.y + stride * move.y, box.y + 1), box.y + box.height - 1);
      gestures.moveTo({ x, y }, plane);
      // At the edge, the view moves on.
      zoom.panBy(x - at.x - stride * move.x, y - at.y - stride * move.y);
    } else if (gestures.isActive) {
      gestures.release();
    } else {
      // A point that is picked up follows the arrow keys until Enter puts it down.
      gestures.press(at, plane);
      if (workbench.tool.value !== "move" || gestures.isPanning) gestures.release(at, plane);
    }
  };

  return (
    <>
      <div
        ref={surface}
        class={`surface scatter tool-${workbench.tool.value}`}
        role="application"
        aria-label={t(tableTexts.plot(nameOf(scene.shown[0]), nameOf(scene.shown.at(1) ?? "")))}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onBlur={() => {
          gestures.release();
          gestures.leave();
        }}
        onPointerDown={(event) => {
          // A second finger starts a pinch.
          if (!event.isPrimary) gestures.abandon();
          if (!plane || event.button !== 0 || !event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          gestures.press(pointOf(event, event.currentTarget), plane, event.pointerType === "touch");
        }}
        onPointerMove={(event) => {
          setKeyCursor(false);
          if (plane && event.isPrimary) gestures.moveTo(pointOf(event, event.currentTarget), plane);
        }}
        onPointerUp={(event) => gestures.release(pointOf(event, event.currentTarget), plane)}
        onPointerCancel={() => gestures.abandon()}
        onPointerLeave={() => {
          gestures.leave();
        }}
      >
        {size && plane && (
          <>
            <Backdrop
              image={near ?? backdrop}
              box={near ? plane.box : plane.whole}
              frame={plane.box}
              isStale={stale === "backdrop"}
            />
            <Layer size={size} draw={drawBelow} />
            <Layer size={size} draw={drawData} isStale={stale === "labels"} />
            <Pointing size={size} plane={plane} above={above} hasKeyCursor={hasKeyCursor} />
          </>
        )}
      </div>
      {!hasCells && <ZoomButtons zoom={zoom} />}
    </>
  );
}
