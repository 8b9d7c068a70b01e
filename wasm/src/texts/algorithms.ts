import type { AlgorithmId } from "../../generated/catalog.js";
import type { AlgorithmText, ParameterText } from "./algorithm-text.js";
import { agnes, kMeans } from "./families/cluster.js";
import { knn } from "./families/neighbors.js";
import { cart } from "./families/trees.js";

export const algorithmTexts: { [Id in AlgorithmId]: AlgorithmText<Id> } = {
  cart,
  knn,
  agnes,
  "k-means": kMeans,
};

export function parameterText(algorithm: AlgorithmId, name: string): ParameterText {
  const parameters: Readonly<Record<string, ParameterText>> = algorithmTexts[algorithm].parameters;
  return parameters[name];
}
