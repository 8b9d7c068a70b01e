import { parametersOf, type PlacedParameter } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { NumberField, Select } from "../../../components/fields.js";
import {
  type Learning,
  LEARNING_GOALS,
  LEARNING_SOURCES,
  MOST_GENERATED_ROWS,
} from "../../../state/state.js";
import { SeedField } from "../../table/algorithm-controls.js";
import { SourcePicker } from "../../table/data-controls.js";
import { ParameterControl } from "../../table/parameter-control.js";
import { tableTexts } from "../../table/texts.js";
import { TABLE_PARAMETERS } from "./learner.js";
import { tabTexts } from "./tab-texts.js";

const ON_SHOW = { arcs: ["search", "score", "order"], tables: ["alpha"] };

export function LearningControls(): JSX.Element {
  const { bayes, store, t } = useApp();
  const { learning } = store.state;
  const { goal, from, size, params } = learning;
  const { table, target, nameOf } = bayes.learner;
  const change = (changes: Partial<Learning>, gesture?: string): void =>
    store.edit({ learning: { ...learning, ...changes } }, gesture);
  const matters = ({ path, applies }: PlacedParameter): boolean => {
    if (goal === "tables") return TABLE_PARAMETERS.includes(path);
    if (path === "fromNaive") return applies && target.value !== undefined;
    return applies && (path !== "nBins" || from === "table");
  };
  const controls = (isOnShow: boolean): JSX.Element[] =>
    parametersOf("bayes-net", "classify", params)
      .filter(
        (parameter) => matters(parameter) && ON_SHOW[goal].includes(parameter.path) === isOnShow,
      )
      .map((parameter) => (
        <ParameterControl
          key={parameter.path}
          lab="classify"
          parameter={parameter}
          onChange={(value, gesture) =>
            change({ params: { ...params, [parameter.path]: value } }, gesture)
          }
        />
      ));
  const columns =
    table.value?.columns.map(({ name }) => ({ value: name, label: nameOf.value(name) })) ?? [];
  return (
    <>
      <Select
        label={t(tabTexts.from)}
        labelPlace="beside"
        value={from}
        options={LEARNING_SOURCES.map((value) => ({ value, label: t(tabTexts.sources[value]) }))}
        onChange={(next) => change({ from: next, target: null })}
      />
      {from === "table" ? (
        <SourcePicker />
      ) : (
        <NumberField
          label={t(tabTexts.size)}
          value={size}
          slider={[10, MOST_GENERATED_ROWS]}
          isLogarithmic
          step={1}
          onInput={(next) =>
            change(
              { size: Math.min(MOST_GENERATED_ROWS, Math.max(1, Math.round(next ?? 1))) },
              "size",
            )
          }
          onSettle={() => store.endGesture()}
        />
      )}
      <Select
        label={t(tabTexts.goal)}
        labelPlace="beside"
        value={goal}
        options={LEARNING_GOALS.map((value) => ({ value, label: t(tabTexts.goals[value]) }))}
        onChange={(next) => change({ goal: next })}
      />
      {goal === "arcs" && (
        <Select
          label={t(tabTexts.target)}
          labelPlace="beside"
          value={target.value ?? ""}
          options={[{ value: "", label: t(tabTexts.noTarget) }, ...columns]}
          onChange={(next) => change({ target: next })}
        />
      )}
      {controls(true)}
      <details class="fold">
        <summary>{t(tableTexts.more)}</summary>
        {controls(false)}
        <SeedField />
      </details>
    </>
  );
}
