import { range } from "d3-array";
import type { NetworkNode } from "goldpan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { Pager } from "../../../components/pager.js";
import { asFraction, formatExact, formatNumber } from "../../../texts/format.js";
import { type Nodes, nodesNamed, stateNamesAt } from "../nodes.js";
import { entryName } from "../notation.js";
import { editTexts } from "./texts.js";
import { withTyped } from "./typed-shares.js";

const ROWS_PER_PAGE = 32;

interface Props {
  nodes: Nodes;
  node: NetworkNode;
}

/** A third stays 1/3. */
function typedForm(share: number): string {
  return formatExact(share).length <= 8
    ? formatExact(share)
    : (asFraction(share) ?? formatNumber(share));
}

function Cell({ nodes, node, place }: Props & { place: number }): JSX.Element {
  const { bayes } = useApp();
  const [draft, setDraft] = useState<string>();
  const enter = (text: string): void => {
    const outcome = withTyped(node, place, text);
    if (outcome instanceof Float64Array) bayes.editor.setTable(node.name, outcome);
    else bayes.editor.refuse(outcome);
    setDraft(undefined);
  };
  return (
    <input
      type="text"
      aria-label={entryName(nodes, node, place, bayes.nameOf.value)}
      value={draft ?? typedForm(node.table[place])}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={() => draft !== undefined && enter(draft)}
      onPaste={(event) => {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        if (!/\s/.test(text)) return;
        event.preventDefault();
        enter(text);
      }}
    />
  );
}

export function TableEditor({ nodes, node }: Props): JSX.Element {
  const { accessTo, bayes, t } = useApp();
  const nameOf = bayes.nameOf.value;
  const parents = nodesNamed(nodes, node.parents);
  const width = node.states.length;
  const rowCount = node.table.length / width;
  const [wanted, setFirst] = useState(0);
  const first = wanted < rowCount ? wanted : 0;
  const end = Math.min(rowCount, first + ROWS_PER_PAGE);
  return (
    <>
      <div class="grid shares">
        <table>
          <thead>
            <tr>
              {node.parents.map((name) => (
                <th key={name} class="text">
                  {nameOf(name)}
                </th>
              ))}
              {node.states.map((state, index) => (
                <th key={index}>P({nameOf(state)})</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(first, end).map((row) => (
              <tr key={row}>
                {stateNamesAt(parents, row).map((state, index) => (
                  <td key={node.parents[index]} class="text">
                    {nameOf(state)}
                  </td>
                ))}
                {range(width).map((state) => (
                  <td key={state}>
                    <Cell nodes={nodes} node={node} place={row * width + state} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rowCount > ROWS_PER_PAGE && (
        <Pager
          first={first}
          end={end}
          count={rowCount}
          labels={[editTexts.earlierRows, editTexts.laterRows]}
          onTurn={(pages) => setFirst(first + pages * ROWS_PER_PAGE)}
        />
      )}
      {accessTo("edits") === "shown" && <p class="help">{t(editTexts.tableHelp)}</p>}
    </>
  );
}
