import { signal } from "@preact/signals";

/** How much a projector mode enlarges the page. It is the last that any lab set. */
export const enlargement = signal(1);

/** The screen's pixels in one of the page's own. */
export function pixelDensity(): number {
  return devicePixelRatio * enlargement.value;
}
