import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { ViewSwitch } from "../../components/view-switch.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { balanceTexts } from "../scores/balance-texts.js";
import { GraphView } from "./bayes-net/graph-view.js";
import { usePredictContext } from "./context.js";
import { ErrorsView } from "./ensemble/errors-view.js";
import { Gallery } from "./ensemble/gallery.js";
import type { Fit } from "./fit.js";
import { ImportanceView } from "./importance-view.js";
import { WeightsView } from "./linear/weights-view.js";
import { NetworkView } from "./mlp/network-view.js";
import { BayesErrorView } from "./naive-bayes/bayes-error-view.js";
import { TablesView } from "./naive-bayes/tables-view.js";
import { QueryForm } from "./query-form.js";
import { ErrorPlots } from "./regression/error-plots.js";
import { RulesView } from "./rules/rules-view.js";
import { MappedView } from "./svm/mapped-view.js";
import { MarginView } from "./svm/margin-view.js";
import { predictTexts } from "./texts.js";
import { CutsView } from "./tree/cuts-view.js";
import { explainNode } from "./tree/explain-nodes.js";
import { TreeFigure } from "./tree/tree-figure.js";
import { finalTree, leavesOf } from "./tree/tree.js";
import { useLitNode } from "./tree/use-lit-node.js";
import { TuningView } from "./tuning/tuning-view.js";
import { Verdict } from "./verdict.js";
import { type View, VIEW_NAMES, viewsOf } from "./views.js";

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
        <Verdict fit={fit} hint={predictTexts.treeHint} />
      )}
    </>
  );
}

function MembersView({ fit }: Props): JSX.Element {
  return (
    <>
      <Gallery />
      <Verdict fit={fit} hint={predictTexts.membersHint} />
    </>
  );
}

function AnswerView({ fit }: Props): JSX.Element {
  return (
    <>
      <QueryForm />
      <Verdict fit={fit} />
    </>
  );
}

function ResidualsView(): JSX.Element {
  return <ErrorPlots />;
}

const VIEWS: Record<View, (props: Props) => JSX.Element | null> = {
  tree: TreeView,
  rules: RulesView,
  cuts: CutsView,
  pruning: TuningView,
  k: TuningView,
  answer: AnswerView,
  tables: TablesView,
  "bayes-error": BayesErrorView,
  graph: GraphView,
  weights: WeightsView,
  margin: MarginView,
  mapped: MappedView,
  network: NetworkView,
  residuals: ResidualsView,
  members: MembersView,
  errors: ErrorsView,
  importance: ImportanceView,
};

export function ModelPanel({ fit }: Props): JSX.Element {
  const { predict, t } = useApp();
  const [views, view] = [viewsOf(fit), predict.view.value];
  const Shown = VIEWS[view ?? views[0]];
  return (
    <>
      <ViewSwitch views={views} shown={view} names={VIEW_NAMES} />
      {fit.judging && view !== "answer" && (
        <p class="hint overruled">{t(balanceTexts.ownClasses)}</p>
      )}
      <Shown fit={fit} />
    </>
  );
}
