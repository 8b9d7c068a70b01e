import { extent } from "d3-array";
import type { AlgorithmInfo, Scale } from "goldpan";

import { domainOf } from "../../plot/axis.js";
import { featuresOf, type Scene } from "./scene.js";

const WIDELY_DIFFERENT = 4;
const ORDINARY_SIZES = { narrowest: 0.1, largest: 10 };

/**
 * Standardises where one feature's range would drown another's, or where the numbers are too large
 * or small for a learner that minds. Counts stay as they are.
 */
export function automaticScale(scene: Scene, learners: readonly AlgorithmInfo[]): Scale {
  if (scene.words || scene.isDistances || learners.some(({ readsCounts }) => readsCounts))
    return "none";
  const features = new Set(featuresOf(scene));
  const domains = scene.table.columns
    .filter(({ name }) => features.has(name))
    .map((column) => (column.kind === "nominal" ? [0, 1] : domainOf(column)));
  const [narrowest = 1, widest = 1] = extent(domains, ([least, most]) => most - least);
  const isOddlySized =
    narrowest < ORDINARY_SIZES.narrowest ||
    domains.flat().some((end) => Math.abs(end) > ORDINARY_SIZES.largest);
  const needsIt =
    widest > WIDELY_DIFFERENT * narrowest ||
    (isOddlySized && learners.some(({ caresAboutSize }) => caresAboutSize));
  return needsIt && learners.some(({ caresAboutScale }) => caresAboutScale) ? "standard" : "none";
}
