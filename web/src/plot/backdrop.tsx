import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Box } from "./path.js";

interface Props {
  image: ImageData | undefined;
  /** Where the image goes, and the part of that which shows. */
  box: Box;
  frame: Box;
  isStale: boolean;
}

function placeOf({ x, y, width, height }: Box, origin = { x: 0, y: 0 }): Record<string, string> {
  const sides = Object.entries({ left: x - origin.x, top: y - origin.y, width, height });
  return Object.fromEntries(sides.map(([name, pixels]) => [name, `${pixels}px`]));
}

/** The browser stretches it while it composes the page, which costs the main thread nothing. */
export function Backdrop({ image, box, frame, isStale }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width = 1, height = 1 } = image ?? {};
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(image ?? new ImageData(1, 1), 0, 0);
  }, [image]);
  return (
    <div class="backdrop" style={placeOf(frame)}>
      <canvas
        ref={canvas}
        class={isStale ? "stale" : ""}
        width={width}
        height={height}
        style={placeOf(box, frame)}
      />
    </div>
  );
}
