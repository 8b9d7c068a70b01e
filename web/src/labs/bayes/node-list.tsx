import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { type Option, Select } from "../../components/fields.js";
import { IconButton } from "../../components/icon.js";
import type { Namer } from "../../datasets/names.js";
import { ui } from "../../texts/ui.js";
import { editTexts } from "./edit/texts.js";
import type { Nodes } from "./nodes.js";
import { bayesTexts } from "./texts.js";

export function optionsFor(nodes: Nodes, nameOf: Namer): Option<string>[] {
  return nodes.map(({ name }) => ({ value: name, label: nameOf(name) }));
}

/** Picks the node on show. */
export function NodePicker({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, t } = useApp();
  return (
    <Select
      label={t(bayesTexts.node)}
      labelPlace="beside"
      value={bayes.asked.value[0]}
      options={optionsFor(nodes, bayes.nameOf.value)}
      onChange={(name) => bayes.seek(name)}
    />
  );
}

interface Props {
  /** What the menu says, such as "Add a parent…". */
  prompt: string;
  names: readonly string[];
  offered: Nodes;
  onAdd: (name: string) => void;
  onRemove: (name: string) => void;
}

/** Some nodes in order, with a menu of the others. */
export function NodeList({ prompt, names, offered, onAdd, onRemove }: Props): JSX.Element {
  const { bayes, t } = useApp();
  const nameOf = bayes.nameOf.value;
  const others = offered.filter(({ name }) => !names.includes(name));
  const isByKeys = useRef(false);
  const [wanted, setBrowsed] = useState<string>();
  const browsed = others.find(({ name }) => name === wanted)?.name;
  const add = (name: string): void => {
    setBrowsed(undefined);
    onAdd(name);
  };
  return (
    <div class="chips">
      {names.map((name) => (
        <div key={name} class="chip">
          <span>{nameOf(name)}</span>
          <IconButton
            icon="close"
            label={t(editTexts.remove(nameOf(name)))}
            onClick={() => onRemove(name)}
          />
        </div>
      ))}
      {others.length > 0 && (
        <select
          aria-label={prompt}
          value={browsed ?? ""}
          onKeyDown={() => (isByKeys.current = true)}
          onPointerDown={() => (isByKeys.current = false)}
          onChange={({ currentTarget }) => {
            const { value } = currentTarget;
            // Arrow keys change a closed menu at each press, so they only browse it.
            if (isByKeys.current) setBrowsed(value || undefined);
            else if (value) add(value);
            if (!isByKeys.current) currentTarget.value = "";
          }}
        >
          <option value="">{prompt}</option>
          {others.map(({ name }) => (
            <option key={name} value={name}>
              {nameOf(name)}
            </option>
          ))}
        </select>
      )}
      {browsed && <button onClick={() => add(browsed)}>{t(ui.add)}</button>}
    </div>
  );
}

/** The node on show, and any others that are asked about together with it. */
export function AskedNodes({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, store, t } = useApp();
  const asked = bayes.asked.value;
  return (
    <>
      <NodePicker nodes={nodes} />
      <NodeList
        prompt={t(bayesTexts.togetherWith)}
        names={asked.slice(1)}
        offered={nodes.filter(({ name }) => name !== asked[0])}
        onAdd={(name) => store.edit({ asked: [...asked, name] })}
        onRemove={(name) => store.edit({ asked: asked.filter((other) => other !== name) })}
      />
    </>
  );
}
