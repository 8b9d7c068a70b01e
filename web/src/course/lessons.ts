import type { Phrase } from "goldpan";

import { type Lesson, readLesson } from "./lesson.js";
import bagging from "./lessons/bagging.md";
import bayesError from "./lessons/bayes-error.md";
import beliefNetworks from "./lessons/belief-networks.md";
import biasVariance from "./lessons/bias-variance.md";
import boosting from "./lessons/boosting.md";
import completion from "./lessons/completion.md";
import decisionTrees from "./lessons/decision-trees.md";
import density from "./lessons/density.md";
import evaluation from "./lessons/evaluation.md";
import forests from "./lessons/forests.md";
import gainRatio from "./lessons/gain-ratio.md";
import gridsAndConcepts from "./lessons/grids-and-concepts.md";
import hierarchies from "./lessons/hierarchies.md";
import imbalance from "./lessons/imbalance.md";
import judgingClusters from "./lessons/judging-clusters.md";
import kMeans from "./lessons/k-means.md";
import kMeansVariants from "./lessons/k-means-variants.md";
import kernels from "./lessons/kernels.md";
import manyClasses from "./lessons/many-classes.md";
import margins from "./lessons/margins.md";
import naiveBayes from "./lessons/naive-bayes.md";
import neighbours from "./lessons/neighbours.md";
import neuralNetworks from "./lessons/neural-networks.md";
import pruning from "./lessons/pruning.md";
import regression from "./lessons/regression.md";
import rules from "./lessons/rules.md";
import softClustering from "./lessons/soft-clustering.md";

export const LESSON_TEXTS = {
  "decision-trees": decisionTrees,
  "gain-ratio": gainRatio,
  pruning,
  rules,
  neighbours,
  "naive-bayes": naiveBayes,
  "bayes-error": bayesError,
  "belief-networks": beliefNetworks,
  "neural-networks": neuralNetworks,
  margins,
  kernels,
  bagging,
  boosting,
  forests,
  "bias-variance": biasVariance,
  evaluation,
  imbalance,
  "many-classes": manyClasses,
  regression,
  completion,
  "k-means": kMeans,
  "k-means-variants": kMeansVariants,
  hierarchies,
  density,
  "grids-and-concepts": gridsAndConcepts,
  "soft-clustering": softClustering,
  "judging-clusters": judgingClusters,
};

interface Chapter {
  title: Phrase;
  /** Where the three textbooks have it. */
  books: [tan: string, han: string, zhou: string];
  lessons: (keyof typeof LESSON_TEXTS)[];
}

export const CHAPTERS: Chapter[] = [
  {
    title: { en: "Trees and rules", zh: "决策树与规则" },
    books: ["4, 5.1", "8.2, 8.4", "4, 15"],
    lessons: ["decision-trees", "gain-ratio", "pruning", "rules"],
  },
  {
    title: { en: "Neighbours and probabilities", zh: "近邻与贝叶斯方法" },
    books: ["5.2, 5.3", "8.3, 9.1, 9.5", "7, 10.1"],
    lessons: ["neighbours", "naive-bayes", "bayes-error", "belief-networks"],
  },
  {
    title: { en: "Neural networks and SVMs", zh: "神经网络与支持向量机" },
    books: ["5.4, 5.5", "9.2, 9.3", "5, 6"],
    lessons: ["neural-networks", "margins", "kernels"],
  },
  {
    title: { en: "Ensembles", zh: "集成学习" },
    books: ["5.6", "8.6", "8"],
    lessons: ["bagging", "boosting", "forests"],
  },
  {
    title: { en: "Evaluation and hard cases", zh: "模型评估与特殊问题" },
    books: ["4.5, 5.7, 5.8", "8.5, 9.7", "2, 3.5, 3.6"],
    lessons: ["evaluation", "bias-variance", "imbalance", "many-classes"],
  },
  {
    title: { en: "Regression", zh: "回归" },
    books: ["D", "", "3.2"],
    lessons: ["regression", "completion"],
  },
  {
    title: { en: "Basic clustering", zh: "基本聚类方法" },
    books: ["8", "10", "9"],
    lessons: ["k-means", "k-means-variants", "hierarchies", "density", "judging-clusters"],
  },
  {
    title: { en: "Further clustering", zh: "高级聚类方法" },
    books: ["9", "10.5, 11.1", "9.4"],
    lessons: ["grids-and-concepts", "soft-clustering"],
  },
];

export function builtInLesson(id: string): Lesson | undefined {
  const text = new Map(Object.entries(LESSON_TEXTS)).get(id);
  return text === undefined ? undefined : readLesson(text, id);
}
