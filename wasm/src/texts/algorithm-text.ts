import type { AlgorithmId, ChoicesById } from "../../generated/catalog.js";
import type { Phrase } from "./language.js";

export interface ParameterText {
  label: Phrase;
  /** One plain sentence. */
  help: Phrase;
  choices?: Readonly<Record<string, Phrase>>;
  /** What null stands for, if not "no limit". */
  none?: Phrase;
}

type TextWithChoices<Choice> = [Choice] extends [never]
  ? ParameterText
  : ParameterText & { choices: Record<Choice & string, Phrase> };

export const FAMILIES = {
  trees: { en: "Decision trees", zh: "决策树" },
  rules: { en: "Rules", zh: "规则" },
  neighbors: { en: "Neighbours", zh: "近邻" },
  bayes: { en: "Bayesian classifiers", zh: "贝叶斯分类器" },
  svm: { en: "Support vector machines", zh: "支持向量机" },
  linear: { en: "Linear models", zh: "线性模型" },
  neural: { en: "Neural networks", zh: "神经网络" },
  ensembles: { en: "Ensembles", zh: "集成学习" },
  "many-classes": { en: "Many classes from two", zh: "多分类策略" },
  partitioning: { en: "Partitioning", zh: "划分方法" },
  hierarchies: { en: "Hierarchies", zh: "层次与概念方法" },
  density: { en: "Density and grids", zh: "密度与网格方法" },
  soft: { en: "Soft clusters", zh: "软聚类" },
} satisfies Record<string, Phrase>;

/** Its shape follows the algorithm's declaration, down to each choice of each parameter. */
export interface AlgorithmText<Id extends AlgorithmId> {
  name: Phrase;
  /** Its heading in menus. */
  family?: keyof typeof FAMILIES;
  summary: Phrase;
  parameters: { [Name in keyof ChoicesById[Id]]: TextWithChoices<ChoicesById[Id][Name]> };
}
