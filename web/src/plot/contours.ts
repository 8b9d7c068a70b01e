import { contours } from "d3-contour";

import type { Size } from "../base/use-size.js";
import type { Range } from "../state/state.js";

/** The closed lines at which a grid's values cross each level. `spotAt` takes a place in cells from the grid's corner. */
export function contourLines(
  values: Float64Array,
  { width, height }: Size,
  levels: number[],
  spotAt: (across: number, down: number) => Range,
): Contours {
  return contours()
    .size([width, height])
    .thresholds(levels)(Array.from(values))
    .map(({ value, coordinates }) => ({
      level: value,
      rings: coordinates.flat().map((ring) => ring.map(([across, down]) => spotAt(across, down))),
    }));
}

export type Contours = { level: number; rings: Range[][] }[];
