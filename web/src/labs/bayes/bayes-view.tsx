import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { LabFrame } from "../../app/lab-frame.js";
import { OpenButtons } from "../../app/open-buttons.js";
import { WorkStatus } from "../../app/work-status.js";
import { Select, type Option } from "../../components/fields.js";
import { IconButton } from "../../components/icon.js";
import { Notes } from "../../components/notes.js";
import { NETWORK_IDS, TITLES, type NetworkId } from "../../datasets/built-in.js";
import { formatExact, formatNumber } from "../../texts/format.js";
import { NetworkFigure } from "./network-figure.js";
import { NodePanel } from "./node-panel.js";
import { bayesTexts } from "./texts.js";

function NetworkControls(): JSX.Element {
  const { store, t } = useApp();
  const { network } = store.state;
  const options: Option<string>[] = NETWORK_IDS.map((id) => ({ value: id, label: t(TITLES[id]) }));
  const own = [network, ...store.state.shelf].filter((source) => "nodes" in source);
  for (const { name } of own) options.push({ value: `own:${name}`, label: name });
  const choose = (id: string): void => {
    const chosen = own.find(({ name }) => id === `own:${name}`);
    store.edit({ network: chosen ?? { kind: "built-in", id: id as NetworkId }, evidence: [] });
  };
  return (
    <div class="group">
      <h2>{t(bayesTexts.network)}</h2>
      <Select
        label={t(bayesTexts.network)}
        labelPlace="hidden"
        value={network.kind === "own" ? `own:${network.name}` : network.id}
        options={options}
        onChange={choose}
      />
      <OpenButtons />
    </div>
  );
}

function EvidenceList(): JSX.Element {
  const { bayes, store, t } = useApp();
  const evidence = bayes.evidence.value;
  return (
    <div class="group">
      <h2>{t(bayesTexts.evidence)}</h2>
      {evidence.map(([node, state]) => {
        const finding = [node, state].map(bayes.nameOf.value).join(" = ");
        return (
          <div key={node} class="finding">
            <span>{finding}</span>
            <IconButton
              icon="close"
              label={t(bayesTexts.retract(finding))}
              onClick={() => {
                bayes.toggle(node, state);
              }}
            />
          </div>
        );
      })}
      {evidence.length === 0 ? (
        <p class="help">{t(bayesTexts.noEvidence)}</p>
      ) : (
        <button
          onClick={() => {
            store.edit({ evidence: [] });
          }}
        >
          {t(bayesTexts.clear)}
        </button>
      )}
    </div>
  );
}

/** From its logarithm, which goes on where the number itself would round to 0. */
function formatProbability(log: number): string {
  const exponent = Math.floor(log / Math.LN10);
  if (exponent >= -4) return formatNumber(Math.exp(log));
  return `${formatNumber(Math.exp(log - exponent * Math.LN10))}e${formatExact(exponent)}`;
}

export function BayesView(): JSX.Element {
  const { bayes, store, t } = useApp();
  const [network, diagram, beliefs] = [
    bayes.network.value,
    bayes.diagram.value,
    bayes.beliefs.value,
  ];
  const source = store.state.network;
  const nameOf = bayes.nameOf.value;
  return (
    <LabFrame
      isStale={bayes.isInferring.value}
      setup={
        <>
          <NetworkControls />
          <EvidenceList />
        </>
      }
      picture={
        <>
          <div class="stage">
            {diagram && <NetworkFigure diagram={diagram} />}
            <WorkStatus nameOf={nameOf} />
          </div>
          <Notes
            lead={[bayesTexts.caption]}
            notes={(source.kind === "own" && source.notes) || []}
            nameOf={nameOf}
          />
        </>
      }
      panels={{ model: network && <NodePanel network={network} /> }}
      footer={
        <>
          <p class="muted">
            {diagram && t(bayesTexts.size(diagram.cards.length, diagram.routes.length))}
          </p>
          {beliefs && (
            <p class="score">
              {t(bayesTexts.evidenceProbability)}{" "}
              <strong>{formatProbability(beliefs.posterior.logEvidenceProbability)}</strong>
            </p>
          )}
        </>
      }
    />
  );
}
