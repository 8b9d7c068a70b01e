import { raised } from "../../steps/arithmetic.js";
import type { PredictContext } from "./context.js";
import type { Fit } from "./fit.js";

/** Of a column as the algorithm saw it, where each category of a feature may be one. */
function plainName(column: number, { fit: { model, job }, nameOf }: PredictContext): string {
  const sources = model.columnSources;
  const feature = model.features[sources[column]];
  if (feature.kind === "numeric")
    return job.scene.words?.counted.get(feature.name)?.word ?? nameOf(feature.name);
  const first = sources.indexOf(sources[column]);
  const isEncoded = sources[first + 1] === sources[first];
  return nameOf(feature.name) + (isEncoded ? ` = ${nameOf(feature.levels[column - first])}` : "");
}

/** The same, or a product of such columns. */
export function columnName(column: number, context: PredictContext): string {
  const { structure } = context.fit.model;
  if (structure.kind !== "linear" || !structure.monomials) return plainName(column, context);
  const { parents, factors } = structure.monomials;
  // The factors of a product are standardised.
  const { features, columnSources } = context.fit.model;
  const primed = (factor: number): string =>
    plainName(factor, context) + (features[columnSources[factor]].kind === "numeric" ? "′" : "");
  const powers = new Map<number, number>();
  for (let at = column; at >= 0; at = parents[at])
    powers.set(factors[at], (powers.get(factors[at]) ?? 0) + 1);
  return [...powers]
    .reverse()
    .map(([factor, power]) => raised(primed(factor), power))
    .join(" · ");
}

/** The features on the axes, by their indexes, if both are numbers. */
export function numericAxes({ job: { scene }, model }: Fit): [number, number] | undefined {
  const [x = -1, y = -1] = scene.shown.map((shown) =>
    model.features.findIndex(({ name, kind }) => name === shown && kind === "numeric"),
  );
  return x >= 0 && y >= 0 ? [x, y] : undefined;
}
