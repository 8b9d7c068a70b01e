import { pairs } from "d3-array";

import { colorOf } from "../../../plot/palette.js";
import { Path, type Point } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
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
function addCurve(path: Path, points: readonly Point[]): void {
  for (const [from, to] of pairs(points)) {
    const middle = (from.y + to.y) / 2;
    path.bezierCurveTo(from.x, middle, to.x, middle, to.x, to.y);
  }
}

/** All in one stroke, as hundreds of separate ones would take longer than a frame. */
export function drawCourses(pen: Pen, courses: readonly Point[][], style: ArcStyle): void {
  const [shafts, heads] = [new Path(), new Path()];
  const length = style.isHeadless ? 0 : HEAD_LENGTH + style.width;
  for (const course of courses) {
    const [start, tip] = [course[0], course[course.length - 1]];
    const isStraight = course.length === 2;
    const heading = isStraight ? Math.atan2(tip.y - start.y, tip.x - start.x) : Math.PI / 2;
    const [across, down] = [length * Math.cos(heading), length * Math.sin(heading)];
    const neck = { x: tip.x - across, y: tip.y - down };
    shafts.moveTo(start.x, start.y);
    if (isStraight) shafts.lineTo(neck.x, neck.y);
    else
      addCurve(
        shafts,
        course.map(({ x, y }) => ({ x, y: Math.min(y, neck.y) })),
      );
    heads.moveTo(tip.x, tip.y);
    for (const side of [0.5, -0.5]) heads.lineTo(neck.x + side * down, neck.y - side * across);
  }
  pen.stroke(shafts, style);
  pen.fill(heads, style.color);
}

/** `lit` are further arcs to light, such as those under the pointer. */
export function drawArcs(
  pen: Pen,
  diagram: Diagram,
  { arcs = diagram.arcs, litArcs = [], links }: Marks,
  { lit, width }: { lit: readonly Arc[]; width: number },
): void {
  const keyOf = ([from, to]: Arc): string => `${Math.min(from, to)},${Math.max(from, to)}`;
  const litKeys = new Set([...litArcs, ...lit].map(keyOf));
  const draw = (some: readonly Arc[], style: ArcStyle): void =>
    drawCourses(
      pen,
      some.map((arc) => courseOf(diagram, arc)),
      style,
    );
  const [isHeadless, dash] = [links !== undefined, [5 * width, 3 * width]];
  for (const isLit of [false, true]) {
    const style = isLit
      ? { color: pen.theme.accent, width: 2.2 * width, isHeadless }
      : { color: pen.theme.muted, width, isHeadless };
    const isOwn = (arc: Arc): boolean => (litKeys.size > 0 && litKeys.has(keyOf(arc))) === isLit;
    draw(arcs.filter(isOwn), style);
    if (links) draw(links.filter(isOwn), { ...style, dash });
  }
}

/** It goes over the cards, as a straight line may have to cross some. */
export function drawGhost(pen: Pen, diagram: Diagram, ghost: Arc, width: number): void {
  const style = { color: colorOf(4), width: 2.2 * width, dash: [5 * width, 3 * width] };
  drawCourses(pen, [courseOf(diagram, ghost)], style);
}
