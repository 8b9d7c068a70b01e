import { Delaunay } from "d3-delaunay";

import { colorOf } from "../../../plot/palette.js";
import { circle, polyline } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import type { Range } from "../../../state/state.js";

const MOST_DOTS = 12;

/** `spots` is x, y, x, y... */
export function drawCenters(
  pen: Pen,
  plane: Plane,
  spots: Float64Array,
  trail: readonly Range[][],
): void {
  const count = spots.length / 2;
  for (let center = 0; center < count; center++) {
    const visited = trail.map((earlier) => plane.pixelOf(earlier[center]));
    const now = plane.pixelOf([spots[2 * center], spots[2 * center + 1]]);
    pen.line([...visited, now], { color: pen.theme.ink, width: 1.3, alpha: 0.75 });
    for (const pixel of visited.slice(0, MOST_DOTS))
      pen.fill(circle(pixel, 2.2), pen.theme.ink, 0.75);
    pen.fill(circle(now, 11), pen.theme.paper);
    pen.stroke(circle(now, 10), { color: colorOf(center), width: 3.5 });
    pen.stroke(circle(now, 12), { color: pen.theme.ink });
    pen.text(
      String(center + 1),
      { x: now.x, y: now.y + 0.5 },
      { align: "center", weight: 700, size: 11 },
    );
  }
}

export function drawStarts(pen: Pen, plane: Plane, spots: readonly Range[]): void {
  spots.forEach((spot, center) => {
    pen.fill(circle(plane.pixelOf(spot), 8), colorOf(center), 0.5);
    pen.stroke(circle(plane.pixelOf(spot), 8), { color: pen.theme.ink, width: 1.5, dash: [3, 2] });
  });
}

/** Each centre's Voronoi cell. They are worked out in the scaled units, in which distances are measured. */
export function drawCells(
  pen: Pen,
  plane: Plane,
  centers: readonly Range[],
  [across, up = 1]: readonly number[],
): void {
  const [[left, right], [bottom, top]] = [plane.x.domain, plane.y.domain];
  const size = (right - left) / across / 1000;
  const points = centers.map(([x, y]): Range => [
    (x - left) / across / size,
    (y - bottom) / up / size,
  ]);
  const cells = Delaunay.from(points).voronoi([0, 0, 1000, (top - bottom) / up / size]);
  for (const cell of cells.cellPolygons()) {
    const outline = polyline(
      cell.map(([x, y]) => plane.pixelOf([left + x * size * across, bottom + y * size * up])),
    );
    pen.fill(outline, colorOf(cell.index), 0.1);
    pen.stroke(outline, { color: pen.theme.muted, alpha: 0.5 });
  }
}
