import type { AlgorithmId } from "../../generated/catalog.js";
import type { AlgorithmText, ParameterText } from "./algorithm-text.js";
import { agnes, kMeans } from "./families/cluster.js";
import * as ensembles from "./families/ensembles.js";
import { knn } from "./families/neighbors.js";
import { c45Rules, oneR, ripper, sequentialCovering } from "./families/rules.js";
import { c45, cart, id3 } from "./families/trees.js";

export const algorithmTexts: { [Id in AlgorithmId]: AlgorithmText<Id> } = {
  id3,
  c45,
  cart,
  "one-r": oneR,
  "sequential-covering": sequentialCovering,
  ripper,
  "c45-rules": c45Rules,
  knn,
  bagging: ensembles.bagging,
  adaboost: ensembles.adaboost,
  "random-forest": ensembles.randomForest,
  "extra-trees": ensembles.extraTrees,
  "one-vs-rest": ensembles.oneVsRest,
  "one-vs-one": ensembles.oneVsOne,
  "output-code": ensembles.outputCode,
  agnes,
  "k-means": kMeans,
};

export function parameterText(algorithm: AlgorithmId, name: string): ParameterText {
  const parameters: Readonly<Record<string, ParameterText>> = algorithmTexts[algorithm].parameters;
  return parameters[name];
}
