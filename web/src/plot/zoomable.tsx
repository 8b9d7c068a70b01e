import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { useApp } from "../app/app.js";
import { IconButton } from "../components/icon.js";
import { useSize, type Size } from "../components/use-size.js";
import { ui } from "../texts/ui.js";
import { Layer } from "./layer.js";
import type { Point } from "./path.js";
import type { Pen } from "./pen.js";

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
const ZOOM_KEYS: Partial<Record<string, number>> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** In the element's own pixels, even on a slide that is scaled to fit. */
export function pointOf(event: MouseEvent | Touch, element: HTMLElement): Point {
  const { left, top, width } = element.getBoundingClientRect();
  const scale = Math.abs(width - element.offsetWidth) < 1 ? 1 : width / element.offsetWidth;
  return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
}

/** A picture that pans and zooms by wheel, drag, pinch, buttons and keys. */
export function Zoomable(props: Props): JSX.Element {
  const { label, subject, mostZoom, heightAt, isStale, draw, inputs } = props;
  const { onPoint, onClick, handle, spotlight, onKey } = props;
  const { t, isEmbedded, language } = useApp();
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const [transform, setTransform] = useState(zoomIdentity);
  const isDragging = useRef(false);
  const viewport = size && { size, transform };

  const paint = useCallback(
    (pen: Pen) => {
      if (viewport) draw(pen, viewport);
    },
    [size, transform, language.value, ...inputs],
  );

  const behavior = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .clickDistance(4)
        // In someone else's page the wheel scrolls that page unless Ctrl is down, and so does a finger until it has tapped.
        .filter((event: MouseEvent) => {
          if (event.type === "wheel") return !isEmbedded || event.ctrlKey;
          const isScrolling =
            isEmbedded && event.type === "touchstart" && !surface.current?.matches(":focus");
          return !isScrolling && !isDragging.current && !event.button;
        })
        .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
          setTransform(event.transform);
        }),
    [isEmbedded],
  );
  behavior.scaleExtent([1, Math.max(1, mostZoom)]);
  if (size) {
    behavior.constrain(({ k, x, y }) => {
      const within = (offset: number, room: number): number => Math.min(0, Math.max(offset, room));
      const height = heightAt?.(k, size) ?? k * size.height;
      return zoomIdentity
        .translate(within(x, (1 - k) * size.width), within(y, size.height - height))
        .scale(k);
    });
  }

  const act = (action: (on: Parameters<typeof behavior>[0]) => void): void => {
    if (surface.current) action(select(surface.current));
  };
  const scaleBy = (factor: number): void => {
    act((on) => {
      behavior.scaleBy(on, factor);
    });
  };
  const reset = (): void => {
    act((on) => {
      behavior.transform(on, zoomIdentity);
    });
  };
  useLayoutEffect(() => {
    act((on) => on.call(behavior).on("dblclick.zoom", null));
  }, [behavior]);
  useLayoutEffect(reset, [subject, size?.width]);
  useLayoutEffect(() => {
    if (!spotlight || !size) return;
    const { x, y, zoom: wanted } = spotlight({ size, transform: zoomIdentity });
    act((on) => {
      behavior.scaleTo(on, Math.max(wanted, transform.k));
      behavior.translateTo(on, x, y);
    });
  }, [spotlight]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [pan, factor] = [PAN_KEYS[event.key], ZOOM_KEYS[event.key]];
    const isUsed = onKey?.(event.key) ?? false;
    if (!isUsed && pan)
      act((on) => {
        behavior.translateBy(on, pan[0] / transform.k, pan[1] / transform.k);
      });
    if (factor) scaleBy(factor);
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
      <div class="zoom-buttons">
        <IconButton
          icon="zoomIn"
          label={t(ui.zoomIn)}
          disabled={transform.k >= mostZoom}
          onClick={() => {
            scaleBy(1.5);
          }}
        />
        <IconButton
          icon="zoomOut"
          label={t(ui.zoomOut)}
          disabled={transform.k <= 1}
          onClick={() => {
            scaleBy(1 / 1.5);
          }}
        />
        <IconButton
          icon="fit"
          label={t(ui.zoomToFit)}
          disabled={transform.k <= 1}
          onClick={reset}
        />
      </div>
    </div>
  );
}
