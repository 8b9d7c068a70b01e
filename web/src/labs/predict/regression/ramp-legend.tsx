import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { valueAlong } from "../../../plot/axis.js";
import { colorOf, shadeOf } from "../../../plot/palette.js";
import { formatValue } from "../../../texts/format.js";
import type { Scene } from "../../table/scene.js";

const BRUSH = { en: "The target of new points", zh: "新添加的点的目标值" };
const SWATCHES = Array.from({ length: 33 }, (_, place) => colorOf(shadeOf(place, [0, 32])));

/** While painting, it also picks the new points' target. */
export function RampLegend({ scene: { target, range } }: { scene: Scene }): JSX.Element | null {
  const { workbench, t } = useApp();
  if (!target || !range) return null;
  const nameOf = workbench.nameOf.value;
  const stops = [0, 0.5, 1].map((share) => colorOf(shadeOf(share, [0, 1])));
  const style = {
    background: `linear-gradient(to right, ${stops.join()}) center / 100% 10px no-repeat`,
  };
  const textAt = (share: number): string => formatValue(target, valueAlong(range, share), nameOf);
  const share = workbench.brushShare.value;
  return (
    <>
      <span class="muted">{nameOf(target.name)}</span>
      {workbench.tool.value === "paint" ? (
        <span class="ramp">
          <input
            type="range"
            style={style}
            aria-label={t(BRUSH)}
            aria-valuetext={textAt(share)}
            min={0}
            max={1}
            step={0.05}
            value={share}
            onInput={({ currentTarget }) => {
              workbench.brushShare.value = currentTarget.valueAsNumber;
            }}
          />
          {textAt(share)}
        </span>
      ) : (
        <span class="ramp">
          {textAt(0)}
          <svg
            viewBox={`0 0 ${SWATCHES.length} 18`}
            preserveAspectRatio="none"
            shape-rendering="crispEdges"
            aria-hidden="true"
          >
            {SWATCHES.map((color, place) => (
              <rect key={place} x={place} y={4} width={1} height={10} fill={color} />
            ))}
          </svg>
          {textAt(1)}
        </span>
      )}
    </>
  );
}
