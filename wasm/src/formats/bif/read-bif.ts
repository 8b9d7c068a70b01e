import { fail } from "../../error.js";
import type { NetworkNodeSource } from "../../models/network.js";
import { assemble, type Definition, type Variable } from "../network/assemble.js";
import { checkSize, combinationsOf, stateIndexer, statesOfRow } from "../network/tables.js";
import { parseBif, type Distribution } from "./parse.js";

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
  const indexers = parents.map(stateIndexer);
  const listed = new Set<number>();
  for (const { parentStates, probabilities } of source.rows) {
    const name = `${node.name} (${parentStates.join(", ")})`;
    checkSize(name, parentStates.length, parents.length);
    const row = parents.reduce(
      (before, { states }, i) => before * states.length + indexers[i](parentStates[i]),
      0,
    );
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
  const known = new Set(variables.map(({ name }) => name));
  const definitions = distributions.map((written): Definition => {
    // Older files divide the node and its parents by spaces alone.
    const [node, ...parents] = [written.node, ...written.parents].flatMap((name) =>
      known.has(name) ? name : name.split(" "),
    );
    return { node, parents, tableOf: (...family) => tableOf(...family, written) };
  });
  return assemble(variables, definitions);
}
