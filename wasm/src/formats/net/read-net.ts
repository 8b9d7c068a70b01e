import { fail } from "../../error.js";
import type { UnsupportedKind } from "../../events.js";
import type { NetworkNodeSource } from "../../models/network.js";
import { assemble, type Definition, type Variable } from "../network/assemble.js";
import { flipped, positionAt } from "../network/positions.js";
import { rowsOf } from "../network/tables.js";
import { Tokens, type Syntax } from "../network/tokens.js";

const NET: Syntax = {
  token: /(%.*)|"((?:[^"\\]+|\\[^])*)"?|([{}();,|=])|[^\s{}();,|="%]+/g,
  errorCode: "net-syntax",
};

/** By the keyword that declares them. */
const UNSUPPORTED: readonly [string, UnsupportedKind][] = [
  ["decision", "decision"],
  ["utility", "utility"],
  ["continuous", "continuous"],
  ["function", "equation"],
  ["temporal", "dynamic"],
  ["instance", "instance"],
];

/** Reads a block of `key = value;`, passing over the values that have no reader. */
function readAttributes(tokens: Tokens, readers: Readonly<Record<string, () => void>>): void {
  tokens.expect("{");
  while (!tokens.accept("}")) {
    if (tokens.accept(";")) continue;
    const key = tokens.word("}").toLowerCase();
    tokens.expect("=");
    if (Object.hasOwn(readers, key)) readers[key]();
    else tokens.allUntil(";");
  }
}

function readList(tokens: Tokens): string[] {
  tokens.expect("(");
  const items = tokens.groupsUntil(")").flat();
  return items.map((item) => item.replace(/\\(["\\])/g, "$1"));
}

/** Hugin leaves the labels of numbered and interval states empty. */
function nameStates(labels: readonly string[], values: readonly string[]): string[] {
  const areIntervals = values.length > labels.length;
  return labels.map((label, i) => {
    if (label !== "") return label;
    return areIntervals ? `${values[i]} - ${values[i + 1]}` : (values.at(i) ?? String(i));
  });
}

function readNode(tokens: Tokens): Variable {
  const name = tokens.word("name");
  let labels: string[] = [];
  let values: string[] = [];
  let place: number[] = [];
  readAttributes(tokens, {
    states: () => (labels = readList(tokens)),
    state_values: () => (values = readList(tokens)),
    position: () => (place = readList(tokens).map(Number)),
  });
  if (labels.length === 0) tokens.refuse(`node ${name} { states = ("yes" "no"); }`);
  return { name, states: nameStates(labels, values), position: positionAt(place[0], place[1]) };
}

function readPotential(tokens: Tokens): Definition {
  tokens.expect("(");
  const node = tokens.word("name");
  const parents = tokens.groupsUntil(")").flat();
  const found: { data?: Float64Array; hasEquation?: boolean } = {};
  readAttributes(tokens, {
    data: () => (found.data = Float64Array.from(tokens.numbersUntil(";", ["(", ")", ","]))),
    model_data: () => (found.hasEquation = tokens.allUntil(";").length > 2),
  });
  const tableOf = ({ states }: Variable): Float64Array => {
    if (!found.data && found.hasEquation) fail("unsupported-node", { node, kind: "equation" });
    const table = found.data ?? fail("missing-probabilities", { node, parentStates: [] });
    for (const row of rowsOf(table, states.length)) {
      // Hugin saves a row that was never filled in as ones, and means it to be uniform.
      if (row.every((entry) => entry === 1)) row.fill(1 / states.length);
    }
    return table;
  };
  return { node, parents, tableOf };
}

/** Hugin's NET language, with one network or one class. Its y axis points up. */
export function readNet(text: string): NetworkNodeSource[] {
  const tokens = new Tokens(text, NET);
  const variables: Variable[] = [];
  const definitions: Definition[] = [];
  const isClass = tokens.accept("class");
  if (isClass) tokens.allUntil("{");
  while (!(isClass ? tokens.accept("}") : tokens.isDone)) {
    tokens.accept("discrete");
    const [, kind] = UNSUPPORTED.find(([keyword]) => tokens.accept(keyword)) ?? [];
    const isNode = tokens.accept("node");
    if (kind) fail("unsupported-node", { node: tokens.word("name"), kind });
    if (isNode) variables.push(readNode(tokens));
    else if (tokens.accept("potential")) definitions.push(readPotential(tokens));
    else if (tokens.accept("net")) readAttributes(tokens, {});
    else if (isClass) tokens.allUntil(";");
    else if (!tokens.accept(";")) tokens.refuse("net, node, potential");
  }
  if (tokens.accept("class")) fail("unsupported-format", { format: "Hugin OOBN" });
  if (variables.length === 0) tokens.refuse("node");
  return flipped(assemble(variables, definitions));
}
