import { cross, extent, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { findColumn } from "goldpan";
import type { JSX } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { type Size, useSize } from "../../../base/use-size.js";
import { Checkbox } from "../../../components/fields.js";
import { type Axis, axisOf } from "../../../plot/axis.js";
import { type Draw, Layer } from "../../../plot/layer.js";
import { colorOf } from "../../../plot/palette.js";
import { type Box, circle, Path, type Point, rectangle } from "../../../plot/path.js";
import { formatNumber } from "../../../texts/format.js";
import { axisCandidates } from "../roles.js";
import type { Scene } from "../scene.js";
import { dataTexts } from "./texts.js";

const MOST_FEATURES = 6;
const FIRST_FEATURES = 4;
const MOST_OFFERED = 100;
const MOST_DOTS = 1200;
const GAP = 4;

interface Panel {
  box: Box;
  across: Axis;
  down: Axis;
  spotOf: (row: number) => Point;
}

function panelsOf(axes: readonly Record<"x" | "y", Axis>[], { width, height }: Size): Panel[] {
  const [pitchX, pitchY] = [width / axes.length, height / axes.length];
  return cross(axes.keys(), axes.keys(), (line, place) => {
    const box = {
      x: place * pitchX + GAP / 2,
      y: line * pitchY + GAP / 2,
      width: pitchX - GAP,
      height: pitchY - GAP,
    };
    const [across, down] = [axes[place].x, axes[line].y];
    const toX = scaleLinear(across.domain, [box.x, box.x + box.width]);
    const toY = scaleLinear(down.domain, [box.y + box.height, box.y]);
    return {
      box,
      across,
      down,
      spotOf: (row) => ({ x: toX(across.positions[row]), y: toY(down.positions[row]) }),
    };
  });
}

function evenRows(count: number): number[] {
  return range(0, count, Math.max(1, count / MOST_DOTS)).map(Math.floor);
}

function Matrix({ scene, names }: { scene: Scene; names: string[] }): JSX.Element {
  const { workbench, t } = useApp();
  const nameOf = workbench.nameOf.value;
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const { table, marks, shown } = scene;
  const panels = useMemo(() => {
    const axes = names
      .map((name) => findColumn(table, name))
      .map((column) => ({
        x: axisOf(column, "x", table.rowCount),
        y: axisOf(column, "y", table.rowCount),
      }));
    return size ? panelsOf(axes, size) : [];
  }, [table, JSON.stringify(names), size]);
  const pairs = panels.filter(({ across, down }) => across.column !== down.column);
  const namesOf = ({ across, down }: Panel): string[] =>
    [across, down].map(({ column }) => column?.name ?? "");

  const draw = useCallback<Draw>(
    (pen) => {
      const rows = evenRows(table.rowCount);
      const side = rows.length > 400 ? 1.6 : rows.length > 40 ? 2.6 : 4.5;
      for (const { box, across, down, spotOf } of panels) {
        if (across.column === down.column) {
          const { column } = across;
          const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
          const style = { align: "center", room: box.width - 4 } as const;
          pen.box(box, pen.theme.wash);
          pen.text(nameOf(column?.name ?? ""), middle, { ...style, weight: 500 });
          if (column?.kind === "numeric" && !column.mark)
            pen.text(
              extent(column.values)
                .map((end = NaN) => formatNumber(end))
                .join(" – "),
              { ...middle, y: middle.y + 16 },
              { ...style, size: 10.5, color: pen.theme.muted },
            );
          continue;
        }
        pen.stroke(rectangle(box), { color: pen.theme.rule });
        for (const row of rows) {
          const { x, y } = spotOf(row);
          if (Number.isFinite(x + y))
            pen.box(
              { x: x - side / 2, y: y - side / 2, width: side, height: side },
              colorOf(marks?.[row] ?? 0),
            );
        }
      }
    },
    [panels, marks, nameOf],
  );
  const pointed = workbench.pointedRow.value;
  const lit = pointed === undefined ? (workbench.litRows.value ?? []) : [pointed];
  const drawMarks: Draw = (pen) => {
    const rings = new Path();
    for (const panel of pairs) {
      if (namesOf(panel).every((name, side) => name === shown[side]))
        pen.stroke(rectangle(panel.box), { color: pen.theme.accent, width: 2 });
      for (const at of evenRows(lit.length)) {
        const spot = panel.spotOf(lit[at]);
        if (Number.isFinite(spot.x + spot.y)) circle(spot, 4, rings);
      }
    }
    pen.stroke(rings, { color: pen.theme.ink, width: 1.4 });
  };
  return (
    <div class="figure pairs">
      <div ref={surface} class="surface" role="group" aria-label={t(dataTexts.pairs)}>
        {size && <Layer size={size} draw={draw} />}
        {size && <Layer size={size} draw={drawMarks} />}
        {pairs.map((panel, place) => {
          const [[x, y], { box }] = [namesOf(panel), panel];
          return (
            <button
              key={place}
              style={{
                left: `${box.x}px`,
                top: `${box.y}px`,
                width: `${box.width}px`,
                height: `${box.height}px`,
              }}
              title={t(dataTexts.plotPair(nameOf(x), nameOf(y)))}
              onClick={() =>
                workbench.setRoles({ x, y, ...(scene.featureSet === "x" && { features: "shown" }) })
              }
            />
          );
        })}
      </div>
    </div>
  );
}

export function PairsView({ scene }: { scene: Scene }): JSX.Element {
  const { workbench, t } = useApp();
  const { table, available, shown } = scene;
  const [wanted, setWanted] = useState<string[]>(() =>
    [...new Set([...shown, ...axisCandidates(table, available)])].slice(0, FIRST_FEATURES),
  );
  const kept = available.filter((name) => wanted.includes(name));
  const names = kept.length > 1 ? kept : available.slice(0, FIRST_FEATURES);
  if (names.length < 2) return <p class="explanation muted">{t(dataTexts.needsTwo)}</p>;
  const toggle = (name: string, isOn: boolean): void => {
    const others = wanted.filter((other) => other !== name && names.includes(other));
    setWanted(
      isOn
        ? [...new Set([...others, ...names, name])].slice(-MOST_FEATURES)
        : names.filter((other) => other !== name),
    );
  };
  return (
    <>
      <Matrix scene={scene} names={names} />
      <div class="pair-choice">
        <p class="help">
          {t(dataTexts.pairsHint)}{" "}
          {table.rowCount > MOST_DOTS && t(dataTexts.pairsSample(MOST_DOTS))}
        </p>
        {available.length > 2 && (
          <details>
            <summary>{t(dataTexts.choosePairs(MOST_FEATURES))}</summary>
            <div>
              {available.slice(0, MOST_OFFERED).map((name) => (
                <Checkbox
                  key={name}
                  label={workbench.nameOf.value(name)}
                  value={names.includes(name)}
                  onChange={(isOn) => toggle(name, isOn)}
                />
              ))}
            </div>
          </details>
        )}
      </div>
    </>
  );
}
