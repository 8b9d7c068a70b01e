import type { Axis } from "../../plot/axis.js";
import { type Box, rectangle } from "../../plot/path.js";
import type { Pen } from "../../plot/pen.js";
import type { Plane } from "../../plot/plane.js";
import type { Range } from "../../state/state.js";
import { type Condition, holds } from "./conditions.js";
import type { Fit } from "./fit.js";

/** Neighbouring cells of a nominal axis join, so that an outline has no walls inside it. */
function stretchesOf({ column, domain }: Axis, conditions: readonly Condition[]): Range[] {
  const own = conditions.filter((condition) => condition.column.name === column?.name);
  if (column?.kind !== "nominal") {
    const bounds = (ignored: string): number[] =>
      own
        .filter(({ relation }) => relation !== "!=" && !relation.startsWith(ignored))
        .map(({ values }) => values[0]);
    const [low, high] = [Math.max(domain[0], ...bounds("<")), Math.min(domain[1], ...bounds(">"))];
    return low <= high ? [[low, high]] : [];
  }
  const stretches: Range[] = [];
  for (const level of column.levels.keys()) {
    if (!own.every((condition) => holds(condition, level))) continue;
    const last = stretches.at(-1);
    if (last?.[1] === level - 0.5) last[1] = level + 0.5;
    else stretches.push([level - 0.5, level + 0.5]);
  }
  return stretches;
}

/** Where the conditions on the two axes hold. */
export function boxesOf(plane: Plane, conditions: readonly Condition[]): Box[] {
  const downs = stretchesOf(plane.y, conditions);
  return stretchesOf(plane.x, conditions).flatMap((across) =>
    downs.map((down) => plane.boxOf(across, down)),
  );
}

function offAxis({ x, y }: Plane, conditions: readonly Condition[]): Condition[] {
  return conditions.filter(
    ({ column: { name } }) => name !== x.column?.name && name !== y.column?.name,
  );
}

/** Whether the other conditions hold where the regions hold their features. */
export function isOnSlice({ model }: Fit, plane: Plane, conditions: readonly Condition[]): boolean {
  return offAxis(plane, conditions).every((condition) =>
    holds(
      condition,
      model.typicalRow[model.features.findIndex(({ name }) => name === condition.column.name)],
    ),
  );
}

/** Dashed where there are conditions that the axes cannot show. */
export function outline(
  pen: Pen,
  plane: Plane,
  conditions: readonly Condition[],
  stroke = { color: pen.theme.ink, width: 1.5 },
): void {
  const dash = offAxis(plane, conditions).length > 0 ? [6, 4] : [];
  for (const box of boxesOf(plane, conditions)) pen.stroke(rectangle(box), { ...stroke, dash });
}
