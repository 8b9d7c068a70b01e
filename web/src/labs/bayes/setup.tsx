import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { type Option, Select } from "../../components/fields.js";
import { IconButton } from "../../components/icon.js";
import { OpenButtons } from "../../components/open-buttons.js";
import { Part } from "../../components/part.js";
import { NETWORK_IDS, type NetworkId, TITLES } from "../../datasets/built-in.js";
import { FRESH_QUESTIONS } from "../../state/state.js";
import { tableTexts } from "../table/texts.js";
import { describeFinding } from "./findings.js";
import { bayesTexts } from "./texts.js";

export function NetworkControls(): JSX.Element {
  const { bayes, store, accessTo, t } = useApp();
  const { network } = store.state;
  const options: Option<string>[] = NETWORK_IDS.map((id) => ({ value: id, label: t(TITLES[id]) }));
  const own = [network, ...store.state.shelf].filter((source) => "nodes" in source);
  for (const { name, origin } of own) {
    const label = origin ? name.replace(origin, t(tableTexts.edited(t(TITLES[origin])))) : name;
    options.push({ value: `own:${name}`, label, group: t(tableTexts.own) });
  }
  const choose = (id: string): void => {
    const chosen = own.find(({ name }) => id === `own:${name}`);
    store.edit({
      network: chosen ?? { kind: "built-in", id: id as NetworkId },
      ...FRESH_QUESTIONS,
    });
  };
  return (
    <Part name="data">
      <div class="group">
        <h2>{t(bayesTexts.network)}</h2>
        <Select
          label={t(bayesTexts.network)}
          labelPlace="hidden"
          value={network.kind === "own" ? `own:${network.name}` : network.id}
          options={options}
          onChange={choose}
        />
        {accessTo("data") === "shown" && <OpenButtons onNew={() => bayes.editor.startAnew()} />}
      </div>
    </Part>
  );
}

export function EvidenceList(): JSX.Element {
  const { bayes, store, t } = useApp();
  const evidence = bayes.evidence.value;
  return (
    <div class="group">
      <h2>{t(bayesTexts.evidence)}</h2>
      {evidence.map((finding) => {
        const text = describeFinding(finding, bayes.nameOf.value);
        return (
          <div key={finding[0]} class="finding">
            <span>{text}</span>
            <IconButton
              icon="close"
              label={t(bayesTexts.retract(text))}
              onClick={() => bayes.observe(finding[0])}
            />
          </div>
        );
      })}
      {evidence.length === 0 ? (
        <p class="help">{t(bayesTexts.noEvidence)}</p>
      ) : (
        <button onClick={() => store.edit({ evidence: [] })}>{t(bayesTexts.clear)}</button>
      )}
    </div>
  );
}
