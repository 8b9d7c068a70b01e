import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { later } from "../../components/later.js";
import { ViewSwitch } from "../../components/view-switch.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { balanceTexts } from "../scores/balance-texts.js";
import { usePredictContext } from "./context.js";
import type { Fit } from "./fit.js";
import { predictTexts } from "./texts.js";
import { explainNode } from "./tree/explain-nodes.js";
import { TreeFigure } from "./tree/tree-figure.js";
import { finalTree, leavesOf } from "./tree/tree.js";
import { useLitNode } from "./tree/use-lit-node.js";
import { Verdict } from "./verdict.js";
import { VIEW_NAMES, viewsOf } from "./views.js";

interface Props {
  fit: Fit;
}

function TreeView({ fit }: Props): JSX.Element {
  const { predict } = useApp();
  const context = usePredictContext(fit);
  const [litNode, setLitNode] = useLitNode();
  const [answer, pinned] = [predict.asking.answer.value, predict.asking.pinned.value];
  return (
    <>
      <TreeFigure
        tree={finalTree(fit)}
        lit={litNode ? [litNode] : answer ? leavesOf(answer) : []}
        revealed={pinned ? leavesOf(pinned) : []}
        onPoint={setLitNode}
      />
      {litNode ? (
        <ExplanationView explanation={explainNode(litNode, context)} />
      ) : (
        <Verdict hint={predictTexts.treeHint} />
      )}
    </>
  );
}

const OtherView = later(async () => (await import("./other-views.js")).OtherView);

export function ModelPanel({ fit }: Props): JSX.Element {
  const { predict, t } = useApp();
  const [views, view] = [viewsOf(fit), predict.view.value];
  // A paced fit may be a moment behind the view.
  const shown = views.find((each) => each === view) ?? views[0];
  return (
    <>
      <ViewSwitch views={views} shown={view} names={VIEW_NAMES} />
      {fit.judging && view !== "answer" && (
        <p class="hint overruled">{t(balanceTexts.ownClasses)}</p>
      )}
      {shown === "tree" ? <TreeView fit={fit} /> : <OtherView fit={fit} view={shown} />}
    </>
  );
}
