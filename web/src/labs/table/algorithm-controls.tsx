import {
  algorithms,
  algorithmTexts,
  findAlgorithm,
  parametersOf,
  parameterText,
  SCALES,
} from "goldpan";
import type { AlgorithmId, ParamValue, PlacedParameter } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { NumberField, Select, type Option } from "../../components/fields.js";
import type { TableLab } from "../../state/state.js";
import { tableTexts } from "./texts.js";

function useAlgorithmOptions(lab: TableLab): Option<AlgorithmId>[] {
  const { t } = useApp();
  const offered = algorithms.filter(({ tasks }) => tasks.includes(lab));
  return offered.map(({ id }) => ({ value: id, label: t(algorithmTexts[id].name) }));
}

/** The control that a parameter's declaration calls for. */
function ParameterControl({
  lab,
  parameter,
}: {
  lab: TableLab;
  parameter: PlacedParameter;
}): JSX.Element {
  const { store, workbench, t } = useApp();
  const learners = useAlgorithmOptions(lab);
  const { path, owner, info, value } = parameter;
  const text = parameterText(owner, info.name);
  const common = { label: t(text.label), help: t(text.help) };
  const set = (next: ParamValue, gesture?: string): void => {
    workbench.setParams(lab, { [path]: next }, gesture);
  };

  if (info.kind === "learner")
    return <Select {...common} value={String(value)} options={learners} onChange={set} />;
  if (info.kind === "choice") {
    const options = Object.entries(text.choices ?? {}).map(([choice, label]) => ({
      value: choice,
      label: t(label),
    }));
    if (typeof value === "string")
      return <Select {...common} value={value} options={options} onChange={set} />;
    return (
      <Select
        {...common}
        value=""
        options={[{ value: "", label: t(tableTexts.givenPoints) }, ...options]}
        onChange={set}
      />
    );
  }
  return (
    <NumberField
      {...common}
      value={typeof value === "number" ? value : null}
      slider={info.slider}
      step={info.kind === "integer" ? 1 : (info.slider[1] - info.slider[0]) / 100}
      unlimited={info.default === null ? t(tableTexts.unlimited) : undefined}
      onInput={(next) => {
        set(next, path);
      }}
      onSettle={() => {
        store.endGesture();
      }}
    />
  );
}

function ScaleControl(): JSX.Element {
  const { store, workbench, t } = useApp();
  const automatic = workbench.automaticScale.value;
  return (
    <Select
      label={t(tableTexts.scale)}
      help={t(tableTexts.scaleHelp)}
      value={store.state.scale}
      options={[
        { value: "auto", label: t(tableTexts.automatic(t(tableTexts.scales[automatic]))) },
        ...SCALES.map((scale) => ({ value: scale, label: t(tableTexts.scales[scale]) })),
      ]}
      onChange={(scale) => {
        store.edit({ scale });
      }}
    />
  );
}

export function AlgorithmControls({ lab }: { lab: TableLab }): JSX.Element {
  const { store, t } = useApp();
  const { algorithm, params } = store.state[lab];
  const controls = (advanced: boolean): JSX.Element[] =>
    parametersOf(algorithm, params)
      .filter(({ applies, info }) => applies && info.advanced === advanced)
      .map((parameter) => (
        <ParameterControl key={parameter.path} lab={lab} parameter={parameter} />
      ));

  const choose = (next: AlgorithmId): void => {
    // Settings that both have, such as the number of clusters, carry over.
    const kept = parametersOf(next, {}).filter(
      ({ path, info }) => path in params && "range" in info,
    );
    store.edit({
      [lab]: {
        algorithm: next,
        params: Object.fromEntries(kept.map(({ path }) => [path, params[path]])),
      },
    });
  };
  return (
    <div class="group">
      <h2>{t(tableTexts.algorithm)}</h2>
      <Select
        label={t(tableTexts.algorithm)}
        labelPlace="hidden"
        help={t(algorithmTexts[algorithm].summary)}
        value={algorithm}
        options={useAlgorithmOptions(lab)}
        onChange={choose}
      />
      {controls(false)}
      {findAlgorithm(algorithm)?.caresAboutScale && <ScaleControl />}
      <details>
        <summary>{t(tableTexts.more)}</summary>
        {controls(true)}
        <NumberField
          label={t(tableTexts.seed)}
          help={t(tableTexts.seedHelp)}
          value={store.state.seed}
          step={1}
          onInput={(seed) => {
            store.edit({ seed: Math.abs(Math.round(seed ?? 0)) });
          }}
          onSettle={() => {
            store.endGesture();
          }}
        />
      </details>
    </div>
  );
}
