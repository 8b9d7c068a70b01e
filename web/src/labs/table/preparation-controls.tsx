import { IMPUTATIONS, MOST_BINS, SCALES } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { NumberField, Select } from "../../components/fields.js";
import { BINNING_CHOICES } from "../../state/state.js";
import { tableTexts as texts } from "./texts.js";

interface Props {
  /** The help then shows elsewhere, or not at all. */
  isTerse?: boolean;
}

export function ScaleControl({ isTerse }: Props): JSX.Element {
  const { store, workbench, t } = useApp();
  const automatic =
    store.state.lab === "compare" ? texts.byModel : texts.scales[workbench.automaticScale.value];
  return (
    <Select
      label={t(texts.scale)}
      labelPlace={isTerse ? "beside" : "above"}
      help={isTerse ? undefined : t(texts.scaleHelp)}
      value={store.state.scale}
      options={[
        { value: "auto", label: t(texts.automatic(t(automatic))) },
        ...SCALES.map((scale) => ({ value: scale, label: t(texts.scales[scale]) })),
      ]}
      onChange={(scale) => store.edit({ scale })}
    />
  );
}

export function ImputeControl({ isTerse }: Props): JSX.Element {
  const { store, t } = useApp();
  return (
    <Select
      label={t(texts.impute)}
      labelPlace={isTerse ? "beside" : "above"}
      help={isTerse ? undefined : t(texts.imputeHelp)}
      value={store.state.impute}
      options={IMPUTATIONS.map((value) => ({ value, label: t(texts.imputations[value]) }))}
      onChange={(impute) => store.edit({ impute })}
    />
  );
}

export function BinningControl({ isTerse }: Props): JSX.Element {
  const { store, t } = useApp();
  const { binning, bins } = store.state;
  // What was asked or typed was in the terms of the axes as they were.
  const unasked = { ask: null, query: [], normals: null };
  const setBins = (count: number | null): void =>
    store.edit(
      { bins: Math.min(MOST_BINS, Math.max(2, Math.round(count ?? 2))), ...unasked },
      "bins",
    );
  return (
    <>
      <Select
        label={t(texts.binning)}
        labelPlace={isTerse ? "beside" : "above"}
        help={isTerse ? undefined : t(texts.binningHelp)}
        value={binning}
        options={BINNING_CHOICES.map((value) => ({ value, label: t(texts.binnings[value]) }))}
        onChange={(next) => store.edit({ binning: next, ...unasked })}
      />
      {binning !== "none" && (
        <NumberField
          label={t(texts.bins)}
          value={bins}
          slider={[2, 12]}
          step={1}
          onInput={setBins}
          onSettle={() => store.endGesture()}
        />
      )}
    </>
  );
}
