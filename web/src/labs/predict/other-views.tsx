// The views of the Model tab that the opening picture does without.
import type { JSX } from "preact";

import { GraphView } from "./bayes-net/graph-view.js";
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
import { TuningView } from "./tuning/tuning-view.js";
import { Verdict } from "./verdict.js";
import type { View } from "./views.js";

interface Props {
  fit: Fit;
}

function MembersView(): JSX.Element {
  return (
    <>
      <Gallery />
      <Verdict hint={predictTexts.membersHint} />
    </>
  );
}

function AnswerView(): JSX.Element {
  return (
    <>
      <QueryForm />
      <Verdict />
    </>
  );
}

function ResidualsView(): JSX.Element {
  return <ErrorPlots />;
}

const VIEWS: Record<Exclude<View, "tree">, (props: Props) => JSX.Element | null> = {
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

export function OtherView({ fit, view }: Props & { view: keyof typeof VIEWS }): JSX.Element {
  const Shown = VIEWS[view];
  return <Shown fit={fit} />;
}
