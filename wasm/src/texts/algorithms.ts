import type { AlgorithmId } from "../../generated/catalog.js";
import type { AlgorithmText, ParameterText } from "./algorithm-text.js";
import { bayesNet } from "./families/bayes-net.js";
import * as bayes from "./families/bayes.js";
import * as centers from "./families/centers.js";
import { dbscan, denclue, meanShift, optics, sting } from "./families/density.js";
import * as ensembles from "./families/ensembles.js";
import { agnes, cobweb, diana } from "./families/hierarchies.js";
import * as linear from "./families/linear.js";
import { knn, radiusNeighbors } from "./families/neighbors.js";
import { mlp, perceptron } from "./families/neural.js";
import { c45Rules, oneR, ripper, sequentialCovering } from "./families/rules.js";
import { fuzzyCMeans, gaussianMixture } from "./families/soft.js";
import { linearSvm, nuSvm, svm } from "./families/svm.js";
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
  "radius-neighbors": radiusNeighbors,
  "naive-bayes": bayes.naiveBayes,
  "multinomial-nb": bayes.multinomial,
  "bernoulli-nb": bayes.bernoulli,
  "complement-nb": bayes.complement,
  "bayes-net": bayesNet,
  svm,
  "nu-svm": nuSvm,
  "linear-svm": linearSvm,
  majority: linear.majority,
  "linear-regression": linear.linearRegression,
  ridge: linear.ridge,
  "logistic-regression": linear.logisticRegression,
  perceptron,
  mlp,
  bagging: ensembles.bagging,
  adaboost: ensembles.adaboost,
  "random-forest": ensembles.randomForest,
  "extra-trees": ensembles.extraTrees,
  "one-vs-rest": ensembles.oneVsRest,
  "one-vs-one": ensembles.oneVsOne,
  "output-code": ensembles.outputCode,
  "k-means": centers.kMeans,
  "mini-batch-k-means": centers.miniBatch,
  isodata: centers.isodata,
  "k-modes": centers.kModes,
  "k-prototypes": centers.kPrototypes,
  "k-medoids": centers.kMedoids,
  agnes,
  diana,
  cobweb,
  dbscan,
  optics,
  denclue,
  "mean-shift": meanShift,
  sting,
  "fuzzy-c-means": fuzzyCMeans,
  "gaussian-mixture": gaussianMixture,
};

export function parameterText(algorithm: AlgorithmId, name: string): ParameterText {
  const parameters: Readonly<Record<string, ParameterText>> = algorithmTexts[algorithm].parameters;
  return parameters[name];
}
