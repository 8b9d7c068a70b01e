import { graphlib, layout } from "@dagrejs/dagre";

import type { Graph, GraphLayout, Point } from "./graph.js";
import { routeArcs } from "./routes.js";

export function layOutInLayers({ boxes, arcs }: Graph): GraphLayout {
  const graph = new graphlib.Graph();
  const whole = { nodesep: 14, edgesep: 8, ranksep: 40, width: 0, height: 0 };
  const placed = boxes.map((box) => ({ ...box, x: 0, y: 0 }));
  const routed = arcs.map(([from, to]) => ({ from, to, points: [] as Point[] }));
  graph.setGraph(whole);
  placed.forEach((box, index) => graph.setNode(String(index), box));
  arcs.forEach(([from, to], index) => graph.setEdge(String(from), String(to), routed[index]));
  layout(graph);
  return {
    width: whole.width,
    height: whole.height,
    centers: placed.map(({ x, y }) => ({ x, y })),
    routes: routeArcs(placed, routed),
  };
}
