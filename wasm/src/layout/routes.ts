import type { GraphLayout, Point } from "./graph.js";

interface Box extends Point {
  width: number;
  height: number;
}

/**
 * Dagre aims its arcs at the boxes' centres, so that they pass behind the neighbours and seem to
 * end there. These run straight down through each layer, and move sideways only between layers.
 */
export function routeArcs(
  boxes: readonly Box[],
  arcs: readonly { from: number; to: number; points: readonly Point[] }[],
): GraphLayout["routes"] {
  const halfHeights = new Map<number, number>();
  for (const { y, height } of boxes)
    halfHeights.set(y, Math.max(halfHeights.get(y) ?? 0, height / 2));
  const through = ({ x, y }: Point): Point[] => {
    const half = halfHeights.get(y);
    return half === undefined
      ? []
      : [
          { x, y: y - half },
          { x, y: y + half },
        ];
  };
  const middles = arcs.map(({ points }) => points.slice(1, -1).flatMap(through));

  // The arcs at one edge of a box are spread along it, in the order that they come from.
  const portsAt = (end: "from" | "to", headingOf: (arc: number) => number): number[] => {
    const arcsOfBox = boxes.map((): number[] => []);
    arcs.forEach((arc, index) => arcsOfBox[arc[end]].push(index));
    const ports: number[] = [];
    arcsOfBox.forEach((own, box) => {
      const { x, width } = boxes[box];
      own.sort((a, b) => headingOf(a) - headingOf(b));
      own.forEach(
        (arc, place) => (ports[arc] = x + 0.8 * width * ((place + 1) / (own.length + 1) - 0.5)),
      );
    });
    return ports;
  };
  const exits = portsAt("from", (arc) => (middles[arc].at(0) ?? boxes[arcs[arc].to]).x);
  const entries = portsAt("to", (arc) => (middles[arc].at(-1) ?? boxes[arcs[arc].from]).x);

  return arcs.map((arc, index) => {
    const [from, to] = [boxes[arc.from], boxes[arc.to]];
    return [
      { x: exits[index], y: from.y + from.height / 2 },
      through({ x: exits[index], y: from.y })[1],
      ...middles[index],
      through({ x: entries[index], y: to.y })[0],
      { x: entries[index], y: to.y - to.height / 2 },
    ];
  });
}
