import { serve } from "../workers/serve.js";
import { layOutByForces } from "./forces.js";
import type { Graph, GraphLayout } from "./graph.js";
import { layOutInLayers } from "./layers.js";

/** The layers of a larger graph take seconds to find, and make a strip too thin to read. */
const MOST_BOXES_IN_LAYERS = 100;

const methods = {
  layOut: (graph: Graph): GraphLayout =>
    graph.boxes.length > MOST_BOXES_IN_LAYERS ? layOutByForces(graph) : layOutInLayers(graph),
};

export type LayoutWorker = typeof methods;

serve(methods);
