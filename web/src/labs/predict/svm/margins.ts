import { scaleLinear } from "d3-scale";
import type { CallOptions } from "goldpan";

import type { Size } from "../../../base/use-size.js";
import { contourLines, type Contours } from "../../../plot/contours.js";
import { type Fit, isRegression } from "../fit.js";
import { machineAt } from "./machines.js";

/** Where a machine's f is −1, 0 and 1, as closed lines in the data's units. */
export type Margins = Contours;

/** The grid runs on past the plot by so many cells, and the lines close out of sight. */
const BORDER = 2;

export async function traceMargins(
  fit: Fit,
  chosen: number,
  size: Size,
  options: CallOptions,
): Promise<Margins | undefined> {
  const { x, y, shown } = fit.job.scene;
  if (fit.model.structure.kind !== "svm" || isRegression(fit)) return undefined;
  const { machine, index } = machineAt(fit, chosen);
  if (!machine || [x, y].some(({ column }) => column?.kind === "nominal")) return undefined;
  const [width, height] = [size.width + 2 * BORDER, size.height + 2 * BORDER];
  const toX = scaleLinear([BORDER, width - BORDER], x.domain);
  const toY = scaleLinear([height - BORDER, BORDER], y.domain);
  const view = {
    x: [toX(0), toX(width)],
    y: [toY(height), toY(0)],
    width,
    height,
    columns: shown,
  } as const;
  const { values } = await fit.model.signals({ ...view, indexes: [index], ...options });
  return contourLines(values, view, [-1, 0, 1], (across, down) => [toX(across), toY(down)]);
}
