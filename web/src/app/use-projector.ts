import { useLayoutEffect } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import { LEAST_WIDE_WIDTH } from "../components/lab-frame.js";
import { enlargement } from "../plot/density.js";

const LEAST_FACTOR = 1.25;
const LEAST_PROJECTED_WIDTH = 900;

export function canProject(width: number): boolean {
  return width >= LEAST_PROJECTED_WIDTH;
}

/** In projector mode, the factor that enlarges the page as far as its wide layout allows. Otherwise 1. */
export function useProjector(width: number): number {
  const isOn = useApp().isProjected.value && canProject(width);
  const factor = isOn
    ? Math.max(LEAST_FACTOR, Math.floor((20 * width) / LEAST_WIDE_WIDTH) / 20)
    : 1;
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    enlargement.value = factor;
    return () => (enlargement.value = 1);
  }, [isOn, factor]);
  return factor;
}
