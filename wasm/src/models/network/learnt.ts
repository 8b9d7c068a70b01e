// What learning a network gives. The core knows nodes and states by index; they get names here.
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

/** To about a thousandth of a bin's width, which for a lone edge is not known. */
function writeEdge(edge: number, width = Math.abs(edge) / 1e8): string {
  const digits = Math.floor(Math.log10(Math.abs(edge))) - Math.floor(Math.log10(width)) + 4;
  return digits >= 1 ? String(Number(edge.toPrecision(Math.min(17, digits)))) : "0";
}

function writeDate(time: number): string {
  return new Date(time).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, "");
}

function stretchNames(edges: readonly string[]): string[] {
  const between = edges.slice(1).map((edge, place) => `(${edges[place]}, ${edge}]`);
  return [`≤ ${edges[0]}`, ...between, `> ${edges[edges.length - 1]}`];
}

/** The edges between states that `stretchNames` named; else undefined. */
export function edgesIn(states: readonly string[]): number[] | undefined {
  const written = states.slice(0, -1).map((state) => /[^ \]]*(?=\]?$)/.exec(state)?.[0] ?? "");
  const edges = written.map(Number);
  const isNamedSo = stretchNames(written).every((name, place) => name === states[place]);
  return isNamedSo && edges.every(Number.isFinite) ? edges : undefined;
}

function statesOf({ edges, values }: IndexedNode["bins"], { levels, mark }: Named): string[] {
  if (levels?.length) return [...levels];
  if (values.length > 0) return Array.from(values, mark === "date" ? writeDate : String);
  if (edges.length === 0) return ["?"];
  const width = edges.length > 1 ? edges[1] - edges[0] : undefined;
  return stretchNames(
    Array.from(edges, (edge) => (mark === "date" ? writeDate(edge) : writeEdge(edge, width))),
  );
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
