import type { NetworkNode } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { TextField } from "../../../components/fields.js";
import { IconButton } from "../../../components/icon.js";
import { NodeList } from "../node-list.js";
import type { Nodes } from "../nodes.js";
import { editTexts } from "./texts.js";

/** All that the picture's tools do to a node and its arcs, for the keyboard too. */
export function NodeEditor({ nodes, node }: { nodes: Nodes; node: NetworkNode }): JSX.Element {
  const { bayes, t } = useApp();
  const { editor } = bayes;
  const nameOf = bayes.nameOf.value;
  return (
    <div class="node-editor">
      <TextField
        label={t(editTexts.name)}
        labelPlace="beside"
        value={nameOf(node.name)}
        onChange={(name) => editor.renameNode(node.name, name)}
      />
      <div class="labelled" role="group" aria-label={t(editTexts.states)}>
        <span>{t(editTexts.states)}</span>
        <div class="state-names">
          {node.states.map((state, index) => (
            <div key={index}>
              <TextField
                label={t(editTexts.state(index + 1))}
                labelPlace="hidden"
                value={nameOf(state)}
                onChange={(name) => editor.renameState(node, state, name)}
              />
              <IconButton
                icon="close"
                label={t(editTexts.remove(nameOf(state)))}
                disabled={node.states.length <= 2}
                onClick={() => editor.removeState(node, index)}
              />
            </div>
          ))}
          <button onClick={() => editor.addState(node)}>{t(editTexts.addState)}</button>
        </div>
      </div>
      <div class="labelled" role="group" aria-label={t(editTexts.parents)}>
        <span>{t(editTexts.parents)}</span>
        <NodeList
          prompt={t(editTexts.addParent)}
          names={node.parents}
          offered={nodes.filter((other) => other !== node)}
          onAdd={(parent) => void editor.connect(parent, node.name)}
          onRemove={(parent) => editor.disconnect(parent, node.name)}
        />
      </div>
      <div class="button-row">
        <button onClick={() => editor.addNode()}>{t(editTexts.addNode)}</button>
        <button onClick={() => editor.removeNode(node.name)}>{t(editTexts.removeNode)}</button>
      </div>
    </div>
  );
}
