import type { Column, Phrase, Resampled } from "goldpan";

import { colorOf, markerPath } from "../../plot/palette.js";
import { Path } from "../../plot/path.js";
import { radiusFor } from "../../plot/points.js";
import { balanceTexts } from "../scores/balance-texts.js";
import type { Scene } from "../table/scene.js";
import type { Fit } from "./fit.js";
import type { Overlay } from "./overlay.js";

const MOST_INVENTED_DRAWN = 4000;

/** The rows that the model learnt from, which its steps number: new ones follow, and dropped ones have no class. */
export function resampledScene(scene: Scene, { dropped, added, sources }: Resampled): Scene {
  const { table, target, classes } = scene;
  if (!target || !classes) return scene;
  const extend = <Own extends Column>(column: Own, isClass = column === target): Own => {
    const own = isClass ? undefined : added.columns.find(({ name }) => name === column.name);
    const cells = [
      ...column.values,
      ...(own?.values ?? Array.from(sources, (row) => column.values[row])),
    ];
    if (isClass) for (const row of dropped) cells[row] = column.kind === "numeric" ? NaN : -1;
    return {
      ...column,
      values: column.kind === "numeric" ? Float64Array.from(cells) : Int32Array.from(cells),
    };
  };
  const columns = table.columns.map((column) => extend(column));
  return {
    ...scene,
    table: { ...table, rowCount: table.rowCount + added.rowCount, columns },
    target: columns[table.columns.indexOf(target)],
    classes: extend(classes, true),
  };
}

function resampledIn({ model }: Fit): Resampled | undefined {
  return "resampled" in model ? model.resampled : undefined;
}

export function resamplingCaption(fit: Fit): Phrase[] {
  const { dropped = [], sources = [], partners = [] } = resampledIn(fit) ?? {};
  const isCopy = Array.from(sources, (source, row) => source === partners[row]);
  return [
    ...(dropped.length > 0 ? [balanceTexts.dropped] : []),
    ...(isCopy.includes(true) ? [balanceTexts.copied] : []),
    ...(isCopy.includes(false) ? [balanceTexts.invented] : []),
  ];
}

export function resamplingOverlay(fit: Fit): Overlay {
  const resampled = resampledIn(fit);
  if (!resampled) return {};
  const { dropped, added, sources, partners } = resampled;
  const { table, x, y, classes } = fit.order.scene;
  const sizes = new Float64Array(table.rowCount).fill(1);
  for (const row of dropped) sizes[row] = 0;
  const invented = [...sources.keys()].filter((row) => sources[row] !== partners[row]);
  // A point's area grows with the root of its copies, or twenty of them would hide its neighbours.
  for (const row of sources.filter((source, at) => source === partners[at]))
    sizes[row] = Math.hypot(sizes[row], 1);
  const [xs, ys] = [x, y].map((axis) => {
    const column = added.columns.find(
      ({ name, kind }) => name === axis.column?.name && kind === "numeric",
    );
    return column && !axis.isWhole
      ? column.values
      : Array.from(sources, (source) => axis.positions[source]);
  });
  return {
    sizes,
    below: (pen, plane) => {
      const markers =
        classes?.levels.map(
          (_, label) => new Path(markerPath(label, 0.8 * radiusFor(plane) + 0.6)),
        ) ?? [];
      for (const row of invented.slice(0, MOST_INVENTED_DRAWN)) {
        const [label, pixel] = [
          classes?.values[sources[row]] ?? 0,
          plane.pixelOf([xs[row], ys[row]]),
        ];
        if (Number.isNaN(pixel.x + pixel.y)) continue;
        pen.within({ origin: pixel }, () => {
          pen.stroke(markers[label], { color: colorOf(label) });
        });
      }
    },
  };
}
