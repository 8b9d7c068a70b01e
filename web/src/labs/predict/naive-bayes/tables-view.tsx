import { range } from "d3-array";
import type { JSX } from "preact";

import { ExplanationView } from "../../../steps/explanation-view.js";
import { usePredictContext } from "../context.js";
import type { Fit } from "../fit.js";
import { priorBlock } from "./explain.js";
import { likelihoodBlocks, wordBlocks } from "./tables.js";
import { bayesTexts } from "./texts.js";

/** The steps have the rest, one at a time. */
const MOST_FEATURES = 24;

export function TablesView({ fit }: { fit: Fit }): JSX.Element {
  const context = usePredictContext(fit);
  const features = range(Math.min(MOST_FEATURES, fit.model.features.length));
  const tables =
    fit.model.structure.kind === "counts"
      ? wordBlocks(context)
      : features.flatMap((feature) => likelihoodBlocks(feature, context));
  const isCounted =
    fit.model.structure.kind === "bayes" && tables.some((block) => "working" in block);
  const blocks = [
    priorBlock(context),
    ...(isCounted ? [{ text: bayesTexts.counted }] : []),
    ...tables,
  ];
  return <ExplanationView explanation={{ title: bayesTexts.tables, blocks }} />;
}
