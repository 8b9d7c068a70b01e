import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";

import type { Graph, GraphLayout } from "./graph.js";

const TICKS = 200;
const GAP = 8;

/** Spreads the boxes over a patch about as wide as it is high, with linked ones near each other. */
export function layOutByForces({ boxes, arcs }: Graph): GraphLayout {
  const placed = boxes.map((box) => ({ ...box, x: NaN, y: NaN }));
  const links = arcs.map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(placed)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .force("arcs", forceLink(links).distance(150))
    .force("spread", forceManyBody().strength(-900))
    .force("across", forceX().strength(0.05))
    .force("down", forceY().strength(0.065));
  // The graph untangles while boxes may still pass through each other.
  simulation.tick(TICKS / 2);
  const room = forceCollide<(typeof placed)[number]>(
    ({ width, height }) => Math.hypot(width, height) / 2 + GAP,
  );
  simulation.force("room", room.iterations(2)).tick(TICKS / 2);

  const left = Math.min(...placed.map(({ x, width }) => x - width / 2));
  const top = Math.min(...placed.map(({ y, height }) => y - height / 2));
  return {
    width: Math.max(...placed.map(({ x, width }) => x + width / 2)) - left,
    height: Math.max(...placed.map(({ y, height }) => y + height / 2)) - top,
    centers: placed.map(({ x, y }) => ({ x: x - left, y: y - top })),
    routes: arcs.map(() => []),
  };
}
