import type { Note, Phrase } from "goldpan";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { Notes } from "../../components/notes.js";
import { ToolButtons } from "../../components/tool-buttons.js";
import { linkTexts } from "../../texts/link.js";
import type { Scene } from "./scene.js";
import { tableTexts } from "./texts.js";
import type { Tool } from "./workbench.js";

export function Toolbar({
  tools: wanted,
  children,
}: {
  tools: Tool[];
  children: ComponentChildren;
}): JSX.Element {
  const { workbench, accessTo } = useApp();
  const isFixed = workbench.scene.value?.isFixed === true || accessTo("edits") !== "shown";
  const tools = isFixed ? wanted.filter((tool) => tool === "ask") : wanted;
  const chosen = tools.includes(workbench.tool.value)
    ? workbench.tool.value
    : (tools.at(0) ?? "ask");
  useLayoutEffect(() => {
    workbench.tool.value = chosen;
  }, [workbench, chosen]);
  // Ask was then no choice of the user's.
  useLayoutEffect(() => (isFixed ? () => (workbench.tool.value = "move") : undefined), [isFixed]);
  return (
    <div class="toolbar">
      <ToolButtons tools={tools} names={tableTexts.tools} chosen={workbench.tool} />
      <div class="legend" tabIndex={0}>
        {children}
      </div>
    </div>
  );
}

function countHidden({ x, y }: Scene): number {
  let count = 0;
  for (let row = 0; row < x.positions.length; row++) {
    if (Number.isNaN(x.positions[row] + y.positions[row])) count++;
  }
  return count;
}

/** Says what the picture is of, and what was assumed on the way to it. */
export function Caption({
  scene,
  lead,
  notes,
}: {
  scene: Scene;
  lead: Phrase | Phrase[];
  notes: readonly Note[];
}): JSX.Element {
  const { workbench } = useApp();
  const hiddenCount = scene.form === "errors" ? 0 : countHidden(scene);
  const sentences = [
    ...[lead].flat(),
    ...(hiddenCount > 0 ? [tableTexts.hiddenRows(hiddenCount)] : []),
    ...scene.unknownNames.map(linkTexts.unknownColumn),
  ];
  return (
    <Notes
      lead={sentences}
      notes={[...notes, ...scene.table.notes]}
      nameOf={workbench.nameOf.value}
    />
  );
}
