import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import type { Box, Point } from "./path.js";
import { showScaleToD3 } from "./pointer.js";

export const ZOOM_STEP = 1.5;
export const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
};

interface Options {
  /** The part of the surface that the whole picture fills, and that no pan may uncover. */
  frame: Box | undefined;
  most: number;
  /** When one of these changes, the view goes back to the whole picture. */
  subject: unknown[];
  /** In pixels at this zoom, for a picture that grows more slowly downwards than across. */
  heightAt?: (zoom: number) => number;
  /** Whether this press starts a pan or a pinch. */
  takesPress: (event: MouseEvent | TouchEvent) => boolean;
}

export interface Zoom {
  /** What the user has zoomed and panned, on top of the picture that fits. */
  transform: ZoomTransform;
  most: number;
  scaleBy: (factor: number) => void;
  /** In pixels on the screen. */
  panBy: (x: number, y: number) => void;
  /** `spot` is in the whole picture. */
  goTo: (spot: Point, leastZoom: number) => void;
  reset: () => void;
}

/** Pans and zooms a surface by wheel, drag and pinch. */
export function useZoom(surface: RefObject<HTMLDivElement | null>, options: Options): Zoom {
  const { frame, most, subject, heightAt, takesPress } = options;
  const { isEmbedded } = useApp();
  const [transform, setTransform] = useState(zoomIdentity);
  const behavior = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .clickDistance(4)
        .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(event.transform)),
    [],
  );
  // In someone else's page the wheel scrolls that page unless Ctrl is down, and so does a finger until it has tapped.
  behavior.scaleExtent([1, Math.max(1, most)]).filter((event: MouseEvent | TouchEvent) => {
    if (event.type === "wheel") return !isEmbedded || event.ctrlKey;
    const isScrolling =
      isEmbedded && event.type === "touchstart" && !surface.current?.matches(":focus");
    return !isScrolling && !("button" in event && event.button) && takesPress(event);
  });
  if (frame) {
    behavior.constrain(({ k, x, y }) => {
      const within = (offset: number, start: number, side: number, zoomed: number): number =>
        Math.min((1 - k) * start, Math.max(offset, (1 - k) * start + side - zoomed));
      return zoomIdentity
        .translate(
          within(x, frame.x, frame.width, k * frame.width),
          within(y, frame.y, frame.height, heightAt?.(k) ?? k * frame.height),
        )
        .scale(k);
    });
  }

  const act = (action: (on: Parameters<typeof behavior>[0]) => void): void => {
    if (surface.current) action(select(surface.current));
  };
  const reset = (): void => act((on) => behavior.transform(on, zoomIdentity));
  useLayoutEffect(() => {
    if (surface.current) showScaleToD3(surface.current);
    act((on) => on.call(behavior).on("dblclick.zoom", null));
  }, [behavior]);
  useLayoutEffect(reset, subject);
  return {
    transform,
    most,
    reset,
    scaleBy: (factor) => act((on) => behavior.scaleBy(on, factor)),
    panBy: (x, y) => act((on) => behavior.translateBy(on, x / transform.k, y / transform.k)),
    goTo: ({ x, y }, leastZoom) =>
      act((on) => {
        behavior.scaleTo(on, Math.max(leastZoom, transform.k));
        behavior.translateTo(on, x, y);
      }),
  };
}
