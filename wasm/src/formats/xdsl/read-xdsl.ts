import { fail } from "../../error.js";
import type { UnsupportedKind } from "../../events.js";
import type { NetworkNodeSource } from "../../models/network.js";
import { assemble, type Definition, type Variable } from "../network/assemble.js";
import { checkSize, combinationsOf, stateIndexer } from "../network/tables.js";
import { rootOf, type Tag } from "../network/xml.js";
import { captioned, positionsIn } from "./drawing.js";
import { noisyMaxTable } from "./noisy-max.js";

type TableReader = (tag: Tag, node: Variable, parents: readonly Variable[]) => Float64Array;

const deterministicTable: TableReader = (tag, node, parents) => {
  const results = tag.one("resultingstates").words.map(stateIndexer(node));
  checkSize(node.name, results.length, combinationsOf(parents));
  const width = node.states.length;
  const table = new Float64Array(results.length * width);
  for (const [row, state] of results.entries()) table[row * width + state] = 1;
  return table;
};

const TABLE_READERS = new Map<string, TableReader>([
  ["cpt", (tag) => tag.one("probabilities").numbers],
  ["deterministic", deterministicTable],
  ["noisymax", noisyMaxTable],
]);

const UNSUPPORTED = new Map<string, UnsupportedKind>([
  ["decision", "decision"],
  ["utility", "utility"],
  ["mau", "utility"],
  ["equation", "equation"],
  ["noisyadder", "noisy-adder"],
]);

const idOf = (tag: Tag): string => tag.attribute("id") ?? tag.refuse();

function definitionOf(tag: Tag): Definition {
  const kind = tag.attribute("dynamic") ? "dynamic" : UNSUPPORTED.get(tag.name);
  if (kind) fail("unsupported-node", { node: idOf(tag), kind });
  const readTable = TABLE_READERS.get(tag.name) ?? tag.refuse();
  return {
    node: idOf(tag),
    parents: tag.all("parents").flatMap(({ words }) => words),
    tableOf: (node, parents) => readTable(tag, node, parents),
  };
}

/** The format of GeNIe and SMILE. */
export function readXdsl(text: string): NetworkNodeSource[] {
  const root = rootOf(text);
  const tags = root.one("nodes").children;
  if (tags.length === 0) root.refuse("nodes");
  const definitions = tags.map(definitionOf);
  const positions = positionsIn(root);
  const variables = tags.map((tag) => ({
    name: idOf(tag),
    // States that stand for intervals need no id.
    states: tag.atLeastOne("state").map((state, i) => state.attribute("id") ?? `State${i}`),
    position: positions.get(idOf(tag)),
  }));
  return captioned(assemble(variables, definitions), root);
}
