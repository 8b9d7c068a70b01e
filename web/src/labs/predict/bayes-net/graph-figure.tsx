import { max } from "d3-array";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { type Size, useSize } from "../../../base/use-size.js";
import type { Point } from "../../../plot/path.js";
import { roughWidth } from "../../../plot/pen.js";
import { arcsAt, type ArcsAtStep } from "../../bayes/learning/arcs.js";
import type { Arc } from "../../bayes/nodes.js";
import { usePredictContext } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import { learningContext } from "./explain.js";

const MARGIN = 14;
const LABEL_SIZE = 12;
const ROW_HEIGHT = { least: 21, most: 44 };
const PORT_DROP = 7;
const HEAD = { length: 7, halfWidth: 3.2 };

const LABEL = { en: "The learnt network", zh: "学到的网络" };

interface Box extends Point {
  width: number;
}

/**
 * The class stands at the left and the features in a column, so that no arc passes a box, and none
 * moves from step to step. A box's point is the middle of its left edge.
 */
function layOut(names: string[], size: Size): { boxes: Box[]; height: number; bow: number } {
  const widthFor = (some: string[], share: number): number =>
    Math.min(share * size.width, 20 + (max(some, (name) => roughWidth(name, LABEL_SIZE)) ?? 0));
  const features = names.slice(0, -1);
  const [classWidth, width] = [widthFor(names.slice(-1), 0.31), widthFor(features, 0.38)];
  const spare = size.width - 2 * MARGIN - classWidth - width;
  // As much for the class's arcs at the left of the column as for the others at its right.
  const bow = Math.min(110, spare / 2);
  const left = MARGIN + spare / 2 - bow;
  const fitting = (size.height - MARGIN) / features.length;
  const rowHeight = Math.max(ROW_HEIGHT.least, Math.min(ROW_HEIGHT.most, fitting));
  const height = Math.max(size.height, Math.floor(rowHeight * features.length + MARGIN));
  const boxes = features.map((_, place) => ({
    x: left + classWidth + bow,
    y: height / 2 + (place - (features.length - 1) / 2) * rowHeight,
    width,
  }));
  return { boxes: [...boxes, { x: left, y: size.height / 2, width: classWidth }], height, bow };
}

/** A curve that leaves and arrives level, with a head. */
function pathsOf([from, to]: Arc, boxes: Box[], bow: number): { line: string; head: string } {
  const last = boxes.length - 1;
  const isSpoke = from === last || to === last;
  const endAt = (node: number, drop: number): Point => {
    const { x, y, width } = boxes[node];
    return { x: isSpoke && node !== last ? x : x + width - Math.abs(drop) / 3, y: y + drop };
  };
  // Heads and tails keep apart where they share a side of a box.
  const drop = PORT_DROP * (Math.sign(boxes[to].y - boxes[from].y) || 1);
  const [start, tip] = [endAt(from, isSpoke ? 0 : drop), endAt(to, to === last ? -drop : 0)];
  const neck = tip.x + (from === last ? -HEAD.length : HEAD.length);
  const reach = Math.sqrt(Math.abs(to - from) / last);
  const bend = isSpoke ? (start.x + tip.x) / 2 : neck + 1.2 * bow * reach;
  return {
    line: `M${start.x} ${start.y}C${bend} ${start.y} ${bend} ${tip.y} ${neck} ${tip.y}`,
    head: `M${tip.x} ${tip.y}L${neck} ${tip.y - HEAD.halfWidth}v${2 * HEAD.halfWidth}z`,
  };
}

function arcsOnShow(fit: Fit, position: number | null): ArcsAtStep {
  if (position !== null) return arcsAt(fit.model.steps ?? [], position);
  const { nodes } = structureOf(fit, "bayes-net");
  return {
    arcs: nodes.flatMap(({ parents }, to) => Array.from(parents, (from): Arc => [from, to])),
  };
}

interface Props {
  fit: Fit;
  /** Among the steps; null for the result. */
  position: number | null;
  chosen?: number;
  /** With it, the nodes are buttons. */
  onChoose?: (node: number | undefined) => void;
}

export function GraphFigure({ fit, position, chosen, onChoose }: Props): JSX.Element {
  const { nodes, nameOf, t } = learningContext(usePredictContext(fit));
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { arcs, changed, node: subject } = arcsOnShow(fit, position);
  const names = nodes.map(({ name }) => nameOf(name));
  const layout = size && layOut(names, size);
  const lit = chosen ?? subject;
  const subjectY = subject === undefined ? undefined : layout?.boxes[subject].y;
  useEffect(() => {
    if (subjectY !== undefined)
      frame.current?.scrollTo(0, subjectY - frame.current.clientHeight / 2);
  }, [subjectY]);

  const classOf = ([from, to]: Arc): string => {
    const isLit =
      changed && chosen === undefined
        ? from === changed.arc[0] && to === changed.arc[1]
        : to === lit;
    return isLit ? "lit" : from === nodes.length - 1 ? "spoke" : "";
  };
  const drawn = [...arcs, ...(changed?.kind === "remove" ? [changed.arc] : [])];
  const Node = onChoose ? "button" : "span";
  return (
    <div ref={frame} class="figure learnt" role="group" aria-label={t(LABEL)} tabIndex={0}>
      {layout && (
        <svg aria-hidden="true" height={layout.height}>
          {drawn.map((arc, place) => {
            const { line, head } = pathsOf(arc, layout.boxes, layout.bow);
            return (
              <g key={arc.join()} class={`${classOf(arc)} ${place < arcs.length ? "" : "removed"}`}>
                <path d={line} />
                <path d={head} class="head" />
              </g>
            );
          })}
        </svg>
      )}
      {layout?.boxes.map(({ x, y, width }, node) => (
        <Node
          key={node}
          class={`node ${node === lit ? "lit" : ""}`}
          title={names[node]}
          aria-pressed={onChoose && node === chosen}
          style={{ left: `${x}px`, top: `${y}px`, width: `${width}px` }}
          onClick={() => onChoose?.(node === chosen ? undefined : node)}
        >
          {names[node]}
        </Node>
      ))}
    </div>
  );
}
