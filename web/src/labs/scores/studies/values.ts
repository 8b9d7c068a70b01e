import { range } from "d3-array";
import { parametersOf, type ParamValue, type PlacedParameter } from "goldpan";

import type { Job } from "../../table/job.js";

/** Those that trade fit against simplicity most plainly come first. */
const TELLING = [
  "maxDepth",
  "nNeighbors",
  "C",
  "gamma",
  "degree",
  "alpha",
  "nEstimators",
  "radius",
];

/** The parameters whose values can be listed. */
export function variableParameters({ algorithm, lab, params }: Job): PlacedParameter[] {
  const rankOf = ({ path, info }: PlacedParameter): number =>
    TELLING.includes(path) ? TELLING.indexOf(path) : TELLING.length + Number(info.advanced);
  return parametersOf(algorithm, lab, params)
    .filter(
      ({ applies, info }) => applies && ["integer", "real", "choice", "flag"].includes(info.kind),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** Up to `count` numbers across its slider, or all its choices. */
export function valuesOf({ info }: PlacedParameter, count: number): ParamValue[] {
  if (info.kind === "flag") return [false, true];
  if (!("slider" in info)) return info.choices.filter((choice) => choice !== "precomputed");
  const [least, most] = info.slider;
  const isCount = info.kind === "integer";
  const goesByFactors = least > 0 && (info.logarithmic || (isCount && most - least > count));
  const values = range(count).map((place) => {
    const share = place / (count - 1);
    const value = goesByFactors ? least * (most / least) ** share : least + share * (most - least);
    return isCount ? Math.round(value) : Number(value.toPrecision(2));
  });
  return [...new Set(values)];
}
