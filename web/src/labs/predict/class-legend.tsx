import type { JSX } from "preact";

import { useApp } from "../../base/use-app.js";
import { IconButton } from "../../components/icon.js";
import { Swatch } from "../../components/swatch.js";
import { newClassName } from "../table/edits.js";
import type { Scene } from "../table/scene.js";
import { tableTexts } from "../table/texts.js";

/** Each class is also a brush. */
export function ClassLegend({ scene }: { scene: Scene }): JSX.Element {
  const { workbench, t } = useApp();
  const levels = scene.classes?.levels ?? [];
  const brush = workbench.tool.value === "paint" ? workbench.brushClass.value : undefined;
  const names = brush === undefined || levels.includes(brush) ? levels : [...levels, brush];
  const paintWith = (name: string): void => {
    workbench.brush.value = name;
    workbench.tool.value = "paint";
  };
  return (
    <>
      {names.map((name, label) => (
        <button
          key={name}
          aria-pressed={name === brush}
          title={t(tableTexts.paintWith(workbench.nameOf.value(name)))}
          onClick={() => {
            paintWith(name);
          }}
        >
          <Swatch index={label} />
          {workbench.nameOf.value(name)}
        </button>
      ))}
      {brush !== undefined && names === levels && (
        <IconButton
          icon="zoomIn"
          label={t(tableTexts.newClass)}
          onClick={() => {
            paintWith(newClassName(scene));
          }}
        />
      )}
    </>
  );
}
