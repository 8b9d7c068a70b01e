import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { onCanvas } from "../../plot/canvas-pen.js";
import { polyline } from "../../plot/path.js";
import { CURVE_COLOR, curveIn, type Picture } from "./picture.js";

const CURVE_SIZE = { width: 160, height: 120 };

export function Thumbnail({ picture: { image, curve } }: { picture: Picture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = image ?? CURVE_SIZE;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.putImageData(image ?? new ImageData(width, height), 0, 0);
    if (!curve) return;
    Object.assign(context, { strokeStyle: CURVE_COLOR, lineWidth: 4, lineJoin: "round" });
    context.stroke(onCanvas(polyline(curveIn({ x: 0, y: 4, width, height: height - 8 }, curve))));
  }, [image, curve]);
  return <canvas ref={canvas} width={width} height={height} />;
}
