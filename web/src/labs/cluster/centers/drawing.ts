import type { Clustering, Step } from "goldpan";

import { colorOf } from "../../../plot/palette.js";
import { circle, type Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import type { Found } from "../cluster-lab.js";

/** A centre's value on a feature. For categories it is the mean level, from each level's share. */
export function coordinateOf(
  { features, columnSources }: Clustering,
  centers: Float64Array,
  center: number,
  feature: number,
): number {
  const first = center * columnSources.length + columnSources.indexOf(feature);
  const described = features[feature];
  if (described.kind === "numeric") return centers[first];
  return described.levels.reduce((mean, _, level) => mean + level * centers[first + level], 0);
}

/** The centres on the plot's axes: x, y, x, y... */
export function spotsOf({ job, clustering }: Found, centers: Float64Array): Float64Array {
  const [x, y = -1] = job.scene.shown.map((name) => job.features.indexOf(name));
  return Float64Array.from(
    { length: (2 * centers.length) / clustering.columnSources.length },
    (_, i) => {
      const feature = i % 2 === 0 ? x : y;
      return feature < 0 ? 0 : coordinateOf(clustering, centers, i >> 1, feature);
    },
  );
}

/** Where the centres had been by the end of these steps. */
export function trailOf(found: Found, steps: readonly Step[]): Float64Array[] {
  return steps.flatMap((step) =>
    "centers" in step.details && step.code !== "k-means.assign"
      ? spotsOf(found, step.details.centers)
      : [],
  );
}

export function drawCenters(
  pen: Pen,
  plane: Plane,
  spots: Float64Array,
  trail: readonly Float64Array[],
): void {
  for (let center = 0; 2 * center < spots.length; center++) {
    const pixelIn = (all: Float64Array): { x: number; y: number } =>
      plane.pixelOf([all[2 * center], all[2 * center + 1]]);
    const visited = trail.filter((earlier) => earlier.length === spots.length).map(pixelIn);
    const now = pixelIn(spots);
    pen.line([...visited, now], { color: pen.theme.ink, width: 1.3, alpha: 0.75 });
    for (const pixel of visited) pen.fill(circle(pixel, 2.2), pen.theme.ink, 0.75);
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
