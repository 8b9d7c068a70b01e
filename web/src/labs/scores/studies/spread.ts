import type { CallOptions, Split } from "goldpan";

import { fitModel } from "../../predict/fit.js";
import { paintModel, type Picture, resolutionFor, viewOf } from "../../predict/picture.js";
import { PixelBudget } from "../../predict/pixel-budget.js";
import type { Job } from "../../table/job.js";

const MODELS_DRAWN = 12;
const AREA = { width: 640, height: 560 };
/** Each model's line darkens a pixel by this much. */
const INK = 110;

/** Many models in one picture: their borders laid over each other, or their curves. */
export interface Spread {
  image?: ImageData;
  curves: NonNullable<Picture["curve"]>[];
}

function addBorders({ data, width }: ImageData, labels: Int32Array): void {
  labels.forEach((label, pixel) => {
    const isBorder =
      (pixel % width > 0 && labels[pixel - 1] !== label) ||
      (pixel >= width && labels[pixel - width] !== label);
    if (isBorder) data.set([128, 128, 128, data[4 * pixel + 3] + INK], 4 * pixel);
  });
}

export async function paintSpread(
  job: Job,
  splits: readonly Split[],
  options: CallOptions,
): Promise<Spread> {
  const { table, form } = job.scene;
  const spread: Spread = { curves: [] };
  if (form !== "regions" && form !== "curve") return spread;
  for (const { test } of splits.slice(0, MODELS_DRAWN)) {
    const rowWeights = new Float64Array(table.rowCount).fill(1);
    for (const row of test) rowWeights[row] = 0;
    const fit = await fitModel(job, { rowWeights, ...options });
    const size =
      spread.image ?? resolutionFor(AREA, Math.min(200_000, new PixelBudget().sharp(fit) / 4));
    if ("classes" in fit.model) {
      const { labels } = await fit.model.regions({ ...viewOf(fit, size), ...options });
      addBorders((spread.image ??= new ImageData(size.width, size.height)), labels);
    } else {
      const { curve } = await paintModel(fit, size, options);
      if (curve) spread.curves.push(curve);
    }
  }
  return spread;
}
