import { type AlgorithmId, algorithmTexts, parametersOf, type PlacedParameter } from "goldpan";
import type { ComponentChildren, JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { NumberField, Select } from "../../components/fields.js";
import { Part } from "../../components/part.js";
import type { Setup, TableLab } from "../../state/state.js";
import { takesDistances } from "./distances.js";
import { ParameterControl, useAlgorithmOptions } from "./parameter-control.js";
import { BinningControl, ImputeControl, ScaleControl } from "./preparation-controls.js";
import { caresAboutScale, switchedTo, withParams } from "./setups.js";
import { tableTexts } from "./texts.js";

/** A base learner shows so many of its controls. The rest fold away. */
const NESTED_ON_SHOW = 2;

export function SeedField({ help }: { help?: string }): JSX.Element {
  const { store, t } = useApp();
  return (
    <NumberField
      label={t(tableTexts.seed)}
      help={help}
      value={store.state.seed}
      step={1}
      onInput={(seed) => store.edit({ seed: Math.abs(Math.round(seed ?? 0)) })}
      onSettle={() => store.endGesture()}
    />
  );
}

interface Props {
  lab: TableLab;
  heading: string;
  setup: Setup;
  onChange: (setup: Setup, gesture?: string) => void;
  /** Further controls: one on show, and one folded away. */
  extras?: [ComponentChildren, ComponentChildren];
}

export function SetupControls({ lab, heading, setup, onChange, extras }: Props): JSX.Element {
  const { workbench, t } = useApp();
  const isDistances = workbench.scene.value?.isDistances === true;
  const { algorithm } = setup;
  const applying = parametersOf(algorithm, lab, setup.params).filter(
    ({ applies, path }) => applies && !(isDistances && ["metric", "p"].includes(path)),
  );
  const own = applying.filter(({ path }) => !path.includes("."));
  const nested = applying.filter(({ path }) => path.includes("."));
  const nestedOnShow = nested.filter(({ info }) => !info.advanced).slice(0, NESTED_ON_SHOW);
  const controls = (parameters: PlacedParameter[]): JSX.Element[] =>
    parameters.map((parameter) => (
      <Part key={parameter.path} name={parameter.path}>
        <ParameterControl
          lab={lab}
          parameter={parameter}
          onChange={(value, gesture) =>
            onChange(withParams(setup, { [parameter.path]: value }), gesture)
          }
        />
      </Part>
    ));
  const choose = (next: AlgorithmId): void => {
    onChange(switchedTo(next, lab, setup));
  };
  return (
    <div class="group">
      <h2>{heading}</h2>
      <Part name="algorithm">
        <Select
          label={t(tableTexts.algorithm)}
          labelPlace="hidden"
          help={t(algorithmTexts[algorithm].summary)}
          value={algorithm}
          options={useAlgorithmOptions(lab).filter(
            ({ value }) => !isDistances || value === algorithm || takesDistances(value),
          )}
          onChange={choose}
        />
      </Part>
      <Part name="parameters">
        {controls(own.filter(({ info }) => !info.advanced))}
        {nested.length > 0 && <div class="nested">{controls(nestedOnShow)}</div>}
        {extras?.[0]}
        <details>
          <summary>{t(tableTexts.more)}</summary>
          {controls(own.filter(({ info }) => info.advanced))}
          {nested.length > nestedOnShow.length && (
            <div class="nested">
              <h3>{t(algorithmTexts[nested[0].owner].name)}</h3>
              {controls(nested.filter((parameter) => !nestedOnShow.includes(parameter)))}
            </div>
          )}
          {extras?.[1]}
        </details>
      </Part>
    </div>
  );
}

export function AlgorithmControls({ lab }: { lab: TableLab }): JSX.Element {
  const { store, workbench, t } = useApp();
  const setup = store.state[lab];
  const isCells = !workbench.scene.value?.isDistances;
  const { impute, binning } = store.state;
  // A step that is switched on is never folded away.
  const preparation = (isOn: boolean): ComponentChildren =>
    isCells && (
      <>
        {isOn === (impute !== "auto") && <ImputeControl />}
        {isOn === (binning !== "none") && <BinningControl />}
      </>
    );
  return (
    <SetupControls
      lab={lab}
      heading={t(tableTexts.algorithm)}
      setup={setup}
      onChange={(next, gesture) => store.edit({ [lab]: next }, gesture)}
      extras={[
        <>
          {isCells && caresAboutScale(lab, setup) && <ScaleControl />}
          {preparation(true)}
        </>,
        <>
          {preparation(false)}
          <SeedField help={t(tableTexts.seedHelp)} />
        </>,
      ]}
    />
  );
}
