import { range, sum } from "d3-array";
import type { MlpStructure } from "goldpan";

import { columnName } from "../columns.js";
import type { PredictContext } from "../context.js";
import { structureOf } from "../fit.js";
import { scoreName } from "../linear/weights.js";

/** Layer 0 is the inputs. */
export interface Neuron {
  layer: number;
  place: number;
}

const MOST_ON_SHOW = 10;
const MOST_LAYERS_ON_SHOW = 8;

/** For each layer, its first few. Of a very deep network, the last layers are left out but for the outputs. */
export function neuronsOnShow({ sizes }: MlpStructure): Neuron[][] {
  return Array.from(sizes, (size, layer) =>
    range(Math.min(MOST_ON_SHOW, size)).map((place) => ({ layer, place })),
  ).filter((_, layer) => layer < MOST_LAYERS_ON_SHOW - 1 || layer === sizes.length - 1);
}

/** Among the model's signals, which start after the inputs. */
export function signalOf({ sizes }: MlpStructure, { layer, place }: Neuron): number {
  return sum(sizes.subarray(1, layer)) + place;
}

/** From each neuron of the layer before, and last its bias. */
export function weightsInto(
  { sizes, weights }: MlpStructure,
  { layer, place }: Neuron,
): Float64Array {
  const start = sum(range(1, layer), (earlier) => (sizes[earlier - 1] + 1) * sizes[earlier]);
  return new Float64Array(sizes[layer - 1] + 1).map(
    (_, input) => weights[start + input * sizes[layer] + place],
  );
}

export function neuronName({ layer, place }: Neuron, context: PredictContext): string {
  const { sizes, classes } = structureOf(context.fit, "mlp");
  if (layer === 0) return columnName(place, context);
  if (layer === sizes.length - 1) return scoreName(place, classes, context).text;
  return `h${sizes.length > 3 ? `${layer}.` : ""}${place + 1}`;
}
