import type { Note, Step } from "../../events.js";
import {
  type CallOptions,
  checkChoice,
  checkCount,
  checkFlag,
  checkNames,
  checkSeed,
  DEFAULT_SEED,
} from "../../options.js";
import {
  type Evidence,
  type EvidenceProbability,
  probabilityOf,
  type Questioned,
} from "./questioned.js";

/** In the order of the core's enum. */
const SAMPLING_METHODS = ["rejection", "likelihood-weighting", "gibbs"] as const;
export const QUERY_METHODS = ["junction-tree", ...SAMPLING_METHODS] as const;
export const JOINT_METHODS = ["enumeration", "elimination"] as const;
export const DEFAULT_SAMPLES = 10_000;

export interface QueryOptions extends CallOptions {
  /** The default is the junction tree, which is exact. The others sample. */
  method?: (typeof QUERY_METHODS)[number];
  samples?: number;
  seed?: number;
  trace?: boolean;
}

/** Gibbs sampling gives no probability of the evidence, so that is then NaN. */
export interface Posterior extends EvidenceProbability {
  /** `marginals.lung.yes` is a number. Every node has an entry. */
  marginals: Record<string, Record<string, number>>;
  isExact: boolean;
  notes: Note[];
  steps?: Step[];
}

export interface JointOptions extends CallOptions {
  /** The default is variable elimination. */
  method?: (typeof JOINT_METHODS)[number];
  /** Nodes to eliminate first. The others follow in an order that keeps the factors small. */
  order?: readonly string[];
  trace?: boolean;
}

export interface Joint extends EvidenceProbability {
  /** For each combination of the nodes' states, with the last node varying fastest. */
  probabilities: Float64Array;
  /** The terms that enumeration added up, or the entries in elimination's products. */
  cost: number;
  steps?: Step[];
}

export interface BestExplanation {
  /** Of every node. */
  states: Record<string, string>;
  /** Natural, of those states and the evidence together. */
  logProbability: number;
}

export async function query(
  network: Questioned,
  evidence: Evidence,
  options: QueryOptions,
): Promise<Posterior> {
  checkNames(options, ["method", "samples", "seed", "trace"]);
  const { method = "junction-tree", samples = DEFAULT_SAMPLES } = options;
  const { seed = DEFAULT_SEED, trace = false } = options;
  checkChoice(method, "method", QUERY_METHODS);
  checkCount(samples, "samples");
  checkSeed(seed);
  checkFlag(trace, "trace");
  const isExact = method === "junction-tree";
  const { result, notes, steps } = await (isExact
    ? network.ask("query", evidence, { trace }, options)
    : network.ask(
        "estimate",
        evidence,
        { method: SAMPLING_METHODS.indexOf(method), samples, seed, trace },
        options,
      ));
  let end = 0;
  const marginals = network.nodes.map((node) => {
    end += node.states.length;
    return [node.name, network.byState(node, result.marginals, end - node.states.length)] as const;
  });
  return {
    marginals: Object.fromEntries(marginals),
    ...probabilityOf(evidence, result.logEvidenceProbability),
    isExact,
    notes: network.session.explain(notes),
    ...(trace && { steps }),
  };
}

export async function joint(
  network: Questioned,
  nodes: readonly string[],
  evidence: Evidence,
  options: JointOptions,
): Promise<Joint> {
  checkNames(options, ["method", "order", "trace"]);
  const { method, order = [], trace = false } = options;
  checkChoice(method, "method", JOINT_METHODS);
  checkFlag(trace, "trace");
  const request = {
    asked: network.indexesOf(nodes, "nodes"),
    order: network.indexesOf(order, "order"),
    enumerates: method === "enumeration",
    trace,
  };
  const { result, steps } = await network.ask("joint", evidence, request, options);
  return {
    ...result,
    ...probabilityOf(evidence, result.logEvidenceProbability),
    ...(trace && { steps }),
  };
}

export async function mostProbable(
  network: Questioned,
  evidence: Evidence,
  options: CallOptions,
): Promise<BestExplanation> {
  checkNames(options, []);
  const { result } = await network.ask("mostProbable", evidence, {}, options);
  const states = network.nodes.map(
    (node, i) => [node.name, node.states[result.states[i]]] as const,
  );
  return { ...result, states: Object.fromEntries(states) };
}
