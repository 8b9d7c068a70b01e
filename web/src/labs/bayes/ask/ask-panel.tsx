import { range } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { Select } from "../../../components/fields.js";
import { Blocks } from "../../../steps/explanation-view.js";
import { outgrowsExactInference } from "../beliefs.js";
import { AskedNodes, NodePicker, optionsFor } from "../node-list.js";
import { nodesNamed } from "../nodes.js";
import { entryName } from "../notation.js";
import { explainAnswer } from "./answers.js";
import type { Question } from "./questions.js";
import { askTexts } from "./texts.js";

const MOST_ENTRIES_OFFERED = 1000;

function OtherNode({ question: { network, asked, apart } }: { question: Question }): JSX.Element {
  const { bayes, store, t } = useApp();
  const others = network.nodes.filter(({ name }) => name !== asked[0]);
  return (
    <Select
      label={t(askTexts.apart)}
      labelPlace="beside"
      value={apart ?? ""}
      options={[
        { value: "", label: t(askTexts.noOther) },
        ...optionsFor(others, bayes.nameOf.value),
      ]}
      onChange={(name) => store.edit({ apart: name || null })}
    />
  );
}

function EntryPicker({ question: { network, entry } }: { question: Question }): JSX.Element {
  const { bayes, store, t } = useApp();
  const [{ node, place }, nameOf] = [entry, bayes.nameOf.value];
  const places = new Set([...range(Math.min(MOST_ENTRIES_OFFERED, node.table.length)), place]);
  return (
    <>
      <Select
        label={t(askTexts.table)}
        labelPlace="beside"
        value={node.name}
        options={optionsFor(network.nodes, nameOf)}
        onChange={(name) => store.edit({ entry: [name, 0] })}
      />
      <Select
        label={t(askTexts.entryLabel)}
        labelPlace="beside"
        value={String(place)}
        options={Array.from(places, (each) => ({
          value: String(each),
          label: entryName(network.nodes, node, each, nameOf),
        }))}
        onChange={(next) => store.edit({ entry: [node.name, Number(next)] })}
      />
    </>
  );
}

export function AskPanel({ question }: { question: Question }): JSX.Element {
  const { bayes, t } = useApp();
  const [{ view, network }, nameOf] = [question, bayes.nameOf.value];
  const answer = bayes.questions.answer.value;
  const [wanted, setWanted] = useState<string>();
  const [{ states }] = nodesNamed(network.nodes, (answer?.question ?? question).asked);
  const state = states.find((each) => each === wanted) ?? states[0];
  const context = { nameOf, t, state, posterior: bayes.posterior.value };
  return (
    <>
      {view === "joint" && <AskedNodes nodes={network.nodes} />}
      {view !== "joint" && view !== "best" && <NodePicker nodes={network.nodes} />}
      {view === "independence" && <OtherNode question={question} />}
      {view === "sensitivity" && <EntryPicker question={question} />}
      {view === "impact" && (
        <Select
          label={t(askTexts.state)}
          labelPlace="beside"
          value={state}
          options={states.map((value) => ({ value, label: nameOf(value) }))}
          onChange={setWanted}
        />
      )}
      {outgrowsExactInference(bayes.questions.tasks[0].problem.value) && (
        <p>{t(askTexts.needsExact)}</p>
      )}
      {answer && <Blocks blocks={explainAnswer(answer, { ...answer.question, ...context })} />}
    </>
  );
}
