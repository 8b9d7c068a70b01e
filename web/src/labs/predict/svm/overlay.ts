import type { Machine, Phrase, Step } from "goldpan";

import { circle, Path, polyline } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import { ringRows } from "../../../plot/points.js";
import type { Range } from "../../../state/state.js";
import { numericAxes } from "../columns.js";
import { type Fit, isRegression } from "../fit.js";
import type { Overlay } from "../overlay.js";
import { CURVE_COLOR, curveIn, type Painted, type Picture } from "../picture.js";
import { machineAt, standingsOf } from "./machines.js";
import type { Margins } from "./margins.js";

const MOST_SLACKS = 400;

export function svmLegend(fit: Fit): Phrase | undefined {
  if (fit.model.structure.kind !== "svm") return undefined;
  const rings = { en: "Support vectors are ringed.", zh: "带圈的是支持向量。" };
  if (fit.job.scene.form === "surface") return rings;
  const band = isRegression(fit)
    ? { en: "The band is the ε tube.", zh: "色带是 ε 间隔带。" }
    : { en: "The margins are dashed.", zh: "虚线是间隔边界。" };
  return { en: `${band.en} ${rings.en}`, zh: band.zh + rings.zh };
}

function drawMargins(pen: Pen, plane: Plane, margins: Margins): void {
  for (const { level, rings } of margins) {
    const stroke = level === 0 ? { width: 1.8 } : { width: 1, dash: [5, 4], alpha: 0.75 };
    for (const ring of rings)
      pen.line(
        ring.map((spot) => plane.pixelOf(spot)),
        { color: pen.theme.ink, ...stroke },
      );
  }
}

function drawTube(
  pen: Pen,
  { whole: box }: Plane,
  curve: NonNullable<Picture["curve"]>,
  epsilon: number,
): void {
  const [above, below] = [epsilon, -epsilon].map((lift) => curveIn(box, curve, lift));
  pen.fill(polyline([...above, ...[...below].reverse()]), CURVE_COLOR, 0.16);
  for (const edge of [above, below]) pen.line(edge, { color: CURVE_COLOR, dash: [5, 4] });
}

/** From a row to its own margin, or to the tube. Only a line, or a curve's height, has one way there. */
function slackMove({ weights, squaredNorm }: Machine, fit: Fit): Range | undefined {
  if (fit.job.scene.form === "curve") return [0, -1];
  const axes = numericAxes(fit);
  if (!axes || weights.length !== 2 || squaredNorm === 0 || isRegression(fit)) return undefined;
  return axes.map(
    (axis) => (weights[axis] * fit.model.scaling.scales[axis]) / squaredNorm,
  ) as Range;
}

/** At a step, the fit is that moment's one machine. */
export function svmOverlay(
  { fit, picture }: Painted,
  chosen: number,
  step: Step | undefined,
): Overlay {
  const { machine } = machineAt(fit, chosen);
  if (!machine) return {};
  const vectors = standingsOf(machine, fit).filter(({ kind }) => kind !== "clear");
  const move = vectors.length <= MOST_SLACKS ? slackMove(machine, fit) : undefined;
  const { rowCount } = fit.job.scene.table;
  const sizes = step && machine.rows.length < rowCount ? new Uint8Array(rowCount) : undefined;
  if (sizes) for (const row of machine.rows) sizes[row] = 1;
  const rings = vectors.map(({ row }) => row);
  return {
    hidesRegions: step !== undefined && machine.negative < 0 && fit.classes.length > 2,
    sizes,
    below: (pen, plane) => {
      if (picture.margins) drawMargins(pen, plane, picture.margins);
      if (picture.curve) drawTube(pen, plane, picture.curve, machine.epsilon);
    },
    above: (pen, plane) => {
      const slacks = new Path();
      for (const { row, beta, slack, reach } of vectors) {
        if (!move || slack === 0) continue;
        const [x, y, length] = [
          plane.x.positions[row],
          plane.y.positions[row],
          Math.sign(isRegression(fit) ? reach : beta) * slack,
        ];
        polyline(
          [plane.pixelOf([x, y]), plane.pixelOf([x + length * move[0], y + length * move[1]])],
          slacks,
        );
      }
      pen.stroke(slacks, { color: pen.theme.ink, alpha: 0.5 });
      ringRows(pen, plane, rings);
      if (step?.code !== "svm.update") return;
      for (const pixel of Array.from(step.details.rows, (row) => plane.pixelOfRow(row)))
        if (pixel) pen.stroke(circle(pixel, 13), { color: pen.theme.accent, width: 3 });
    },
  };
}
