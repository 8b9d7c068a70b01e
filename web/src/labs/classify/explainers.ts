import type { ClassifyStepCode } from "goldpan";

import type { Explainers } from "../../steps/explanation.js";
import type { ClassifyContext } from "./context.js";
import { boostingExplainers } from "./ensemble/explain-boosting.js";
import { memberExplainers } from "./ensemble/explain-members.js";
import { neighborExplainers } from "./neighbors.js";
import { coveringExplainers } from "./rules/explain-covering.js";
import { ruleListExplainers } from "./rules/explain-list.js";
import { oneRExplainers } from "./rules/explain-one-r.js";
import { refiningExplainers } from "./rules/explain-refining.js";
import { nodeExplainers } from "./tree/explain-nodes.js";
import { pruningExplainers } from "./tree/explain-pruning.js";
import { splitExplainers } from "./tree/explain-split.js";

export const EXPLAINERS: Explainers<ClassifyStepCode, ClassifyContext> = {
  ...nodeExplainers,
  ...splitExplainers,
  ...pruningExplainers,
  ...oneRExplainers,
  ...coveringExplainers,
  ...refiningExplainers,
  ...ruleListExplainers,
  ...neighborExplainers,
  ...memberExplainers,
  ...boostingExplainers,
};
