import { scaleLinear } from "d3-scale";
import type { CallOptions, PictureOptions } from "goldpan";

import type { Size } from "../../base/use-size.js";
import { pixelDensity } from "../../plot/density.js";
import { pixelOf, shadeOf } from "../../plot/palette.js";
import type { Box, Point } from "../../plot/path.js";
import type { Portion } from "../../plot/plane.js";
import type { Range } from "../../state/state.js";
import type { Fit } from "./fit.js";
import { shadeRegions } from "./regions.js";
import type { Margins } from "./svm/margins.js";

/** A model over its scene's axes. It has neither image nor curve where the scene shows errors. */
export interface Picture {
  image?: ImageData;
  /** A regressor's values from left to right, on a scale of their own. */
  curve?: { values: Float64Array; range: Range };
  margins?: Margins;
}

export interface Painted {
  fit: Fit;
  picture: Picture;
}

export type PartOptions = CallOptions &
  Pick<PictureOptions, "member" | "memberCount"> &
  Partial<Portion>;

const SURFACE_OPACITY = 0.5;

export function viewOf({ job: { scene } }: Fit, size: Size): PictureOptions {
  const height = scene.form === "curve" ? 1 : size.height;
  return { x: scene.x.domain, y: scene.y.domain, width: size.width, height, columns: scene.shown };
}

/** Numbers pixel by pixel: a curve where there is one feature, and shades where there are two. */
export function pictureOfValues(
  values: Float64Array,
  { width, height }: Size,
  range: Range,
): Picture {
  if (height === 1) return { curve: { values, range } };
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let pixel = 0; pixel < pixels.length; pixel++)
    pixels[pixel] = pixelOf(shadeOf(values[pixel], range), SURFACE_OPACITY);
  return { image };
}

export async function paintModel(fit: Fit, size: Size, options: PartOptions): Promise<Picture> {
  const {
    model,
    job: { scene },
  } = fit;
  const view = viewOf(fit, size);
  if ("classes" in model) {
    const regions = await model.regions({ ...view, confidence: true, ...options });
    return { image: shadeRegions(regions, fit, options.member) };
  }
  const { values } = await model.regions({ ...view, ...options });
  return pictureOfValues(values, view, (scene.form === "surface" && scene.range) || scene.y.domain);
}

/** As sharp as the screen, up to so many pixels. */
export function resolutionFor({ width, height }: Size, mostPixels: number): Size {
  const density = Math.min(pixelDensity(), Math.sqrt(mostPixels / (width * height)));
  return { width: Math.ceil(width * density), height: Math.max(2, Math.ceil(height * density)) };
}

export function curveIn(
  { x, y, width, height }: Box,
  { values, range }: NonNullable<Picture["curve"]>,
  lift = 0,
): Point[] {
  const toY = scaleLinear(range, [y + height, y]);
  // A canvas drops a path that strays too far.
  return Array.from(values, (value, index) => ({
    x: x + ((index + 0.5) * width) / values.length,
    y: Math.min(1e4, Math.max(-1e4, toY(value + lift))),
  }));
}

export const CURVE_COLOR = "#e07b00";
