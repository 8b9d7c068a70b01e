import type { CoreNode } from "../compute/operations.js";
import type { SampleOptions } from "../data/sample.js";
import type { Table } from "../data/table.js";
import { checkLimit, fail } from "../error.js";
import type { Note } from "../events.js";
import { check, isList, isListOfText, isRecord, type CallOptions } from "../options.js";
import type { Session } from "../session.js";
import * as inference from "./network/inference.js";
import * as influence from "./network/influence.js";
import { type Evidence, indexNames, Questioned } from "./network/questioned.js";
import { sample } from "./network/sample.js";

export interface NetworkNodeSource {
  name: string;
  states: readonly string[];
  parents: readonly string[];
  /** One row for each combination of the parents' states, with the last parent varying fastest. */
  table: ArrayLike<number>;
  /** Of its middle in a drawing, with y growing downwards. */
  position?: { x: number; y: number };
}

export type NodeOutline = Omit<NetworkNodeSource, "table">;

export interface NetworkNode extends NetworkNodeSource {
  table: Float64Array;
}

export interface Network {
  readonly nodes: readonly NetworkNode[];
  readonly notes: Note[];
  /** Every node's posterior. */
  query(evidence?: Evidence, options?: inference.QueryOptions): Promise<inference.Posterior>;
  /** The posterior of some nodes together. */
  joint(
    nodes: readonly string[],
    evidence?: Evidence,
    options?: inference.JointOptions,
  ): Promise<inference.Joint>;
  /** The best joint state of all the nodes, which need not be each node's own best state. */
  mostProbable(evidence?: Evidence, options?: CallOptions): Promise<inference.BestExplanation>;
  /** What the graph alone says that a node is independent of. Its own finding is set aside. */
  separation(
    node: string,
    evidence?: Evidence,
    options?: influence.SeparationOptions,
  ): Promise<influence.Separation>;
  /** How much each finding moves a node. */
  impact(node: string, evidence: Evidence, options?: CallOptions): Promise<influence.Impact>;
  /** A node's posterior as one table entry varies, and the rest of its row keeps its proportions. */
  sensitivity(
    node: string,
    evidence: Evidence,
    options: influence.SensitivityOptions,
  ): Promise<influence.Sensitivity>;
  /** Rows drawn from the joint distribution, with a column for each node. */
  sample(options: SampleOptions): Promise<Table>;
}

export function isOutline(node: NodeOutline): boolean {
  if (!isRecord(node) || typeof node.name !== "string") return false;
  if (node.position && ![node.position.x, node.position.y].every(Number.isFinite)) return false;
  return isListOfText(node.parents) && isListOfText(node.states) && node.states.length > 0;
}

/** The nodes as the core knows them, with no tables yet. */
export function linkNodes(outlines: readonly NodeOutline[]): {
  nodes: CoreNode[];
  indexOf: (node: string) => number;
} {
  checkLimit("nodes", outlines.length);
  const indexes = indexNames(outlines.map(({ name }) => name));
  const indexOf = (node: string): number => indexes.get(node) ?? fail("unknown-node", { node });
  const table = new Float64Array();
  const nodes = outlines.map(({ name, states, parents }) => {
    indexNames(states);
    indexNames(parents);
    return { name, states: [...states], parents: Int32Array.from(parents, indexOf), table };
  });
  return { nodes, indexOf };
}

export async function buildNetwork(
  session: Session,
  sources: readonly NetworkNodeSource[],
  buildOptions: CallOptions,
): Promise<Network> {
  const isWellFormed = (node: NetworkNodeSource): boolean => isOutline(node) && isList(node.table);
  check(isList(sources) && sources.length > 0 && sources.every(isWellFormed), "nodes", "nodes");
  const { nodes: linked, indexOf } = linkNodes(sources);
  const unchecked = linked.map((node, index): CoreNode => {
    const { table } = sources[index];
    const expected = node.parents.reduce((n, p) => n * linked[p].states.length, node.states.length);
    if (table.length !== expected) {
      fail("bad-table-size", { node: node.name, found: table.length, expected });
    }
    return { ...node, table: Float64Array.from(table) };
  });
  const key = session.newKey();
  const checked = await session.callCore(
    "validateNetwork",
    { nodes: unchecked, key },
    buildOptions,
  );
  const data = unchecked.map((node, index) => ({ ...node, table: checked.result[index] }));
  const nodes = data.map((node, index): NetworkNode => {
    const { parents, position } = sources[index];
    return { ...node, parents: [...parents], ...(position && { position: { ...position } }) };
  });
  const network = new Questioned(session, { key, data }, indexOf);

  return {
    nodes,
    notes: session.explain(checked.notes),
    query: (evidence = {}, options = {}) =>
      session.guard(() => inference.query(network, evidence, options)),
    joint: (asked, evidence = {}, options = {}) =>
      session.guard(() => inference.joint(network, asked, evidence, options)),
    mostProbable: (evidence = {}, options = {}) =>
      session.guard(() => inference.mostProbable(network, evidence, options)),
    separation: (node, evidence = {}, options = {}) =>
      session.guard(() => influence.separation(network, node, evidence, options)),
    impact: (node, evidence, options = {}) =>
      session.guard(() => influence.impact(network, node, evidence, options)),
    sensitivity: (node, evidence, options) =>
      session.guard(() => influence.sensitivity(network, node, evidence, options)),
    sample: (options) => session.guard(() => sample(network, options)),
  };
}
