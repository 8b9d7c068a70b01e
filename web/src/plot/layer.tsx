import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Size } from "../base/use-size.js";
import { CanvasPen } from "./canvas-pen.js";
import { pixelDensity } from "./density.js";
import { type Pen, type Theme, themeOf } from "./pen.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(darkScheme.matches);
darkScheme.addEventListener("change", () => {
  isDark.value = darkScheme.matches;
});

const themes = new Map<boolean, Theme>();

export type Draw = (pen: Pen) => void;

/** What each layer shows, so that another pen can draw it again. */
export const drawings = new WeakMap<HTMLCanvasElement, Draw>();

/** A canvas that fills its parent at the screen's density, and repaints when `draw` is a new one. */
export function Layer({
  size,
  draw,
  isStale,
}: {
  size: Size;
  draw: Draw;
  isStale?: boolean;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = isDark.value;
  const [width, height] = [size.width, size.height].map((side) =>
    Math.round(side * pixelDensity()),
  );
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    // Reading styles makes the browser work them out at once, so each scheme's are read one time.
    const theme = themes.get(dark) ?? themeOf(context.canvas);
    themes.set(dark, theme);
    draw(new CanvasPen(context, theme));
    drawings.set(context.canvas, draw);
  }, [draw, size, width, height, dark]);
  return <canvas ref={canvas} class={isStale ? "stale" : ""} width={width} height={height} />;
}
