import type { Goldpan } from "goldpan";

import type { ExerciseKind } from "../../state/course.js";
import { adaboost, knn, naiveBayes, roc, split } from "./classifying.js";
import { dbscan, kMeans, merge } from "./clustering.js";
import { Draws } from "./draws.js";
import type { Exercise, Maker } from "./exercise.js";
import { network } from "./inferring.js";

// A printed sheet must match the page years later, so what a maker draws from a number may never change.
const MAKERS: Record<ExerciseKind, Maker> = {
  split,
  "naive-bayes": naiveBayes,
  knn,
  network,
  adaboost,
  roc,
  "k-means": kMeans,
  merge,
  dbscan,
};

export async function exerciseFor(
  gp: Goldpan,
  kind: ExerciseKind,
  student: string,
): Promise<Exercise> {
  const seed = student.normalize("NFKC").trim().toLowerCase();
  for (let attempt = 0; ; attempt++) {
    const exercise = await MAKERS[kind](await Draws.from(gp, `${kind} ${attempt} ${seed}`));
    if (exercise) return exercise;
  }
}
