import type { JSX } from "preact";
import { useId } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { ToolButtons } from "../../../components/tool-buttons.js";
import { TOOLS } from "../bayes-lab.js";
import type { Nodes } from "../nodes.js";
import { bayesTexts } from "../texts.js";

/** A smaller network is taken in at a glance. */
const LEAST_NODES_TO_SEARCH = 13;

function Search({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, t } = useApp();
  const id = useId();
  const shown = nodes.map(({ name }) => bayes.nameOf.value(name));
  const seek = (text: string): void => {
    const [typed, names] = [text.trim().toLowerCase(), shown.map((name) => name.toLowerCase())];
    const index = names.includes(typed)
      ? names.indexOf(typed)
      : names.findIndex((name) => name.includes(typed));
    if (typed !== "" && index >= 0) bayes.seek(nodes[index].name);
  };
  return (
    <>
      <input
        type="text"
        list={id}
        aria-label={t(bayesTexts.search)}
        placeholder={t(bayesTexts.search)}
        onInput={({ currentTarget }) => seek(currentTarget.value)}
      />
      <datalist id={id}>
        {shown.map((name, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
    </>
  );
}

export function Toolbar({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, accessTo, t } = useApp();
  const mayEdit = accessTo("edits") === "shown";
  return (
    <div class="toolbar">
      <ToolButtons tools={mayEdit ? TOOLS : []} names={bayesTexts.tools} chosen={bayes.tool} />
      <div class="finders">
        {nodes.length >= LEAST_NODES_TO_SEARCH && <Search nodes={nodes} />}
        {mayEdit && (
          <button
            disabled={!nodes.some(({ position }) => position)}
            onClick={() => bayes.editor.tidy()}
          >
            {t(bayesTexts.tidy)}
          </button>
        )}
      </div>
    </div>
  );
}
