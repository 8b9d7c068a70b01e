import { type CallOptions, check, checkNames, isListOf, isRecord } from "../options.js";
import type { Session } from "../session.js";
import type { Graph, GraphLayout } from "./graph.js";

function isSound({ boxes, arcs }: Graph): boolean {
  const isBox = (index: number): boolean => Number.isInteger(index) && index in boxes;
  return (
    isListOf(boxes, (box) => isRecord(box) && box.width >= 0 && box.height >= 0) &&
    isListOf(arcs, (arc: readonly number[]) => isListOf(arc, isBox) && arc.length === 2)
  );
}

export function layOut(session: Session, graph: Graph, options: CallOptions): Promise<GraphLayout> {
  checkNames(options, []);
  check(isRecord(graph) && isSound(graph), "graph", "graph");
  return session.layout.call("layOut", graph, options);
}
