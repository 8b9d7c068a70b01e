import { cumsum, range, sum } from "d3-array";
import type { Column, Feature, Phrase } from "goldpan";

import { axisOf } from "../../plot/axis.js";
import type { Range } from "../../state/state.js";
import { formatPercent } from "../../texts/format.js";
import type { Scene } from "../table/scene.js";
import type { Found } from "./found.js";
import { clusterTexts } from "./texts.js";

/** How a point among the clustering's columns falls in the plot. It is linear, so ellipses stay ellipses. */
export class Lens {
  /** For each axis, a weight for each column, where each category has a column of its own. */
  readonly weights: Float64Array[];
  private readonly offsets: ArrayLike<number>;
  private readonly starts: number[];

  constructor(private readonly found: Found) {
    const { job, clustering, projection } = found;
    this.starts = [
      0,
      ...cumsum(clustering.features, (feature) =>
        feature.kind === "nominal" ? Math.max(1, feature.levels.length) : 1,
      ),
    ];
    const width = this.starts[clustering.features.length];
    this.offsets = projection?.offsets ?? [0, 0];
    this.weights = [0, 1].map((side) => {
      if (projection?.axes) return projection.axes.subarray(side * width, (side + 1) * width);
      const weights = new Float64Array(width);
      const index = job.features.indexOf(job.scene.shown[side]);
      const feature = clustering.features[index] as Feature | undefined;
      // On an axis of categories, a mix of them stands at its mean level.
      if (feature)
        weights.set(
          feature.kind === "numeric" ? [1] : [...feature.levels.keys()],
          this.starts[index],
        );
      return weights;
    });
  }

  /** Of each of some points, which are row-major. */
  spotsOf(points: Float64Array): Range[] {
    const { columnSources, features } = this.found.clustering;
    const isEncoded = columnSources.length === this.weights[0].length;
    const termOf = (weights: Float64Array, value: number, column: number): number => {
      if (isEncoded) return weights[column] * value;
      return features[column].kind === "nominal"
        ? weights[this.starts[column] + value]
        : weights[this.starts[column]] * value;
    };
    return range(0, points.length, columnSources.length).map((start) => {
      const point = points.subarray(start, start + columnSources.length);
      return this.weights.map(
        (weights, side) =>
          this.offsets[side] + sum(point, (value, column) => termOf(weights, value, column)),
      ) as Range;
    });
  }

  /** What one scaled unit spans along each axis, if the axes are the only features and are numbers. */
  get units(): number[] | undefined {
    const { job, clustering, projection } = this.found;
    const { shown } = job.scene;
    const isPlain =
      !projection &&
      clustering.features.length === shown.length &&
      clustering.features.every(({ kind }) => kind === "numeric");
    return isPlain
      ? shown.map((name) => clustering.scaling.scales[job.features.indexOf(name)])
      : undefined;
  }
}

/** The scene on the axes that the rows are drawn on. */
export function sceneOnShow(
  scene: Scene,
  { projection }: Found,
  t: (phrase: Phrase) => string,
): Scene {
  if (!projection || projection.x.length !== scene.table.rowCount) return scene;
  const [x, y] = (["x", "y"] as const).map((side, place) => {
    const column: Column = {
      name: t(
        scene.isDistances
          ? clusterTexts.dimension(place)
          : clusterTexts.component(place, formatPercent(projection.shares[place])),
      ),
      kind: "numeric",
      values: projection[side],
    };
    return { ...axisOf(column, side, scene.table.rowCount), column };
  });
  return { ...scene, x, y, shown: [x.column.name, y.column.name] };
}
