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
  "#data=penguins&view=columns&binning=equal-width&impute=median&algorithm=id3",
  "#data=iris&view=pairs&algorithm=k-modes&binning=equal-frequency",
  "#lab=regress&data=penguins&view=components&algorithm=ridge",
  "#data=loan&view=rows",
  "#data=heart-disease",
  "#data=asia&engine=elimination&evidence=smoker:0.8:0.2,short of breath:yes",
  "#data=burglary&engine=junction-tree&evidence=John calls:yes",
  "#data=sprinkler&engine=likelihood-weighting&evidence=wet grass:yes",
  "#data=car-trouble&view=joint&evidence=will not start:yes&apart=frost",
  "#data=asia&view=learn",
  "#data=rare&size=60&view=measures&method=bootstrap&resample=smote",
  "#lab=compare&data=loan&models=cart,naive-bayes",
];
