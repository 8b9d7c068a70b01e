import { sum } from "d3-array";
import type { NetworkNode } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { Checkbox, TextField } from "../../../components/fields.js";
import { Working } from "../../../components/grid.js";
import { IconButton } from "../../../components/icon.js";
import { formatExact, formatNumber } from "../../../texts/format.js";
import { type Nodes, sizeOver } from "../nodes.js";
import { abridged, probability } from "../notation.js";
import { TableEditor } from "./table-editor.js";
import { editTexts } from "./texts.js";

interface Props {
  nodes: Nodes;
  node: NetworkNode;
}

function Order({ nodes, node }: Props): JSX.Element {
  const { bayes, t } = useApp();
  return (
    <ol class="variables">
      {nodes.map(({ name }, index) => {
        const shown = bayes.nameOf.value(name);
        return (
          <li key={name}>
            <button
              class="quiet"
              aria-pressed={name === node.name}
              onClick={() => bayes.select(name)}
            >
              {index + 1}. {shown}
            </button>
            <IconButton
              icon="up"
              label={t(editTexts.earlier(shown))}
              disabled={index === 0}
              onClick={() => bayes.editor.reorder(name, -1)}
            />
            <IconButton
              icon="down"
              label={t(editTexts.later(shown))}
              disabled={index === nodes.length - 1}
              onClick={() => bayes.editor.reorder(name, 1)}
            />
          </li>
        );
      })}
    </ol>
  );
}

function Dependence({ nodes, node }: Props): JSX.Element {
  const { bayes, t } = useApp();
  const nameOf = bayes.nameOf.value;
  const earlier = nodes.slice(0, nodes.indexOf(node)).map(({ name }) => name);
  const later = node.parents.filter((name) => !earlier.includes(name));
  const own = nameOf(node.name);
  const given = (names: readonly string[]): string => probability([own], names.map(nameOf));
  return (
    <>
      <p class="help">{t(earlier.length > 0 ? editTexts.keepHelp(own) : editTexts.isFirst(own))}</p>
      {[...earlier, ...later].map((name) => (
        <Checkbox
          key={name}
          label={later.includes(name) ? t(editTexts.isLater(nameOf(name))) : nameOf(name)}
          value={node.parents.includes(name)}
          onChange={(isKept) => {
            if (isKept) void bayes.editor.connect(name, node.name);
            else bayes.editor.disconnect(name, node.name);
          }}
        />
      ))}
      {earlier.length > 0 && later.length === 0 && (
        <Working
          lines={[
            `${given(earlier)} = ${given(earlier.filter((name) => node.parents.includes(name)))}`,
          ]}
        />
      )}
    </>
  );
}

/** The textbook's construction: the chain rule, with the conditions that do not matter struck out. */
export function Guide({ nodes, node }: Props): JSX.Element {
  const { bayes, t } = useApp();
  const nameOf = bayes.nameOf.value;
  const next = nodes.at(nodes.indexOf(node) + 1);
  const factors = nodes.map(({ name, parents }) =>
    probability([nameOf(name)], parents.map(nameOf)),
  );
  const whole = probability(nodes.map(({ name }) => nameOf(name)));
  const needed = sum(nodes, ({ table, states }) => table.length - table.length / states.length);
  const size = sizeOver(nodes);
  const wholeCount = size < 1e15 ? formatExact(size - 1) : `> ${formatNumber(1e15)}`;
  return (
    <>
      <h2>{t(editTexts.order)}</h2>
      <p class="help">{t(editTexts.orderHelp)}</p>
      <Order nodes={nodes} node={node} />
      <div class="with-button">
        <TextField
          label={t(editTexts.name)}
          labelPlace="beside"
          value={nameOf(node.name)}
          onChange={(name) => bayes.editor.renameNode(node.name, name)}
        />
        <button onClick={() => bayes.editor.addNode()}>{t(editTexts.addNode)}</button>
      </div>
      <h2>{t(editTexts.keep)}</h2>
      <Dependence nodes={nodes} node={node} />
      <h2>{t(editTexts.fill)}</h2>
      <TableEditor key={node.name} nodes={nodes} node={node} />
      {next && <button onClick={() => bayes.select(next.name)}>{t(editTexts.nextVariable)}</button>}
      <Working lines={[`${whole} = ${abridged(factors).join(" ")}`]} />
      <p class="help">{t(editTexts.saving(formatExact(needed), wholeCount))}</p>
    </>
  );
}
