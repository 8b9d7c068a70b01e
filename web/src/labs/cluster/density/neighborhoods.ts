import { ballPath, powerOf } from "../../../plot/ball.js";
import type { Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import { ringRows } from "../../../plot/points.js";
import type { Found } from "../found.js";
import { Lens } from "../lens.js";

/** The ball of this radius around a row, where the plot can show it truly. */
export function drawBall(
  pen: Pen,
  plane: Plane,
  found: Found,
  row: number,
  radius: number,
  dash: number[] = [],
): void {
  const [units, power] = [new Lens(found).units, powerOf(found.clustering.params)];
  if (!units || power === undefined || !plane.pixelOfRow(row)) return;
  const ball = ballPath(
    plane,
    { power, units },
    [plane.x.positions[row], plane.y.positions[row]],
    radius,
  );
  pen.fill(ball, pen.theme.accent, dash.length > 0 ? 0 : 0.1);
  pen.stroke(ball, { color: pen.theme.accent, width: 1.3, dash });
}

/** Around the pointed row its radius and its core distance, and between the picked two their chain. */
export function drawNeighborhoods(
  pen: Pen,
  plane: Plane,
  found: Found,
  { pointed, pair, chain }: { pointed?: number; pair: number[]; chain?: Int32Array },
): void {
  const { eps, coreDistances, isCore } = found.clustering;
  if (pointed !== undefined && eps !== undefined) drawBall(pen, plane, found, pointed, eps);
  if (pointed !== undefined && coreDistances && coreDistances[pointed] > 0)
    drawBall(pen, plane, found, pointed, coreDistances[pointed], [4, 3]);
  if (!isCore || eps === undefined) return;
  for (const row of chain?.length ? chain : pair)
    drawBall(pen, plane, found, row, eps, isCore[row] ? [] : [4, 3]);
  pen.line(
    Array.from(chain ?? []).flatMap((row) => plane.pixelOfRow(row) ?? []),
    { color: pen.theme.ink, width: 2 },
  );
  ringRows(pen, plane, pair);
}
