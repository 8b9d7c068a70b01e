import type { CoreNode } from "../compute/operations.js";
import { checkLimit, fail } from "../error.js";
import type { Note } from "../events.js";
import { check, checkNames, isList, isListOfText, isRecord, type CallOptions } from "../options.js";
import type { Session } from "../session.js";

export interface NetworkNodeSource {
  name: string;
  states: readonly string[];
  parents: readonly string[];
  /** One row for each combination of the parents' states, with the last parent varying fastest. */
  table: ArrayLike<number>;
  /** Of its middle in a drawing, with y growing downwards. */
  position?: { x: number; y: number };
}

export interface NetworkNode extends NetworkNodeSource {
  table: Float64Array;
}

/** For each observed node, its state, or the likelihood of the observation under each state. */
export type Evidence = Readonly<Record<string, string | ArrayLike<number>>>;

export interface Posterior {
  /** `marginals.lung.yes` is a number. Every node has an entry. */
  marginals: Record<string, Record<string, number>>;
  evidenceProbability: number;
  /** Natural. It stays finite where hundreds of findings round the probability to 0. */
  logEvidenceProbability: number;
}

export interface Network {
  readonly nodes: readonly NetworkNode[];
  readonly notes: Note[];
  /** Exact, by junction tree. */
  query(evidence?: Evidence, options?: CallOptions): Promise<Posterior>;
}

function indexNames(names: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const name of names) {
    if (indexes.has(name)) fail("repeated-name", { name });
    indexes.set(name, indexes.size);
  }
  return indexes;
}

function isWellFormed(node: NetworkNodeSource): boolean {
  if (!isRecord(node) || typeof node.name !== "string" || !isList(node.table)) return false;
  return isListOfText(node.parents) && isListOfText(node.states) && node.states.length > 0;
}

function likelihoodsOf({ name, states }: NetworkNode, finding: Evidence[string]): Float64Array {
  if (typeof finding === "string") {
    if (!states.includes(finding)) {
      fail("unknown-state", { node: name, state: finding, known: [...states] });
    }
    return Float64Array.from(states, (state) => Number(state === finding));
  }
  const likelihoods = isList(finding) ? Float64Array.from(finding) : new Float64Array();
  if (likelihoods.length !== states.length || !likelihoods.every((p) => p >= 0 && p < Infinity)) {
    fail("bad-finding", { node: name, stateCount: states.length });
  }
  return likelihoods;
}

function nameMarginals(nodes: readonly NetworkNode[], flat: Float64Array): Posterior["marginals"] {
  let next = 0;
  return Object.fromEntries(
    nodes.map(({ name, states }) => [
      name,
      Object.fromEntries(states.map((state) => [state, flat[next++]])),
    ]),
  );
}

export async function buildNetwork(
  session: Session,
  sources: readonly NetworkNodeSource[],
  buildOptions: CallOptions,
): Promise<Network> {
  check(isList(sources) && sources.length > 0 && sources.every(isWellFormed), "nodes", "nodes");
  checkLimit("nodes", sources.length);
  const indexes = indexNames(sources.map(({ name }) => name));
  const indexOf = (node: string): number => indexes.get(node) ?? fail("unknown-node", { node });

  const unchecked = sources.map(({ name, states, parents, table }): CoreNode => {
    indexNames(states);
    indexNames(parents);
    const expected = parents.reduce((n, p) => n * sources[indexOf(p)].states.length, states.length);
    if (table.length !== expected) {
      fail("bad-table-size", { node: name, found: table.length, expected });
    }
    const parentIndexes = Int32Array.from(parents, indexOf);
    return { name, states: [...states], parents: parentIndexes, table: Float64Array.from(table) };
  });
  const checked = await session.callCore("validateNetwork", { nodes: unchecked }, buildOptions);
  const data = unchecked.map((node, index) => ({ ...node, table: checked.result[index] }));
  const nodes = data.map((node, index) => ({ ...node, parents: [...sources[index].parents] }));
  const owned = { key: session.newKey(), data };

  return {
    nodes,
    notes: session.explain(checked.notes),
    query: (evidence = {}, options = {}) =>
      session.guard(async () => {
        check(isRecord(evidence), "evidence", "record");
        checkNames(options, []);
        const findings = Object.entries(evidence).map(([name, finding]) => ({
          node: indexOf(name),
          likelihoods: likelihoodsOf(nodes[indexOf(name)], finding),
        }));
        const { result } = await session.callOwned("query", owned, { findings }, options);
        // With no findings it is 1 by definition, whatever rounding made of the sum.
        const logEvidenceProbability = findings.length > 0 ? result.logEvidenceProbability : 0;
        return {
          marginals: nameMarginals(nodes, result.marginals),
          evidenceProbability: Math.exp(logEvidenceProbability),
          logEvidenceProbability,
        };
      }),
  };
}
