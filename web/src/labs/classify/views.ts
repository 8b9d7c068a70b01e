import type { Phrase } from "goldpan";

import type { Fit } from "./fit.js";

/** The ways that the Model tab shows a model. */
export const VIEW_NAMES = {
  tree: { en: "Tree", zh: "树" },
  rules: { en: "Rules", zh: "规则" },
  cuts: { en: "Cuts", zh: "阈值" },
  pruning: { en: "Pruning", zh: "剪枝" },
  members: { en: "Members", zh: "成员" },
  errors: { en: "Error", zh: "误差" },
  importance: { en: "Importance", zh: "重要性" },
} satisfies Record<string, Phrase>;

export type View = keyof typeof VIEW_NAMES;

export function viewsOf({ model }: Fit): View[] {
  switch (model.structure.kind) {
    case "tree": {
      const hasNumbers = model.features.some(({ kind }) => kind === "numeric");
      return ["tree", "rules", ...(hasNumbers ? (["cuts"] as const) : []), "pruning", "importance"];
    }
    case "rules":
      return ["rules"];
    case "ensemble": {
      const hasImportance =
        model.importances !== undefined || "permutationImportance" in model.params;
      return ["members", "errors", ...(hasImportance ? (["importance"] as const) : [])];
    }
    default:
      return [];
  }
}
