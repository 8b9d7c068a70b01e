import { algorithmTexts } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { explain } from "../../steps/explanation.js";
import { invitation } from "../../steps/player.js";
import { GraphFigure } from "./bayes-net/graph-figure.js";
import { usePredictContext } from "./context.js";
import { Gallery } from "./ensemble/gallery.js";
import { EXPLAINERS } from "./explainers.js";
import type { Fit } from "./fit.js";
import { LayersFigure } from "./mlp/layers-figure.js";
import { RulesSoFar } from "./rules/rules-so-far.js";
import { treeAt } from "./tree/replay.js";
import { TreeFigure } from "./tree/tree-figure.js";
import { finalTree } from "./tree/tree.js";
import { useLitNode } from "./tree/use-lit-node.js";

interface Props {
  fit: Fit;
  /** Among the steps; null for the result. */
  position: number | null;
}

function TreeSoFar({ fit, position }: Props): JSX.Element {
  const [litNode, setLitNode] = useLitNode();
  const tree = position === null ? finalTree(fit) : treeAt(fit, position);
  const focus = tree.focus ? [tree.focus] : [];
  const revealed = focus.flatMap((node) => [node, ...node.children]);
  return (
    <TreeFigure
      tree={tree}
      lit={litNode ? [litNode] : focus}
      revealed={revealed}
      onPoint={setLitNode}
    />
  );
}

export function StepsPanel({ fit, position }: Props): JSX.Element {
  const { predict } = useApp();
  const context = usePredictContext(fit, position);
  const { kind } = fit.model.structure;
  const explanation =
    position === null
      ? invitation(algorithmTexts[fit.job.algorithm].summary)
      : explain(EXPLAINERS, predict.steps.value[position], {
          ...context,
          answer: predict.asking.pinned.value,
        });
  return (
    <>
      {kind === "tree" && <TreeSoFar fit={fit} position={position} />}
      {kind === "rules" && <RulesSoFar fit={fit} position={position} />}
      {kind === "ensemble" && position !== 0 && <Gallery />}
      {kind === "bayes-net" && <GraphFigure fit={fit} position={position} />}
      {kind === "mlp" && <LayersFigure />}
      <ExplanationView explanation={explanation} />
    </>
  );
}
