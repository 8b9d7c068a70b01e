import { graphlib, layout } from "@dagrejs/dagre";

import { serve } from "../workers/serve.js";
import type { Graph, GraphLayout, Point } from "./graph.js";
import { routeArcs } from "./routes.js";

/** Beyond this, the ranking that gives the shortest arcs takes many seconds. */
const MOST_BOXES_FOR_BEST_RANKS = 200;

function layOut({ boxes, arcs }: Graph): GraphLayout {
  const graph = new graphlib.Graph();
  const ranker = boxes.length > MOST_BOXES_FOR_BEST_RANKS ? "tight-tree" : "network-simplex";
  const whole = { nodesep: 14, edgesep: 8, ranksep: 40, ranker, width: 0, height: 0 };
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

const methods = { layOut };

export type LayoutWorker = typeof methods;

serve(methods);
