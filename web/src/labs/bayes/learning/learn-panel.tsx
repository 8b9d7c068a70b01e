import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import type { Namer } from "../../../datasets/names.js";
import { Blocks, ExplanationView } from "../../../steps/explanation-view.js";
import { type Block, explain } from "../../../steps/explanation.js";
import { freshView } from "../../table/setups.js";
import { inShownNames, type Nodes } from "../nodes.js";
import { LearningControls } from "./controls.js";
import { learningExplainers } from "./explain.js";
import type { Learnt } from "./learner.js";
import { tabTexts } from "./tab-texts.js";

type NamedArc = [from: string, to: string];

function namedArcs(nodes: Nodes): NamedArc[] {
  return nodes.flatMap(({ name, parents }) => parents.map((parent): NamedArc => [parent, name]));
}

/** The learnt arcs against those of the network that the sample came from. */
function comparison({ network, nodes }: Learnt, nameOf: Namer): Block[] {
  const [truth, found] = [network.nodes, nodes].map(namedArcs);
  const holds = (arcs: NamedArc[], a: string, b: string): boolean =>
    arcs.some(([from, to]) => from === a && to === b);
  const lacking = (arcs: NamedArc[], others: NamedArc[]): NamedArc[] =>
    arcs.filter(([from, to]) => !holds(others, from, to) && !holds(others, to, from));
  const differences = {
    reversed: found.filter(([from, to]) => holds(truth, to, from)),
    missed: lacking(truth, found),
    extra: lacking(found, truth),
  };
  return [
    { text: tabTexts.found(truth.length - differences.missed.length, truth.length) },
    ...(["reversed", "missed", "extra"] as const)
      .filter((kind) => differences[kind].length > 0)
      .map((kind) => ({
        text: tabTexts[kind](differences[kind].map((arc) => arc.map(nameOf).join(" → "))),
      })),
  ];
}

function Outcome({ learnt }: { learnt: Learnt }): JSX.Element {
  const app = useApp();
  const { bayes, store, t } = app;
  const nameOf = bayes.learner.nameOf.value;
  const isSample = learnt.from === "sample";
  const adopt = (): void => {
    const { network } = store.state;
    const nodes = bayes.learner.nodes.value ?? [];
    const origin = network.kind === "own" ? network.origin : network.id;
    // Only a built-in network's own names go on being translated.
    if (isSample || learnt.goal === "tables")
      bayes.editor.replace(t(tabTexts.learntName), nodes, origin);
    else bayes.editor.replace(t(tabTexts.learntName), inShownNames(nodes, nameOf));
  };
  const openSample = (): void => {
    const columns = learnt.table.columns.map((column) => ({
      ...column,
      name: nameOf(column.name),
      ...(column.kind === "nominal" && { levels: column.levels.map(nameOf) }),
    }));
    const data = {
      kind: "own",
      name: t(tabTexts.sampleName),
      table: { ...learnt.table, columns },
    } as const;
    store.edit({ lab: "classify", data, ...freshView(store.state), view: null });
    app.tab.value = "table";
  };
  return (
    <>
      <div class="button-row">
        <button
          class="primary"
          disabled={app.isBusy.value || app.accessTo("data") !== "shown"}
          onClick={adopt}
        >
          {t(tabTexts.adopt)}
        </button>
        {isSample && <button onClick={openSample}>{t(tabTexts.openSample)}</button>}
      </div>
      {isSample && learnt.goal === "arcs" && <Blocks blocks={comparison(learnt, nameOf)} />}
    </>
  );
}

/** At a step, its working has the whole tab. */
export function LearnPanel(): JSX.Element {
  const { bayes, store, t } = useApp();
  const learnt = bayes.learner.learnt.value;
  const steps = learnt?.steps ?? [];
  const step = steps.at(store.state.step ?? Infinity);
  if (learnt && step) {
    const context = { nodes: learnt.nodes, steps, nameOf: bayes.learner.nameOf.value, t };
    return <ExplanationView explanation={explain(learningExplainers, step, context)} />;
  }
  return (
    <div class="explanation">
      <LearningControls />
      {learnt && <Outcome learnt={learnt} />}
    </div>
  );
}
