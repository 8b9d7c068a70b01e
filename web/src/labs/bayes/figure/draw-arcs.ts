import { pairs } from "d3-array";

import { colorOf } from "../../../plot/palette.js";
import { type Pen, type Point, polyline } from "../../../plot/pen.js";
import type { Arc } from "../nodes.js";
import { courseOf, type Diagram } from "./diagram.js";
import type { Marks } from "./marks.js";

const HEAD_LENGTH = 8;

interface ArcStyle {
  color: string;
  width: number;
  dash?: number[];
  isHeadless?: boolean;
}

/** Curves from point to point, heading straight down at each. */
function curveThrough(points: readonly Point[]): Path2D {
  const path = polyline(points.slice(0, 1));
  for (const [from, to] of pairs(points)) {
    const middle = (from.y + to.y) / 2;
    path.bezierCurveTo(from.x, middle, to.x, middle, to.x, to.y);
  }
  return path;
}

export function drawArc(pen: Pen, course: readonly Point[], style: ArcStyle): void {
  const [start, tip] = [course[0], course[course.length - 1]];
  const isStraight = course.length === 2;
  const heading = isStraight ? Math.atan2(tip.y - start.y, tip.x - start.x) : Math.PI / 2;
  const length = style.isHeadless ? 0 : HEAD_LENGTH + style.width;
  const [across, down] = [length * Math.cos(heading), length * Math.sin(heading)];
  const neck = { x: tip.x - across, y: tip.y - down };
  const shaft = isStraight
    ? polyline([start, neck])
    : curveThrough(course.map(({ x, y }) => ({ x, y: Math.min(y, neck.y) })));
  pen.stroke(shaft, style);
  const barbs = [0.5, -0.5].map((side) => ({ x: neck.x + side * down, y: neck.y - side * across }));
  pen.fill(polyline([tip, ...barbs]), style.color);
}

/** `lit` are further arcs to light, such as those under the pointer. */
export function drawArcs(
  pen: Pen,
  diagram: Diagram,
  { arcs = diagram.arcs, litArcs = [], links, ghost }: Marks,
  { lit, width }: { lit: readonly Arc[]; width: number },
): void {
  const keyOf = ([from, to]: Arc): string => `${Math.min(from, to)},${Math.max(from, to)}`;
  const litKeys = new Set([...litArcs, ...lit].map(keyOf));
  const styleOf = (arc: Arc): ArcStyle => ({
    ...(litKeys.has(keyOf(arc))
      ? { color: pen.theme.accent, width: 2.2 * width }
      : { color: pen.theme.muted, width }),
    isHeadless: links !== undefined,
  });
  for (const arc of arcs) drawArc(pen, courseOf(diagram, arc), styleOf(arc));
  const dash = [5 * width, 3 * width];
  for (const link of links ?? []) drawArc(pen, courseOf(diagram, link), { ...styleOf(link), dash });
  if (ghost)
    drawArc(pen, courseOf(diagram, ghost), { color: colorOf(4), width: 2.2 * width, dash });
}
