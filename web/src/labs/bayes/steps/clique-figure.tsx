import { extent, max } from "d3-array";
import { hierarchy, tree } from "d3-hierarchy";
import type { Clique, Step } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Zoomable } from "../../../components/zoomable.js";
import { Camera, zoomNeededFor } from "../../../plot/camera.js";
import { colorOf } from "../../../plot/palette.js";
import { type Box, rectangle } from "../../../plot/path.js";
import { type Pen, roughWidth } from "../../../plot/pen.js";
import { drawCourses } from "../figure/draw-arcs.js";
import { abridged } from "../notation.js";
import { type Context, namesAt } from "./context.js";
import { cliqueName } from "./explain-junction.js";
import { cliquesIn } from "./step-marks.js";
import { stepTexts } from "./texts.js";

const LINE = 15;
const GAP = { across: 34, down: 12 };

interface Drawing {
  /** For each clique. */
  boxes: (Box & { lines: string[] })[];
  frame: Box;
}

function drawUp(cliques: readonly Clique[], context: Context): Drawing {
  const texts = cliques.map(({ nodes }, index) => [
    cliqueName(index),
    ...abridged(namesAt(nodes, context), 7),
  ]);
  const width = Math.min(150, 14 + (max(texts.flat(), (text) => roughWidth(text, 12)) ?? 0));
  const height = LINE * (max(texts, ({ length }) => length) ?? 0) + 8;
  const childrenOf = (parent: number): number[] =>
    [...cliques.keys()].filter((index) => cliques[index].parent === parent);
  const placed = tree<number>()
    .nodeSize([height + GAP.down, 1])
    .separation(() => 1)(hierarchy(-1, childrenOf));
  const boxes: Drawing["boxes"] = [];
  for (const { data, x, depth } of placed.descendants().slice(1)) {
    const own = LINE * texts[data].length + 8;
    boxes[data] = {
      x: (depth - 1) * (width + GAP.across),
      y: x - own / 2,
      width,
      height: own,
      lines: texts[data],
    };
  }
  const [top = 0, bottom = 0] = extent(boxes.flatMap((box) => [box.y, box.y + box.height]));
  return {
    boxes,
    frame: { x: 0, y: top, width: (max(boxes, ({ x }) => x) ?? 0) + width, height: bottom - top },
  };
}

export function CliqueFigure({ step, context }: { step: Step; context: Context }): JSX.Element {
  const cliques = cliquesIn(context.steps);
  const message = step.code === "junction.message" ? step.details : undefined;
  const { boxes, frame } = useMemo(() => drawUp(cliques, context), [context.steps, context.nameOf]);
  const drawTree = (pen: Pen): void => {
    cliques.forEach(({ parent }, index) => {
      if (parent < 0) return;
      const [near, far] = [boxes[parent], boxes[index]];
      const ends = [
        { x: near.x + near.width, y: near.y + near.height / 2 },
        { x: far.x, y: far.y + far.height / 2 },
      ];
      const isInward = message?.from === index && message.to === parent;
      const isLit = isInward || (message?.from === parent && message.to === index);
      const style = isLit
        ? { color: pen.theme.accent, width: 2.5 }
        : { color: pen.theme.muted, width: 1, isHeadless: true };
      drawCourses(pen, [isInward ? ends.reverse() : ends], style);
    });
    boxes.forEach((box, index) => {
      pen.fill(rectangle(box, 6), pen.theme.wash);
      if (index === message?.from) pen.fill(rectangle(box, 6), colorOf(2), 0.3);
      pen.stroke(rectangle(box, 6), { color: pen.theme.muted, alpha: 0.5 });
      box.lines.forEach((text, line) => {
        const spot = { x: box.x + 7, y: box.y + 4 + LINE * (line + 0.5) };
        pen.text(text, spot, { weight: line === 0 ? 600 : 400, room: box.width - 10 });
      });
    });
  };
  return (
    <Zoomable
      label={context.t(stepTexts.tree)}
      subject={boxes}
      mostZoom={zoomNeededFor(frame)}
      inputs={[boxes, message]}
      draw={(pen, viewport) => new Camera(frame, viewport, 1.4).look(pen, () => drawTree(pen))}
    />
  );
}
