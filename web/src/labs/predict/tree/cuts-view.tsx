import type { JSX } from "preact";

import { useHeld } from "../../../components/use-held.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import type { Explanation } from "../../../steps/explanation.js";
import { type PredictContext, usePredictContext } from "../context.js";
import type { Fit } from "../fit.js";
import { curvesOf } from "./curves.js";
import { groupAt } from "./tree.js";

const texts = {
  title: { en: "Every threshold at the root", zh: "根结点上的各个阈值" },
  some: {
    en: "The lowest point is the feature's best cut. The steps have these curves for the other nodes.",
    zh: "最低点就是该特征的最佳划分点。其他结点的曲线可在“步骤”中查看。",
  },
  none: { en: "The root had no thresholds to choose among.", zh: "根结点没有可供比较的阈值。" },
};

function explainCuts(context: PredictContext): Explanation | undefined {
  const [root, split] = [0, 1].map((position) => context.fit.model.steps?.at(position));
  if (root?.code !== "tree.root") return undefined;
  const curves =
    split?.code === "tree.split"
      ? curvesOf(split.details.candidates, groupAt(context.fit, root.details.root, 0), context)
      : [];
  return {
    title: texts.title,
    blocks: [...curves, { text: curves.length > 0 ? texts.some : texts.none }],
  };
}

export function CutsView({ fit }: { fit: Fit }): JSX.Element | null {
  const explanation = useHeld(explainCuts(usePredictContext(fit)), true);
  return explanation ? <ExplanationView explanation={explanation} /> : null;
}
