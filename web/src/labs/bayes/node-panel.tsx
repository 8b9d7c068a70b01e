import type { Network, NetworkNode } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { Select } from "../../components/fields.js";
import { GridTable } from "../../components/grid.js";
import type { Namer } from "../../datasets/names.js";
import type { Grid } from "../../steps/explanation.js";
import { formatNumber, formatPercent } from "../../texts/format.js";
import { bayesTexts } from "./texts.js";

const MOST_ROWS = 200;

function tableOf(network: Network, node: NetworkNode, nameOf: Namer): Grid {
  const parents = node.parents.flatMap((name) =>
    network.nodes.filter((other) => other.name === name),
  );
  const width = node.states.length;
  const rowCount = node.table.length / width;
  return {
    head: [...node.parents.map(nameOf), ...node.states.map((state) => `P(${nameOf(state)})`)],
    textColumns: parents.length,
    lines: Array.from({ length: Math.min(MOST_ROWS, rowCount) }, (_, row) => {
      let stride = rowCount;
      const given = parents.map(({ states }) => {
        stride /= states.length;
        return nameOf(states[Math.floor(row / stride) % states.length]);
      });
      return {
        cells: [
          ...given,
          ...Array.from(node.table.subarray(row * width, (row + 1) * width), formatNumber),
        ],
      };
    }),
  };
}

/** One node in full. Its buttons are also the keyboard's way to set evidence. */
export function NodePanel({ network }: { network: Network }): JSX.Element {
  const { bayes, t } = useApp();
  const nameOf = bayes.nameOf.value;
  const node =
    network.nodes.find(({ name }) => name === bayes.selected.value) ??
    network.nodes.find(({ parents }) => parents.length > 0) ??
    network.nodes[0];
  const observed = new Map(bayes.evidence.value).get(node.name);
  const [priors, posteriors] = [bayes.priors, bayes.beliefs].map(
    (beliefs) => beliefs.value?.posterior.marginals[node.name],
  );
  const hiddenRows = node.table.length / node.states.length - MOST_ROWS;
  return (
    <div class="explanation">
      <Select
        label={t(bayesTexts.node)}
        labelPlace="beside"
        value={node.name}
        options={network.nodes.map(({ name }) => ({ value: name, label: nameOf(name) }))}
        onChange={(name) => {
          bayes.selected.value = name;
        }}
      />
      <div class="states">
        <div class="state muted" aria-hidden="true">
          <span />
          <span>{t(bayesTexts.prior)}</span>
          <span>{t(bayesTexts.posterior)}</span>
        </div>
        {node.states.map((state) => (
          <button
            key={state}
            class="state"
            aria-pressed={state === observed}
            onClick={() => {
              bayes.toggle(node.name, state);
            }}
          >
            <span class="bar" style={{ width: `${100 * (posteriors?.[state] ?? 0)}%` }} />
            <span>{nameOf(state)}</span>
            <span>{priors && formatPercent(priors[state])}</span>
            <strong>{posteriors && formatPercent(posteriors[state])}</strong>
          </button>
        ))}
      </div>
      <h2>{t(bayesTexts.table)}</h2>
      <GridTable grid={tableOf(network, node, nameOf)} />
      {hiddenRows > 0 && <p class="muted">{t(bayesTexts.moreRows(hiddenRows))}</p>}
    </div>
  );
}
