import { range, sum } from "d3-array";

import { colorOf } from "../../../plot/palette.js";
import { polyline, rectangle } from "../../../plot/path.js";
import type { Range } from "../../../state/state.js";
import type { Paint } from "../../table/scatter.js";
import { centersAt } from "../centers/moment.js";
import type { Lens } from "../lens.js";
import { latestWith, type Moment, type Playback } from "../moment.js";

const CORNERS = 72;

/** A covariance, which is a square matrix or its diagonal, along the plot's two axes. */
function spreadIn(
  { weights: [across, up] }: Lens,
  covariance: Float64Array,
): { xx: number; xy: number; yy: number } {
  const width = across.length;
  const along = (a: Float64Array, b: Float64Array): number =>
    sum(
      covariance,
      (cell, at) =>
        cell *
        (covariance.length === width ? a[at] * b[at] : a[Math.floor(at / width)] * b[at % width]),
    );
  return { xx: along(across, across), xy: along(across, up), yy: along(up, up) };
}

/** At one deviation and at two. With one feature, they are bands. */
function ellipsesOf(lens: Lens, centers: Range[], covariances: Float64Array): Paint {
  const size = covariances.length / centers.length;
  const spreads = centers.map((_, component) =>
    spreadIn(lens, covariances.subarray(component * size, (component + 1) * size)),
  );
  return (pen, plane) => {
    spreads.forEach(({ xx, xy, yy }, component) => {
      // Cholesky's factor takes a circle to the ellipse.
      const [[x, y], a] = [centers[component], Math.sqrt(xx)];
      const b = a > 0 ? xy / a : 0;
      const c = Math.sqrt(Math.max(0, yy - b * b));
      for (const reach of [1, 2]) {
        const corners = range(CORNERS + 1).map((corner) => {
          const [cos, sin] = [Math.cos, Math.sin].map(
            (wave) => reach * wave((2 * Math.PI * corner) / CORNERS),
          );
          return plane.pixelOf([x + a * cos, y + b * cos + c * sin]);
        });
        const outline = plane.y.column
          ? polyline(corners)
          : rectangle(plane.boxOf([x - reach * a, x + reach * a], plane.y.domain));
        pen.fill(outline, colorOf(component), 0.08);
        pen.stroke(outline, { color: colorOf(component), width: reach === 1 ? 1.8 : 1 });
      }
    });
  };
}

export function softMoment(playback: Playback): Moment {
  const { found, lens, step, soFar } = playback;
  const { centers, trail } = centersAt(playback);
  const { memberships } = (step ? latestWith(soFar, "memberships") : found.clustering) ?? {};
  const { covariances } = (step ? latestWith(soFar, "covariances") : found.clustering) ?? {};
  const legend = covariances
    ? {
        en: "Colours blend by responsibility. The ellipses are at one and two deviations.",
        zh: "颜色按后验概率混合，椭圆对应 1 倍和 2 倍标准差。",
      }
    : { en: "Colours blend by membership.", zh: "颜色按隶属度混合。" };
  return {
    labels: step ? undefined : found.clustering.labels,
    memberships,
    centers,
    trail,
    below: covariances && ellipsesOf(lens, centers, covariances),
    legend,
  };
}
