import { extent, max, pairs } from "d3-array";
import type { Graph, GraphLayout } from "goldpan";

import type { Namer } from "../../../datasets/names.js";
import type { Box, Point } from "../../../plot/path.js";
import { type Arc, arcsOf, type Nodes } from "../nodes.js";
import { type Card, cardSize, cardsOf } from "./cards.js";

const GAP = 14;
const MOST_SPREAD = 3;

export interface Diagram {
  cards: Card[];
  arcs: readonly Arc[];
  frame: Box;
  /** The ways that the automatic layout found round the cards, by "from,to". */
  routes: ReadonlyMap<string, Point[]>;
}

export function graphOf(nodes: Nodes, nameOf: Namer): Graph {
  return { boxes: nodes.map((node) => cardSize(node, nameOf)), arcs: arcsOf(nodes) };
}

export function laidOut(nodes: Nodes, layout: GraphLayout, nameOf: Namer): Diagram {
  const arcs = arcsOf(nodes);
  return {
    cards: cardsOf(nodes, layout.centers, nameOf),
    arcs,
    frame: { x: 0, y: 0, width: layout.width, height: layout.height },
    routes: new Map(arcs.map((arc, index) => [arc.join(), layout.routes[index]])),
  };
}

/** Undefined unless every node has a position. */
export function placed(nodes: Nodes, nameOf: Namer): Diagram | undefined {
  const centers = nodes.flatMap(({ position }) => position ?? []);
  if (centers.length < nodes.length) return undefined;
  const cards = cardsOf(nodes, centers, nameOf);
  const [left = 0, right = 0] = extent(cards.flatMap(({ x, width }) => [x, x + width]));
  const [top = 0, bottom = 0] = extent(cards.flatMap(({ y, height }) => [y, y + height]));
  const frame = { x: left, y: top, width: right - left, height: bottom - top };
  return { cards, arcs: arcsOf(nodes), frame, routes: new Map() };
}

/** By how much the positions must grow for these two to stand clear of each other. */
function spreadFor(a: Card, b: Card): number {
  return Math.min(
    ((a.width + b.width) / 2 + GAP) / Math.abs(a.center.x - b.center.x),
    ((a.height + b.height) / 2 + GAP) / Math.abs(a.center.y - b.center.y),
  );
}

/**
 * Other programs draw smaller nodes, so a file's positions are spread until the cards fit. Those
 * that would not fit even so, as when all are at 0, are left to the automatic layout.
 */
export function withRoomForCards(nodes: Nodes): Nodes {
  const cards = placed(nodes, (name) => name)?.cards ?? [];
  const needs = cards.map((a) => max(cards, (b) => (a === b ? 1 : spreadFor(a, b))) ?? 1);
  const isHopeless = needs.filter((need) => need > MOST_SPREAD).length > cards.length / 2;
  const spread = max(needs.filter((need) => need <= MOST_SPREAD)) ?? 1;
  return nodes.map(({ position, ...node }) =>
    position && !isHopeless
      ? {
          ...node,
          position: { x: Math.round(spread * position.x), y: Math.round(spread * position.y) },
        }
      : node,
  );
}

/** Where the line from a card's middle towards a point leaves the card. */
export function edgeOf({ center, width, height }: Card, towards: Point): Point {
  const [across, down] = [towards.x - center.x, towards.y - center.y];
  const share = Math.min(1, width / 2 / Math.abs(across), height / 2 / Math.abs(down));
  return { x: center.x + share * across, y: center.y + share * down };
}

/** Two points are a straight line. More are a route that heads down through each. */
export function courseOf({ cards, routes }: Diagram, arc: Arc): Point[] {
  const [from, to] = arc.map((end) => cards[end]);
  const route = routes.get(arc.join()) ?? [];
  return route.length > 0 ? route : [edgeOf(from, to.center), edgeOf(to, from.center)];
}

function distanceToSegment(point: Point, [start, end]: [Point, Point]): number {
  const [across, down] = [end.x - start.x, end.y - start.y];
  const along =
    ((point.x - start.x) * across + (point.y - start.y) * down) / (across ** 2 + down ** 2);
  const share = Math.min(1, Math.max(0, along || 0));
  return Math.hypot(start.x + share * across - point.x, start.y + share * down - point.y);
}

export function distanceToArc(diagram: Diagram, arc: Arc, point: Point): number {
  return Math.min(...pairs(courseOf(diagram, arc)).map((ends) => distanceToSegment(point, ends)));
}
