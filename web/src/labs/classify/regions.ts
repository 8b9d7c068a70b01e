import type { CallOptions, Regions } from "goldpan";

import type { Size } from "../../components/use-size.js";
import { pixelOf } from "../../plot/palette.js";
import type { Fit } from "./classify-lab.js";

const FAINTEST = 0.07;
const STRONGEST = 0.32;
/** A see-through grey, as bytes in the order alpha, blue, green, red. */
const BORDER = 0xa0808080;

/** From a bare plurality to certainty. */
export function opacityFor(confidence: number, classCount: number): number {
  const chance = 1 / Math.max(2, classCount);
  return FAINTEST + ((STRONGEST - FAINTEST) * (confidence - chance)) / (1 - chance);
}

function shade({ width, height, labels, confidence }: Regions, classCount: number): ImageData {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const label = labels[pixel];
      const isBorder =
        (x > 0 && labels[pixel - 1] !== label) || (y > 0 && labels[pixel - width] !== label);
      const opacity = opacityFor(confidence?.[pixel] ?? 1, classCount);
      pixels[pixel] = isBorder ? BORDER : pixelOf(label, opacity);
    }
  }
  return image;
}

/** The model's regions over its scene's axes, see-through so that they suit light and dark alike. */
export async function paintRegions(
  { job, model }: Fit,
  size: Size,
  options: CallOptions,
): Promise<ImageData> {
  const { x, y, shown } = job.scene;
  const view = { x: x.domain, y: y.domain, ...size, columns: shown, confidence: true };
  return shade(await model.regions({ ...view, ...options }), model.classes.length);
}
