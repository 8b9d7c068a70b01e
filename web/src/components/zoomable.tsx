import { zoomIdentity, type ZoomTransform } from "d3-zoom";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { useSize, type Size } from "../base/use-size.js";
import { Layer } from "../plot/layer.js";
import type { Point } from "../plot/path.js";
import type { Pen } from "../plot/pen.js";
import { pointOf } from "../plot/pointer.js";
import { useZoom, ZOOM_KEYS } from "../plot/use-zoom.js";
import { ZoomButtons } from "./zoom-buttons.js";

export interface Viewport {
  size: Size;
  /** What the user has zoomed and panned, on top of the picture that fits. */
  transform: ZoomTransform;
}

interface Props {
  label: string;
  /** When this changes, the view goes back to the whole picture. */
  subject: unknown;
  mostZoom: number;
  /** In pixels at this zoom, for a picture that grows more slowly downwards than across. */
  heightAt?: (zoom: number, size: Size) => number;
  isStale?: boolean;
  draw: (pen: Pen, viewport: Viewport) => void;
  /** All that `draw` reads. The picture is repainted only when one of these changes. */
  inputs: unknown[];
  /** With undefined when the pointer leaves. May return a CSS cursor. */
  onPoint?: (point: Point | undefined, viewport: Viewport) => string | undefined;
  onClick?: (point: Point, viewport: Viewport) => void;
  /** Something in the picture that is dragged in place of the view. */
  handle?: {
    isAt: (point: Point, viewport: Viewport) => boolean;
    dragTo: (point: Point, viewport: Viewport) => void;
    release: () => void;
  };
  /** When this changes, the view goes to the spot and the zoom that it gives for the whole picture. */
  spotlight?: (whole: Viewport) => Point & { zoom: number };
  /** Returns whether it used the key. */
  onKey?: (key: string) => boolean;
  /** Further buttons, over the picture. */
  children?: ComponentChildren;
}

const PAN_KEYS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

/** A picture that pans and zooms by wheel, drag, pinch, buttons and keys. */
export function Zoomable(props: Props): JSX.Element {
  const { label, subject, mostZoom, heightAt, isStale, draw, inputs } = props;
  const { onPoint, onClick, handle, spotlight, onKey } = props;
  const { language } = useApp();
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const isDragging = useRef(false);
  const zoom = useZoom(surface, {
    frame: size && { x: 0, y: 0, ...size },
    most: mostZoom,
    subject: [subject, size?.width],
    heightAt: size && heightAt && ((level) => heightAt(level, size)),
    takesPress: () => !isDragging.current,
  });
  const { transform } = zoom;
  const viewport = size && { size, transform };

  const paint = useCallback(
    (pen: Pen) => {
      if (viewport) draw(pen, viewport);
    },
    [size, transform, language.value, ...inputs],
  );

  useLayoutEffect(() => {
    const spot = size && spotlight?.({ size, transform: zoomIdentity });
    if (spot) zoom.goTo(spot, spot.zoom);
  }, [spotlight]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [pan, factor] = [PAN_KEYS[event.key], ZOOM_KEYS[event.key]];
    const isUsed = onKey?.(event.key) ?? false;
    if (!isUsed && pan) zoom.panBy(...pan);
    if (factor) zoom.scaleBy(factor);
    if (isUsed || pan || factor) event.preventDefault();
  };
  const release = (): void => {
    if (isDragging.current) handle?.release();
    isDragging.current = false;
  };

  return (
    <div class="figure">
      <div
        ref={surface}
        class="surface"
        role="application"
        aria-label={label}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (!viewport || !handle?.isAt(pointOf(event, event.currentTarget), viewport)) return;
          isDragging.current = true;
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => {
          if (!viewport) return;
          const point = pointOf(event, event.currentTarget);
          if (isDragging.current) handle?.dragTo(point, viewport);
          else event.currentTarget.style.cursor = onPoint?.(point, viewport) ?? "";
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={() => viewport && onPoint?.(undefined, viewport)}
        onClick={(event) => {
          if (!viewport) return;
          const point = pointOf(event, event.currentTarget);
          onPoint?.(point, viewport);
          onClick?.(point, viewport);
        }}
      >
        {viewport && <Layer size={viewport.size} isStale={isStale} draw={paint} />}
      </div>
      {props.children}
      <ZoomButtons zoom={zoom} />
    </div>
  );
}
