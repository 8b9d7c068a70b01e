import { least } from "d3-array";
import { useRef, useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import type { Camera } from "../../../plot/camera.js";
import type { Point } from "../../../plot/path.js";
import type { Tool } from "../bayes-lab.js";
import type { Arc } from "../nodes.js";
import { type Card, cardAt, stateAt } from "./cards.js";
import { type Diagram, distanceToArc } from "./diagram.js";
import { LEGIBLE_SCALE } from "./draw-cards.js";

/** In pixels: how near a finger must come to an arc, and how far it must go to be dragging. */
const REACH = 12;
const LEAST_DRAG = 4;

const NUDGES: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -20, y: 0 },
  ArrowRight: { x: 20, y: 0 },
  ArrowUp: { x: 0, y: -20 },
  ArrowDown: { x: 0, y: 20 },
};
const CURSORS = {
  observe: "pointer",
  move: "move",
  add: "pointer",
  connect: "crosshair",
  erase: "pointer",
};

/** Points are the screen's. */
interface Tools {
  pointed: { card: number; state: number } | undefined;
  pointedArc: Arc | undefined;
  /** The arc that is being drawn. */
  stretch: { from: Card; to: Point } | undefined;
  point: (point: Point | undefined, camera: Camera) => string | undefined;
  click: (point: Point, camera: Camera) => void;
  grab: (point: Point, camera: Camera) => boolean;
  dragTo: (point: Point, camera: Camera) => void;
  release: () => void;
  press: (key: string) => boolean;
}

/** What the pointer and the keys do to the graph. With no tool, they do nothing. */
export function useTools(diagram: Diagram, tool: Tool | undefined): Tools {
  const { bayes, store } = useApp();
  const { editor } = bayes;
  const { cards } = diagram;
  const [hover, setHover] = useState<Pick<Tools, "pointed" | "pointedArc">>();
  const [drawn, setDrawn] = useState<{ from: string; to: Point }>();
  const drag = useRef<{ card: Card; start: Point; end?: Point }>(undefined);
  const from = tool === "connect" ? cards.find(({ node }) => node.name === drawn?.from) : undefined;

  const arcAt = (spot: Point, { scale }: Camera): Arc | undefined => {
    const nearest =
      tool === "erase"
        ? least(diagram.arcs, (arc) => distanceToArc(diagram, arc, spot))
        : undefined;
    return nearest && distanceToArc(diagram, nearest, spot) < REACH / scale ? nearest : undefined;
  };
  const moveBy = ({ node, center }: Card, { x, y }: Point): void =>
    editor.moveNode(node.name, { x: Math.round(center.x + x), y: Math.round(center.y + y) });
  const finishArc = (start: Card, end: Card | undefined): void => {
    setDrawn(undefined);
    if (end && end.index !== start.index) void editor.connect(start.node.name, end.node.name, true);
  };
  const clickCard = (card: Card, spot: Point): void => {
    const [{ name, states }, state] = [card.node, stateAt(card, spot)];
    if (tool === "erase") editor.removeNode(name, true);
    else if (tool === "connect") setDrawn({ from: name, to: spot });
    else if (tool === "observe" && state >= 0) bayes.toggle(name, states[state]);
    else bayes.select(name);
  };

  return {
    pointed: hover?.pointed,
    pointedArc: hover?.pointedArc,
    stretch: from && drawn && { from, to: drawn.to },
    point(point, camera) {
      const spot = point && tool && camera.inDrawing(point);
      const card = spot && cardAt(cards, spot);
      const state = card && tool === "observe" ? stateAt(card, spot) : -1;
      const pointedArc = spot && !card ? arcAt(spot, camera) : undefined;
      const next = { pointed: card && { card: card.index, state }, pointedArc };
      if (JSON.stringify(next) !== JSON.stringify(hover)) setHover(next);
      if (spot && from) setDrawn({ from: from.node.name, to: spot });
      return tool && (card ?? pointedArc) ? CURSORS[tool] : tool === "add" ? "copy" : undefined;
    },
    click(point, camera) {
      // A drag ends in a click too.
      if (!tool || drag.current?.end) return;
      const spot = camera.inDrawing(point);
      const [card, arc] = [cardAt(cards, spot), arcAt(spot, camera)];
      if (from) finishArc(from, card);
      else if (card && tool === "observe" && camera.scale < LEGIBLE_SCALE)
        bayes.seek(card.node.name);
      else if (card) clickCard(card, spot);
      else if (arc) editor.disconnect(cards[arc[0]].node.name, cards[arc[1]].node.name, true);
      else if (tool === "add") editor.addNode({ x: Math.round(spot.x), y: Math.round(spot.y) });
    },
    grab(point, camera) {
      const start = camera.inDrawing(point);
      const card =
        tool && tool !== "observe" && tool !== "erase" ? cardAt(cards, start) : undefined;
      drag.current = card && { card, start };
      return card !== undefined;
    },
    dragTo(point, camera) {
      if (!drag.current) return;
      const [{ card, start }, end] = [drag.current, camera.inDrawing(point)];
      const by = { x: end.x - start.x, y: end.y - start.y };
      if (!drag.current.end && Math.hypot(by.x, by.y) < LEAST_DRAG / camera.scale) return;
      drag.current.end = end;
      if (tool === "connect") setDrawn({ from: card.node.name, to: end });
      else moveBy(card, by);
    },
    release() {
      if (tool === "connect" && drag.current?.end)
        finishArc(drag.current.card, cardAt(cards, drag.current.end));
      store.endGesture();
    },
    press(key) {
      const selected = cards.find(({ node }) => node.name === bayes.asked.value[0]);
      const nudge = tool === "move" ? NUDGES[key] : undefined;
      if (!tool || !selected) return false;
      if (nudge) {
        moveBy(selected, nudge);
        store.endGesture();
      } else if (key === "Delete" && tool !== "observe")
        editor.removeNode(selected.node.name, true);
      else if (key === "Escape" && from) setDrawn(undefined);
      else return false;
      return true;
    },
  };
}
