import type { ClassifyStepCode, RegressStepCode } from "goldpan";

import type { Explainers } from "../../steps/explanation.js";
import { bayesNetExplainers } from "./bayes-net/explain.js";
import type { PredictContext } from "./context.js";
import { boostingExplainers } from "./ensemble/explain-boosting.js";
import { memberExplainers } from "./ensemble/explain-members.js";
import { explainSum, linearExplainers } from "./linear/explain.js";
import { mlpExplainers } from "./mlp/explain.js";
import { bayesExplainers, explainProduct } from "./naive-bayes/explain.js";
import { neighborExplainers } from "./neighbors/explain.js";
import { coveringExplainers } from "./rules/explain-covering.js";
import { ruleListExplainers } from "./rules/explain-list.js";
import { oneRExplainers } from "./rules/explain-one-r.js";
import { refiningExplainers } from "./rules/explain-refining.js";
import { svmExplainers } from "./svm/explain.js";
import { nodeExplainers } from "./tree/explain-nodes.js";
import { pruningExplainers } from "./tree/explain-pruning.js";
import { splitExplainers } from "./tree/explain-split.js";

export const EXPLAINERS: Explainers<ClassifyStepCode | RegressStepCode, PredictContext> = {
  ...nodeExplainers,
  ...splitExplainers,
  ...pruningExplainers,
  ...oneRExplainers,
  ...coveringExplainers,
  ...refiningExplainers,
  ...ruleListExplainers,
  ...neighborExplainers,
  ...bayesExplainers,
  ...bayesNetExplainers,
  ...svmExplainers,
  ...linearExplainers,
  ...mlpExplainers,
  // Naive Bayes adds logarithms, as a linear model adds terms.
  "additive.terms": (details, context) =>
    (context.fit.model.structure.kind === "linear" ? explainSum : explainProduct)(details, context),
  ...memberExplainers,
  ...boostingExplainers,
};
