import { polygonHull } from "d3-polygon";

import { colorOf } from "../../plot/palette.js";
import { polyline } from "../../plot/path.js";
import type { Pen } from "../../plot/pen.js";
import type { Plane } from "../../plot/plane.js";
import { radiusFor } from "../../plot/points.js";
import type { Paint } from "../table/scatter.js";

/** A soft patch under some rows: their convex hull, grown by a marker's size. */
function drawHull(
  pen: Pen,
  plane: Plane,
  rows: Iterable<number>,
  color: string,
  alpha: number,
): void {
  const points: [number, number][] = [];
  for (const row of rows) {
    const pixel = plane.pixelOfRow(row);
    if (pixel) points.push([pixel.x, pixel.y]);
  }
  const reach = radiusFor(plane) + 6;
  const around = (polygonHull(points) ?? points).flatMap(([x, y]) =>
    Array.from({ length: 16 }, (_, i): [number, number] => [
      x + reach * Math.cos((i * Math.PI) / 8),
      y + reach * Math.sin((i * Math.PI) / 8),
    ]),
  );
  const outline = polyline((polygonHull(around) ?? []).map(([x, y]) => ({ x, y })));
  outline.closePath();
  pen.fill(outline, color, alpha);
  pen.stroke(outline, { color, alpha: 3 * alpha });
}

/** The rows of each label, in order. */
export function groupRows(labels: ArrayLike<number>, count: number): number[][] {
  const groups = Array.from({ length: count }, (): number[] => []);
  for (let row = 0; row < labels.length; row++) if (labels[row] >= 0) groups[labels[row]].push(row);
  return groups;
}

export function hullsOf(
  groups: readonly { rows: Iterable<number>; label: number; isNew?: boolean }[],
): Paint {
  return (pen, plane) => {
    for (const { rows, label, isNew } of groups)
      drawHull(pen, plane, rows, isNew ? pen.theme.ink : colorOf(label), isNew ? 0.2 : 0.12);
  };
}
