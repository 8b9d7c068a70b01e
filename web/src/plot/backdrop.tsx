import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Box } from "./path.js";

interface Props {
  image: ImageData | undefined;
  /** Where the image goes. */
  box: Box;
  isStale: boolean;
}

/** The browser stretches it while it composes the page, which costs the main thread nothing. */
export function Backdrop({ image, box, isStale }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width = 1, height = 1 } = image ?? {};
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(image ?? new ImageData(1, 1), 0, 0);
  }, [image]);
  const style = {
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  };
  return (
    <canvas
      ref={canvas}
      class={isStale ? "stale" : ""}
      width={width}
      height={height}
      style={style}
    />
  );
}
