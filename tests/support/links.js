import { algorithms } from "goldpan";

/** One for each algorithm in each of its labs, and for each other kind of picture. */
export const LINKS = [
  ...algorithms.flatMap(({ id, tasks }) =>
    tasks.map(
      (task) => `#lab=${task}&data=${task === "regress" ? "sine" : "loan"}&algorithm=${id}`,
    ),
  ),
  "#lab=regress&data=loan&features=shown&algorithm=cart",
  "#lab=regress&data=iris&features=all&algorithm=ridge&alphas=1,2",
  "#lab=regress&data=digits",
  "#data=six-distances&algorithm=diana",
  "#data=wine&features=components&algorithm=k-means",
  "#data=circle&algorithm=svm",
  "#data=penguins&algorithm=bayes-net&search=hill-climbing",
  "#data=heart-disease",
];
