import { range } from "d3-array";
import type { ParamValues } from "goldpan";

import { type Path, polyline, rectangle } from "./path.js";
import type { Plane } from "./plane.js";

const CORNERS = 120;

/** A metric as a p-norm, with what one unit of it spans along each axis. */
export interface Norm {
  power: number;
  units: number[];
}

/** Undefined for a metric that is no p-norm. */
export function powerOf({ metric = "euclidean", p }: ParamValues): number | undefined {
  const powers: Partial<Record<string, number>> = {
    minkowski: Number(p),
    euclidean: 2,
    manhattan: 1,
    chebyshev: Infinity,
  };
  return typeof metric === "string" ? powers[metric] : undefined;
}

/** With one axis, it is a band. */
export function ballPath(
  plane: Plane,
  { power, units }: Norm,
  [x, y]: readonly number[],
  radius: number,
): Path {
  if (units.length === 1)
    return rectangle(plane.boxOf([x - radius * units[0], x + radius * units[0]], plane.y.domain));
  return polyline(
    range(CORNERS + 1).map((corner) => {
      const angle = (2 * Math.PI * corner) / CORNERS;
      const [across, up] = [Math.cos(angle), Math.sin(angle)];
      const [longer, shorter] = [across, up].map(Math.abs).sort((a, b) => b - a);
      const length =
        power === Infinity ? longer : longer * (1 + (shorter / longer) ** power) ** (1 / power);
      return plane.pixelOf([
        x + (radius * units[0] * across) / length,
        y + (radius * units[1] * up) / length,
      ]);
    }),
  );
}
