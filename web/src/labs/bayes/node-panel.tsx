import type { NetworkNode } from "goldpan";
import type { JSX } from "preact";

import type { App } from "../../app/app.js";
import { useApp } from "../../base/use-app.js";
import { AsTable } from "../../components/as-table.js";
import { NumberField } from "../../components/fields.js";
import { Part } from "../../components/part.js";
import type { Grid } from "../../steps/explanation.js";
import { formatPercent } from "../../texts/format.js";
import { sharesOf } from "./beliefs.js";
import { NodeEditor } from "./edit/node-editor.js";
import { TableEditor } from "./edit/table-editor.js";
import { editTexts } from "./edit/texts.js";
import { NodePicker } from "./node-list.js";
import type { Nodes } from "./nodes.js";
import { bayesTexts } from "./texts.js";

/** They are also the keyboard's way to set evidence. */
function StateButtons({ node }: { node: NetworkNode }): JSX.Element {
  const { bayes, t } = useApp();
  const observed = new Map(bayes.evidence.value).get(node.name);
  const [priors, posteriors] = [bayes.priors, bayes.posterior].map(({ value }) =>
    sharesOf([node], value),
  );
  const about = bayes.posterior.value?.isExact === false ? "≈" : "";
  const written = (shares: Float64Array, state: number): string =>
    shares.length > 0 ? about + formatPercent(shares[state]) : "";
  return (
    <div class="states" aria-live="polite">
      <div class="state muted" aria-hidden="true">
        <span />
        <span>{t(bayesTexts.prior)}</span>
        <span>{t(bayesTexts.posterior)}</span>
      </div>
      {node.states.map((state, index) => (
        <button
          key={state}
          class="state"
          aria-pressed={state === observed}
          onClick={() => bayes.toggle(node.name, state)}
        >
          <span class="bar" style={{ width: `${100 * (posteriors.at(index) ?? 0)}%` }} />
          <span>{bayes.nameOf.value(state)}</span>
          <span>{written(priors, index)}</span>
          <strong>{written(posteriors, index)}</strong>
        </button>
      ))}
    </div>
  );
}

function Likelihoods({ node: { name, states } }: { node: NetworkNode }): JSX.Element {
  const { bayes, store, t } = useApp();
  const observed = new Map(bayes.evidence.value).get(name);
  const likelihoods = Array.isArray(observed)
    ? observed
    : states.map((state) => Number(observed === undefined || observed === state));
  const change = (state: number, value: number): void => {
    const next = likelihoods.map((old, index) => (index === state ? Math.max(0, value) : old));
    bayes.observe(name, next, `likelihood ${state}`);
  };
  return (
    <details class="fold">
      <summary>{t(bayesTexts.likelihoods)}</summary>
      <p class="help">{t(bayesTexts.likelihoodsHelp)}</p>
      {states.map((state, index) => (
        <NumberField
          key={state}
          label={bayes.nameOf.value(state)}
          value={likelihoods.at(index) ?? 0}
          slider={[0, 1]}
          step={0.01}
          onInput={(value) => change(index, value ?? 0)}
          onSettle={() => store.endGesture()}
        />
      ))}
    </details>
  );
}

/** Every node, with its parents and its posterior. */
function networkGrid(nodes: Nodes, { bayes, t }: App): Grid {
  const nameOf = bayes.nameOf.value;
  const lines = nodes.map((node) => {
    const shares = Array.from(sharesOf([node], bayes.posterior.value), (share) =>
      formatPercent(share),
    );
    const states = node.states.map((state, index) => `${nameOf(state)} ${shares.at(index) ?? ""}`);
    return { cells: [nameOf(node.name), node.parents.map(nameOf).join(", "), states.join("; ")] };
  });
  const head = [bayesTexts.node, { en: "Parents", zh: "父结点" }, bayesTexts.posterior].map(t);
  return { head, lines, textColumns: 3, wraps: true };
}

/** One node in full. */
export function NodePanel({ nodes, node }: { nodes: Nodes; node: NetworkNode }): JSX.Element {
  const app = useApp();
  const { bayes, accessTo, t } = app;
  const mayEdit = accessTo("edits") === "shown";
  const isBuilding = bayes.tool.value !== "observe";
  return (
    <>
      <NodePicker nodes={nodes} />
      {mayEdit && (
        <details class="fold" open={isBuilding}>
          <summary>{t(editTexts.structure)}</summary>
          <NodeEditor nodes={nodes} node={node} />
        </details>
      )}
      <Part name="evidence">
        <StateButtons node={node} />
        <Likelihoods node={node} />
      </Part>
      <h2>{t(editTexts.table)}</h2>
      <fieldset class="locked" disabled={!mayEdit}>
        <TableEditor key={node.name} nodes={nodes} node={node} />
      </fieldset>
      <AsTable label={bayesTexts.asTable} gridOf={() => networkGrid(nodes, app)} />
    </>
  );
}
