import type { Regions } from "goldpan";

import { pixelOf } from "../../plot/palette.js";
import type { Fit } from "./fit.js";

const FAINTEST = 0.07;
const STRONGEST = 0.32;
/** A see-through grey, as bytes in the order alpha, blue, green, red. */
const BORDER = 0xa0808080;

/** From a bare plurality to certainty. */
export function opacityFor(confidence: number, classCount: number): number {
  const chance = 1 / Math.max(2, classCount);
  return FAINTEST + ((STRONGEST - FAINTEST) * Math.max(0, confidence - chance)) / (1 - chance);
}

/** A member's side of each class, if it has two classes of its own. */
export function sidesOf(
  { model: { structure }, classes }: Fit,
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

/** Steps of confidence that no eye tells apart, so that each tint is worked out once. */
const LEVELS = 128;

function shade({ width, height, labels, confidence }: Regions, tints: Uint32Array): ImageData {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const label = labels[pixel];
      const isBorder =
        (x > 0 && labels[pixel - 1] !== label) || (y > 0 && labels[pixel - width] !== label);
      const level = confidence ? (confidence[pixel] * (LEVELS - 1) + 0.5) | 0 : LEVELS - 1;
      pixels[pixel] = isBorder ? BORDER : tints[label * LEVELS + level];
    }
  }
  return image;
}

/** See-through, so that they suit light and dark alike. */
export function shadeRegions(regions: Regions, fit: Fit, member: number | undefined): ImageData {
  const sides = member === undefined ? undefined : sidesOf(fit, member);
  const classCount = fit.classes.length;
  const tint: Tint = sides
    ? tintForSides(sides)
    : (label, confidence) => pixelOf(label, opacityFor(confidence, classCount));
  const tints = new Uint32Array((sides ? 2 : classCount) * LEVELS).map((_, place) =>
    tint(Math.floor(place / LEVELS), (place % LEVELS) / (LEVELS - 1)),
  );
  return shade(regions, tints);
}
