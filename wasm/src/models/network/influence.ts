import { fail } from "../../error.js";
import { type CallOptions, check, checkNames, isList, isRecord } from "../../options.js";
import type { Evidence, Questioned } from "./questioned.js";

type Distribution = Record<string, number>;

export interface SeparationOptions extends CallOptions {
  /** A node to find an open trail to. */
  to?: string;
}

export interface Separation {
  /** The unobserved nodes that the evidence d-separates from this one. */
  separated: string[];
  /** Its parents, its children and their other parents. */
  blanket: string[];
  /** The nodes of a shortest open trail to `to`. Empty if there is none. */
  trail: string[];
}

/** For each finding, the node's distribution given it alone, and given all the others. */
export type Impact = Record<string, { alone: Distribution; without: Distribution }>;

export interface SensitivityOptions extends CallOptions {
  /** The table entry to vary. `given` has a state for each of the node's parents. */
  entry: { node: string; state: string; given?: Readonly<Record<string, string>> };
  /** By default 0, 0.01, …, 1. */
  values?: ArrayLike<number>;
}

export interface Sensitivity {
  values: Float64Array;
  /** For each state, its posterior at each value. NaN where the evidence becomes impossible. */
  posteriors: Record<string, Float64Array>;
}

export async function separation(
  network: Questioned,
  name: string,
  evidence: Evidence,
  options: SeparationOptions,
): Promise<Separation> {
  checkNames(options, ["to"]);
  const request = { node: network.indexOf(name), other: network.indexOf(options.to ?? name) };
  const { result } = await network.ask("separation", evidence, request, options);
  return {
    separated: network.namesOf(result.separated),
    blanket: network.namesOf(result.blanket),
    trail: options.to === undefined ? [] : network.namesOf(result.trail),
  };
}

export async function impact(
  network: Questioned,
  name: string,
  evidence: Evidence,
  options: CallOptions,
): Promise<Impact> {
  checkNames(options, []);
  const node = network.indexOf(name);
  const { result } = await network.ask("impact", evidence, { node }, options);
  const rowOf = (numbers: Float64Array, row: number): Distribution =>
    network.byState(network.nodes[node], numbers, row * network.nodes[node].states.length);
  return Object.fromEntries(
    Object.keys(evidence).map((found, row) => [
      found,
      { alone: rowOf(result.alone, row), without: rowOf(result.without, row) },
    ]),
  );
}

function placeOf(network: Questioned, entry: SensitivityOptions["entry"]): number {
  const given = new Map(Object.entries(entry.given ?? {}));
  const { parents, states } = network.nodes[network.indexOf(entry.node)];
  const row = parents.reduce((before, parent) => {
    const { name, states: own } = network.nodes[parent];
    const state = given.get(name) ?? fail("bad-option", { option: "entry", expected: "entry" });
    return before * own.length + network.stateIndex(name, state);
  }, 0);
  return row * states.length + network.stateIndex(entry.node, entry.state);
}

export async function sensitivity(
  network: Questioned,
  name: string,
  evidence: Evidence,
  options: SensitivityOptions,
): Promise<Sensitivity> {
  checkNames(options, ["entry", "values"]);
  const { entry, values: wanted = Array.from({ length: 101 }, (_, i) => i / 100) } = options;
  check(isRecord(entry), "entry", "entry");
  check(isList(wanted), "values", "list");
  const values = Float64Array.from(wanted);
  check(
    values.every((value) => value >= 0 && value <= 1),
    "values",
    "fraction",
  );
  const [node, varied] = [name, entry.node].map(network.indexOf);
  const request = { node, varied, entry: placeOf(network, entry), values };
  const { result } = await network.ask("sensitivity", evidence, request, options);
  const { states } = network.nodes[node];
  const posteriors = states.map(
    (state, index) => [state, values.map((_, row) => result[row * states.length + index])] as const,
  );
  return { values, posteriors: Object.fromEntries(posteriors) };
}
