import type { Signal } from "@preact/signals";
import type { Phrase } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { ui } from "../texts/ui.js";
import { Icon, type IconName } from "./icon.js";

interface Props<Tool extends IconName> {
  tools: readonly Tool[];
  names: Record<Tool, Phrase>;
  chosen: Signal<Tool>;
}

/** What the pointer does in the picture. */
export function ToolButtons<Tool extends IconName>({
  tools,
  names,
  chosen,
}: Props<Tool>): JSX.Element {
  const { t } = useApp();
  return (
    <div class={tools.length > 0 ? "segmented" : ""} role="group" aria-label={t(ui.tools)}>
      {tools.map((tool) => (
        <button
          key={tool}
          aria-pressed={tool === chosen.value}
          title={t(names[tool])}
          onClick={() => {
            chosen.value = tool;
          }}
        >
          <Icon name={tool} />
          <span>{t(names[tool])}</span>
        </button>
      ))}
    </div>
  );
}
