import { checkLimit, fail } from "../../error.js";
import type { NetworkNodeSource } from "../../models/network.js";
import type { Position } from "./positions.js";
import { combinationsOf } from "./tables.js";

export interface Variable {
  name: string;
  states: string[];
  position: Position | undefined;
}

export interface Definition {
  node: string;
  parents: string[];
  /** Called only once every table is known to fit, as a few numbers can stand for billions. */
  tableOf(node: Variable, parents: readonly Variable[]): Float64Array;
}

function byName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of items) {
    const name = nameOf(item);
    if (found.has(name)) fail("repeated-name", { name });
    found.set(name, item);
  }
  return found;
}

/** Joins what every format declares apart: the variables, and their parents and tables. */
export function assemble(
  variables: readonly Variable[],
  definitions: readonly Definition[],
): NetworkNodeSource[] {
  checkLimit("nodes", variables.length);
  const variableByName = byName(variables, ({ name }) => name);
  const find = (node: string): Variable =>
    variableByName.get(node) ?? fail("unknown-node", { node });
  const definitionByName = byName(definitions, ({ node }) => find(node).name);

  const families = variables.map((variable) => {
    const definition =
      definitionByName.get(variable.name) ??
      fail("missing-probabilities", { node: variable.name, parentStates: [] });
    return { variable, definition, parents: definition.parents.map(find) };
  });
  const sizes = families.map(({ variable, parents }) => combinationsOf([variable, ...parents]));
  checkLimit(
    "cliqueEntries",
    sizes.reduce((sum, size) => sum + size, 0),
  );

  return families.map(({ variable, definition, parents }) => {
    const { name, states, position } = variable;
    const table = definition.tableOf(variable, parents);
    return { name, states, parents: definition.parents, table, ...(position && { position }) };
  });
}
