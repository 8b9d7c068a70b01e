// Starting centres that the user places. Each has a cell for every feature, a category as its level's index.
import { least, mean, range, sum } from "d3-array";
import { findColumn } from "goldpan";

import { valueAt } from "../../plot/axis.js";
import type { Range } from "../../state/state.js";
import type { Job } from "./job.js";

export function givenCenters({ params: { init }, features }: Job): number[][] {
  const lists: unknown[] = Array.isArray(init) ? init : [];
  return lists.filter(
    (cells): cells is number[] => Array.isArray(cells) && cells.length === features.length,
  );
}

export function spotOfCells({ scene, features }: Job, cells: readonly number[]): Range {
  const [x = 0, y = 0] = scene.shown.map((name) => cells[features.indexOf(name)]);
  return [x, y];
}

/** The features that are not on the axes are those of the nearest row. */
export function cellsAt({ scene, features }: Job, spot: Range): number[] {
  const axes = [scene.x, scene.y];
  const nearest =
    least(range(scene.table.rowCount), (row) =>
      sum(
        axes,
        ({ positions, domain }, side) =>
          ((positions[row] - spot[side]) / (domain[1] - domain[0])) ** 2 || 1,
      ),
    ) ?? 0;
  return features.map((name) => {
    const side = scene.shown.indexOf(name);
    if (side >= 0) return valueAt(axes[side], spot[side]);
    const column = findColumn(scene.table, name);
    const cell = column?.values[nearest] ?? 0;
    return column?.kind === "nominal"
      ? Math.max(0, cell)
      : Number.isNaN(cell)
        ? (mean(column?.values ?? []) ?? 0)
        : cell;
  });
}
