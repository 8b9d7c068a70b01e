import type { Phrase } from "goldpan";

import { type Fit, isRegression } from "./fit.js";
import { canBeMapped } from "./svm/mapping.js";

/** The ways that the Model tab shows a model. */
export const VIEW_NAMES = {
  tree: { en: "Tree", zh: "树" },
  rules: { en: "Rules", zh: "规则" },
  cuts: { en: "Cuts", zh: "阈值" },
  pruning: { en: "Pruning", zh: "剪枝" },
  members: { en: "Members", zh: "成员" },
  errors: { en: "Error", zh: "误差" },
  importance: { en: "Importance", zh: "重要性" },
  answer: { en: "Query", zh: "查询" },
  k: { en: "Error by k", zh: "误差与 k" },
  tables: { en: "Probabilities", zh: "概率表" },
  "bayes-error": { en: "Bayes error", zh: "贝叶斯误差" },
  graph: { en: "Learnt graph", zh: "网络结构" },
  weights: { en: "Weights", zh: "权重" },
  margin: { en: "Margin", zh: "间隔" },
  mapped: { en: "Mapped space", zh: "映射空间" },
  network: { en: "Network", zh: "网络" },
  residuals: { en: "Residuals", zh: "残差" },
} satisfies Record<string, Phrase>;
export type View = keyof typeof VIEW_NAMES;

function ownViewsOf(fit: Fit): (View | false)[] {
  const { structure, features, params, importances } = fit.model;
  const hasNumbers = features.some(({ kind }) => kind === "numeric");
  switch (structure.kind) {
    case "tree":
      return ["tree", !isRegression(fit) && "rules", hasNumbers && "cuts", "pruning", "importance"];
    case "rules":
      return ["rules"];
    case "ensemble":
      return [
        "members",
        "errors",
        (importances !== undefined || "permutationImportance" in params) && "importance",
      ];
    case "neighbors":
      return ["answer", "nNeighbors" in params && "k"];
    case "bayes":
      return ["answer", "tables", "bayes-error"];
    case "counts":
      return ["answer", "tables"];
    case "bayes-net":
      return ["graph", "answer"];
    case "linear":
      return ["weights", "answer"];
    case "svm":
      return ["margin", canBeMapped(fit) && "mapped", "answer"];
    case "mlp":
      return ["network", "answer"];
    default:
      return ["answer"];
  }
}

export function viewsOf(fit: Fit): View[] {
  const hasResiduals = isRegression(fit) && fit.job.scene.form !== "errors";
  return [...ownViewsOf(fit), hasResiduals && ("residuals" as const)].filter(
    (view) => view !== false,
  );
}
