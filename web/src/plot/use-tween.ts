import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MILLISECONDS = 280;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Numbers that glide to each new value, so that the eye can follow what moved. */
export function useTween(target: Float64Array, glides = true): Float64Array {
  const shown = useRef(target);
  const [, redraw] = useState(0);
  if (!glides || reducedMotion.matches || shown.current.length !== target.length) {
    shown.current = target;
  }
  useLayoutEffect(() => {
    const from = shown.current;
    if (from === target) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const left = Math.max(0, 1 - (performance.now() - start) / MILLISECONDS);
      shown.current = target.map((value, index) => value + (from[index] - value) * left ** 3);
      redraw(left);
      if (left > 0) frame = requestAnimationFrame(advance);
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [target]);
  return shown.current;
}
