import { range } from "d3-array";
import type { Phrase } from "goldpan";

import { ballPath, type Norm, powerOf } from "../../../plot/ball.js";
import { colorOf } from "../../../plot/palette.js";
import { type Path, rectangle } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import { ringRows } from "../../../plot/points.js";
import type { Answer } from "../answers.js";
import { numericAxes } from "../columns.js";
import { type Fit, isLazy, structureOf } from "../fit.js";

const MOST_LINES = 500;

/** Other metrics have no ball to draw. */
function normOf(fit: Fit): Norm | undefined {
  const { params, scaling, features } = fit.model;
  const power = params.metric === "mixed" ? 1 : powerOf(params);
  const axes = axesOf(fit);
  if (power === undefined || !axes) return undefined;
  const { ranges } = structureOf(fit, "neighbors").metric;
  return {
    power,
    units: axes.map((axis) =>
      params.metric === "mixed" ? ranges[axis] * features.length : scaling.scales[axis],
    ),
  };
}

/** The features on the axes, if they are numbers. */
function axesOf(fit: Fit): number[] | undefined {
  const { shown } = fit.job.scene;
  const isOneNumber = shown.length === 1 && fit.model.features[0].kind === "numeric";
  return isOneNumber ? [0] : numericAxes(fit);
}

function ballAround(plane: Plane, fit: Fit, center: number[], radius: number): Path | undefined {
  const norm = normOf(fit);
  return norm && ballPath(plane, norm, center, radius);
}

/** The search tree's boxes or balls, as they fall on the two axes. */
function cellsIn(plane: Plane, fit: Fit, shapes: Float64Array, hasBalls: boolean): Path[] {
  const { columnSources, scaling } = fit.model;
  const axes = axesOf(fit);
  const width = columnSources.length;
  const length = hasBalls ? width + 1 : 2 * width;
  const spotAt = (start: number): number[] =>
    (axes ?? []).map(
      (axis) =>
        shapes[start + columnSources.indexOf(axis)] * scaling.scales[axis] + scaling.offsets[axis],
    );
  return range(0, axes ? shapes.length : 0, length).flatMap((start) => {
    if (hasBalls) return ballAround(plane, fit, spotAt(start), shapes[start + width]) ?? [];
    const [[left, bottom = plane.y.domain[0]], [right, top = plane.y.domain[1]]] = [
      spotAt(start),
      spotAt(start + width),
    ] as [number, number?][];
    return rectangle(plane.boxOf([left, right], [bottom, top]));
  });
}

export function neighborLegend(fit: Fit): Phrase | undefined {
  if (!isLazy(fit) || !normOf(fit)) return undefined;
  return {
    en: "The outline around the query is the metric's unit ball, grown to take in the neighbours.",
    zh: "查询点周围的轮廓是该距离的单位球，已放大到恰好包含各个近邻。",
  };
}

/** The cells that the search came to, the ball that holds the neighbours, and a line to each. */
export function drawNeighbors(pen: Pen, plane: Plane, { fit, spot, steps }: Answer): void {
  const found = steps.find((step) => step.code === "knn.neighbors")?.details;
  if (!found) return;
  const { ink, muted, accent } = pen.theme;
  const search = steps.find((step) => step.code === "knn.search")?.details;
  if (search) {
    for (const cell of cellsIn(plane, fit, search.skipped, search.hasBalls))
      pen.stroke(cell, { color: muted, dash: [4, 3] });
    for (const cell of cellsIn(plane, fit, search.scanned, search.hasBalls)) {
      pen.fill(cell, accent, 0.14);
      pen.stroke(cell, { color: accent });
    }
  }
  const { neighborCount, radius } = structureOf(fit, "neighbors");
  const ball = ballAround(
    plane,
    fit,
    spot,
    neighborCount > 0 ? (found.distances.at(-1) ?? 0) : radius,
  );
  if (ball) pen.stroke(ball, { color: ink, width: 1.2, alpha: 0.8 });
  const rows = found.rows.subarray(0, MOST_LINES);
  for (const row of rows) {
    const pixel = plane.pixelOfRow(row);
    const color = colorOf(fit.job.scene.marks?.[row] ?? -1);
    if (pixel) pen.line([plane.pixelOf(spot), pixel], { color, width: 1.4 });
  }
  ringRows(pen, plane, rows);
}
