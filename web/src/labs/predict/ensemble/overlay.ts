import { ringRows } from "../../../plot/points.js";
import type { Fit } from "../fit.js";
import type { Overlay } from "../overlay.js";
import { sidesOf } from "../regions.js";
import { listedRows, memberSteps } from "./members.js";

/** Points are as large as the rows counted for this member, and those that it got wrong are ringed. */
export function memberOverlay(fit: Fit, member: number): Overlay {
  const { table, classes } = fit.job.scene;
  const sides = sidesOf(fit, member);
  if (sides) return { sizes: classes?.values.map((label) => Number(sides[label] >= 0)) };

  const [step, rows] = [memberSteps(fit).at(member), listedRows(fit)];
  if (!step || step.code === "code.member" || rows.length === 0) return {};
  const sizes = new Float64Array(table.rowCount);
  rows.forEach((row, index) => {
    sizes[row] =
      step.code === "bagging.member"
        ? step.details.counts[index]
        : rows.length * step.details.weights[index];
  });
  const wrong =
    step.code === "boosting.round" && classes
      ? rows.filter((_, index) => step.details.losses[index] > 0)
      : [];
  return {
    sizes,
    above: (pen, plane) => {
      ringRows(pen, plane, wrong, pen.theme.ink, sizes);
    },
  };
}
