// What learning a network gives. The core knows nodes and states by index; they get names here.
import { roundedEdges, stretchNames, writeValues } from "../../data/stretches.js";
import type { Column } from "../../data/table.js";
import type { NetworkNode } from "../network.js";

interface LearntTable {
  table: Float64Array;
  /** Laid out as the table is. Where cells were missing, they are what EM expects. */
  counts: Float64Array;
  /** The table's rows that have no count at all, and so are uniform. */
  unseenRows: Int32Array;
}

export interface IndexedNode extends LearntTable {
  /** A number's states are the stretches up to each edge and above the last, or its few `values`. */
  bins: { levelCount: number; edges: Float64Array; values: Float64Array };
  parents: Int32Array;
}

export interface LearntNode extends NetworkNode, LearntTable {}

export interface BayesNetStructure {
  kind: "bayes-net";
  /** The features', and last the class's. */
  nodes: IndexedNode[];
  classWeights: Float64Array;
  score: number;
  logLikelihood: number;
}

/** A change to one arc, which is named as it was before a reversal. */
export interface ArcMove {
  kind: "add" | "remove" | "reverse";
  from: number;
  to: number;
  /** The scores of the families that it changes. */
  before: number;
  after: number;
  gain: number;
}

export interface ScoredFamily {
  /** The parents, and then the node. */
  nodes: Int32Array;
  /** Laid out as a table over those; empty if it would be large. */
  counts: Float64Array;
  score: number;
}

export interface ArcChoice {
  /** The few best of those that were weighed, best first. */
  moves: ArcMove[];
  /** Whether the best was made. */
  isMade: boolean;
  /** Those that the best changes, as it leaves them. */
  families: ScoredFamily[];
}

type Named = Pick<Column, "name" | "mark"> & { levels?: readonly string[] };

function statesOf({ edges, values }: IndexedNode["bins"], { levels, mark }: Named): string[] {
  if (levels?.length) return [...levels];
  if (values.length > 0) return writeValues(values, mark);
  return edges.length > 0
    ? stretchNames(writeValues(mark ? edges : roundedEdges(edges), mark))
    : ["?"];
}

/** Makes the nodes of a `bayes-net` structure ready for `network`, given the column of each. */
export function namedNodes(nodes: readonly IndexedNode[], columns: readonly Named[]): LearntNode[] {
  return nodes.map(({ bins, parents, ...tables }, node) => ({
    name: columns[node].name,
    states: statesOf(bins, columns[node]),
    parents: Array.from(parents, (parent) => columns[parent].name),
    ...tables,
  }));
}
