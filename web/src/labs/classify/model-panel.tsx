import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { explain } from "../../steps/explanation.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { useClassifyContext } from "./context.js";
import { ErrorsView } from "./ensemble/errors-view.js";
import { Gallery } from "./ensemble/gallery.js";
import { EXPLAINERS } from "./explainers.js";
import type { Fit } from "./fit.js";
import { ImportanceView } from "./importance-view.js";
import { RulesView } from "./rules/rules-view.js";
import { classifyTexts } from "./texts.js";
import { CutsView } from "./tree/cuts-view.js";
import { explainNode } from "./tree/explain-nodes.js";
import { PruningView } from "./tree/pruning-view.js";
import { useLitNode } from "./tree/use-lit-node.js";
import { finalTree, leavesOf } from "./tree/tree.js";
import { TreeFigure } from "./tree/tree-figure.js";
import { VIEW_NAMES, viewsOf, type View } from "./views.js";

interface Props {
  fit: Fit;
}

/** Why the model answers as it does where the user points. */
function Verdict({ fit, hint }: Props & { hint?: Phrase }): JSX.Element {
  const { classify, t } = useApp();
  const answer = classify.answer.value;
  const context = useClassifyContext(answer?.fit ?? fit);
  const step = answer?.prediction.steps?.at(-1);
  if (!step) return <p class="explanation muted">{hint && t(hint)}</p>;
  const { title, blocks } = explain(EXPLAINERS, step, context);
  const row = answer?.row;
  return (
    <ExplanationView
      explanation={{
        title: row === undefined ? title : classifyTexts.aboutRow(row, title),
        blocks,
      }}
    />
  );
}

function TreeView({ fit }: Props): JSX.Element {
  const { classify } = useApp();
  const context = useClassifyContext(fit);
  const [litNode, setLitNode] = useLitNode();
  const [answer, pinned] = [classify.answer.value, classify.pinned.value];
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
        <Verdict fit={fit} hint={classifyTexts.treeHint} />
      )}
    </>
  );
}

function MembersView({ fit }: Props): JSX.Element {
  return (
    <>
      <Gallery />
      <Verdict fit={fit} hint={classifyTexts.membersHint} />
    </>
  );
}

const VIEWS: Record<View, (props: Props) => JSX.Element | null> = {
  tree: TreeView,
  rules: RulesView,
  cuts: CutsView,
  pruning: PruningView,
  members: MembersView,
  errors: ErrorsView,
  importance: ImportanceView,
};

export function ModelPanel({ fit }: Props): JSX.Element {
  const { classify, t } = useApp();
  const [views, view] = [viewsOf(fit), classify.view.value];
  const Shown = view ? VIEWS[view] : Verdict;
  return (
    <>
      {views.length > 1 && (
        <div class="segmented views" role="group" aria-label={t(classifyTexts.views)}>
          {views.map((each) => (
            <button
              key={each}
              aria-pressed={each === view}
              onClick={() => {
                classify.chosenView.value = each;
              }}
            >
              {t(VIEW_NAMES[each])}
            </button>
          ))}
        </div>
      )}
      <Shown fit={fit} />
    </>
  );
}
