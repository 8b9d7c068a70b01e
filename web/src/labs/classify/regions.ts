import type { CallOptions, Regions, RegionsOptions } from "goldpan";

import type { Size } from "../../components/use-size.js";
import { pixelOf } from "../../plot/palette.js";
import type { Fit } from "./fit.js";

const FAINTEST = 0.07;
const STRONGEST = 0.32;
/** A see-through grey, as bytes in the order alpha, blue, green, red. */
const BORDER = 0xa0808080;

/** From a bare plurality to certainty. */
export function opacityFor(confidence: number, classCount: number): number {
  const chance = 1 / Math.max(2, classCount);
  return FAINTEST + ((STRONGEST - FAINTEST) * (confidence - chance)) / (1 - chance);
}

/** A member's side of each class, if it has two classes of its own. */
export function sidesOf(
  { model: { structure, classes } }: Fit,
  member: number,
): Int32Array | undefined {
  if (structure.kind !== "ensemble") return undefined;
  return structure.code?.subarray(member * classes.length, (member + 1) * classes.length);
}

type Tint = (label: number, confidence: number) => number;

/** A side of one class takes its colour. A side of several is grey, and darker if it is side 1. */
function tintForSides(sides: Int32Array): Tint {
  const classes = [0, 1].map((side) =>
    sides.indexOf(side) === sides.lastIndexOf(side) ? sides.indexOf(side) : -1,
  );
  return (side, confidence) =>
    pixelOf(classes[side], classes[side] < 0 && side === 0 ? FAINTEST : opacityFor(confidence, 2));
}

function shade({ width, height, labels, confidence }: Regions, tint: Tint): ImageData {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const label = labels[pixel];
      const isBorder =
        (x > 0 && labels[pixel - 1] !== label) || (y > 0 && labels[pixel - width] !== label);
      pixels[pixel] = isBorder ? BORDER : tint(label, confidence?.[pixel] ?? 1);
    }
  }
  return image;
}

/** The model's regions over its scene's axes, see-through so that they suit light and dark alike. */
export async function paintRegions(
  fit: Fit,
  size: Size,
  options: CallOptions & Pick<RegionsOptions, "member" | "memberCount">,
): Promise<ImageData> {
  const { x, y, shown } = fit.job.scene;
  const view = { x: x.domain, y: y.domain, ...size, columns: shown, confidence: true };
  const sides = options.member === undefined ? undefined : sidesOf(fit, options.member);
  const classCount = fit.model.classes.length;
  const tint: Tint = sides
    ? tintForSides(sides)
    : (label, confidence) => pixelOf(label, opacityFor(confidence, classCount));
  return shade(await fit.model.regions({ ...view, ...options }), tint);
}

/** As sharp as the screen, up to so many pixels. */
export function resolutionFor({ width, height }: Size, mostPixels: number): Size {
  const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
  return { width: Math.ceil(width * density), height: Math.ceil(height * density) };
}
