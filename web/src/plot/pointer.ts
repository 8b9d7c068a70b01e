import type { Point } from "./path.js";

/** From the element's own pixels to the screen's. They differ on a projector, and on a slide that is scaled to fit. */
function toScreen(element: HTMLElement): DOMMatrix {
  const { left, top, width } = element.getBoundingClientRect();
  const scale = Math.abs(width - element.offsetWidth) < 1 ? 1 : width / element.offsetWidth;
  return new DOMMatrix([scale, 0, 0, scale, left, top]);
}

export function pointOf({ clientX, clientY }: MouseEvent | Touch, element: HTMLElement): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen(element).inverse());
  return { x, y };
}

/** d3 allows for a scale only on an SVG element, which it knows by these two. */
export function showScaleToD3(element: HTMLElement): void {
  Object.assign(element, {
    createSVGPoint: () => new DOMPoint(),
    getScreenCTM: () => toScreen(element),
  });
}
