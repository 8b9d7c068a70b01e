import { checkLimit, fail } from "../../error.js";
import type { NetworkNodeSource } from "../../models/network.js";
import { parseBif, type Distribution, type Variable } from "./parse.js";

function checkSize(node: string, found: number, expected: number): void {
  if (found !== expected) fail("bad-table-size", { node, found, expected });
}

function rowOf(parents: readonly Variable[], parentStates: readonly string[]): number {
  return parents.reduce((row, { name, states }, index) => {
    const state = parentStates[index];
    if (!states.includes(state)) fail("unknown-state", { node: name, state, known: states });
    return row * states.length + states.indexOf(state);
  }, 0);
}

function combinationsOf(variables: readonly Variable[]): number {
  return variables.reduce((count, { states }) => count * states.length, 1);
}

function statesOfRow(parents: readonly Variable[], row: number): string[] {
  let stride = combinationsOf(parents);
  return parents.map(({ states }) => {
    stride /= states.length;
    return states[Math.floor(row / stride) % states.length];
  });
}

function tableOf(node: Variable, parents: readonly Variable[], source: Distribution): Float64Array {
  const width = node.states.length;
  const rowCount = combinationsOf(parents);
  const table = new Float64Array(rowCount * width).fill(NaN);
  const setRow = (row: number, probabilities: readonly number[]): void => {
    checkSize(node.name, probabilities.length, width);
    table.set(probabilities, row * width);
  };

  for (let row = 0; source.fallback && row < rowCount; row++) setRow(row, source.fallback);
  if (source.table) checkSize(node.name, source.table.length, table.length);
  source.table?.forEach((probability, index) => {
    table[(index % rowCount) * width + Math.floor(index / rowCount)] = probability;
  });
  const listed = new Set<number>();
  for (const { parentStates, probabilities } of source.rows) {
    const name = `${node.name} (${parentStates.join(", ")})`;
    checkSize(name, parentStates.length, parents.length);
    const row = rowOf(parents, parentStates);
    if (listed.has(row)) fail("repeated-name", { name });
    listed.add(row);
    setRow(row, probabilities);
  }

  const gap = table.findIndex(Number.isNaN);
  if (gap >= 0) {
    const parentStates = statesOfRow(parents, Math.floor(gap / width));
    fail("missing-probabilities", { node: node.name, parentStates });
  }
  return table;
}

/** The Bayesian Interchange Format, version 0.15. */
export function readBif(text: string): NetworkNodeSource[] {
  const { variables, distributions } = parseBif(text);
  checkLimit("nodes", variables.length);
  const variableByName = new Map(variables.map((variable) => [variable.name, variable]));
  const find = (node: string): Variable =>
    variableByName.get(node) ?? fail("unknown-node", { node });

  const distributionByName = new Map<string, Distribution>();
  for (const written of distributions) {
    // Older files divide the node and its parents by spaces alone.
    const names = [written.node, ...written.parents];
    const [node, ...parents] = names.flatMap((name) =>
      variableByName.has(name) ? name : name.split(" "),
    );
    if (distributionByName.has(node)) fail("repeated-name", { name: node });
    distributionByName.set(find(node).name, { ...written, node, parents });
  }

  let entryCount = 0;
  return variables.map((variable) => {
    const distribution =
      distributionByName.get(variable.name) ??
      fail("missing-probabilities", { node: variable.name, parentStates: [] });
    const parents = distribution.parents.map(find);
    entryCount += combinationsOf([variable, ...parents]);
    checkLimit("cliqueEntries", entryCount);
    const table = tableOf(variable, parents, distribution);
    return { ...variable, parents: distribution.parents, table };
  });
}
