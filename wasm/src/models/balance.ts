import type { FitRequest, ModelData } from "../compute/operations.js";
import type { Feature } from "../data/schema.js";
import type { Column, Table } from "../data/table.js";
import { check, checkChoice, type FitOptions, isRecord, RESAMPLINGS } from "../options.js";
import { classIndex } from "./decision.js";

/** What resampling did to the training rows. Steps number the new rows on from the table's last. */
export interface Resampled {
  dropped: Int32Array;
  /** The new rows' features. Each has the class of its source. */
  added: Table;
  /** A new row lies between these two. For a copy, they are the same row. */
  sources: Int32Array;
  partners: Int32Array;
}

/** The options that even out classes, which nothing but a classifier takes. */
export function balanceOf(
  { resample = "none", classWeights }: FitOptions,
  classes: readonly string[] | undefined,
): Pick<FitRequest, "resample" | "classWeights"> {
  checkChoice(resample, "resample", classes ? RESAMPLINGS : ["none"]);
  const method = { resample: RESAMPLINGS.indexOf(resample) };
  if (classWeights === undefined) return method;
  check(
    classes !== undefined && (classWeights === "balanced" || isRecord(classWeights)),
    "classWeights",
    "class-weights",
  );
  if (classWeights === "balanced") return { ...method, classWeights: new Float64Array() };
  const factors = new Float64Array(classes.length).fill(1);
  for (const [name, factor] of Object.entries(classWeights)) {
    check(
      typeof factor === "number" && factor >= 1e-9 && factor <= 1e9,
      "classWeights",
      "class-weights",
    );
    factors[classIndex(classes, name)] = factor;
  }
  return { ...method, classWeights: factors };
}

export function resampledOf(
  { columns: cells, ...rows }: NonNullable<ModelData["resampled"]>,
  features: readonly Feature[],
): Resampled {
  const columns = features.map((feature, index): Column => {
    if (feature.kind === "numeric") return { ...feature, values: cells[index] };
    const values = Int32Array.from(cells[index], (level) => (Number.isNaN(level) ? -1 : level));
    return { ...feature, levels: [...feature.levels], values };
  });
  return { ...rows, added: { rowCount: rows.sources.length, columns, notes: [] } };
}
