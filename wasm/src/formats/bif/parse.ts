import { Tokens } from "./tokens.js";

export interface Variable {
  name: string;
  states: string[];
}

/** A `probability` block as it was written. */
export interface Distribution {
  node: string;
  parents: string[];
  rows: { parentStates: string[]; probabilities: number[] }[];
  /** The node's own state varies slowest. */
  table?: number[];
  /** For the rows that are not listed. */
  fallback?: number[];
}

/** Reads the entries of a block whose brace is open, passing over its properties. */
function readBlock(tokens: Tokens, readEntry: () => void): void {
  while (!tokens.accept("}")) {
    if (tokens.accept("property")) tokens.skipPast(";");
    else if (!tokens.accept(";")) readEntry();
  }
}

function readVariable(tokens: Tokens): Variable {
  const name = tokens.groupsUntil("{").flat().join(" ");
  let states: string[] = [];
  readBlock(tokens, () => {
    for (const expected of ["type", "discrete", "["]) tokens.expect(expected);
    const [count] = tokens.numbersUntil("]");
    tokens.expect("{");
    states = tokens.namesUntil("}");
    if (states.length !== count) tokens.refuse(`discrete [ ${states.length} ]`);
  });
  if (states.length === 0) tokens.refuse("type discrete");
  return { name, states };
}

function readDistribution(tokens: Tokens): Distribution {
  tokens.expect("(");
  const [node = "", ...parents] = tokens.namesUntil(")");
  const distribution: Distribution = { node, parents, rows: [] };
  tokens.expect("{");
  readBlock(tokens, () => {
    if (tokens.accept("table")) {
      distribution.table = tokens.numbersUntil(";");
    } else if (tokens.accept("default")) {
      distribution.fallback = tokens.numbersUntil(";");
    } else {
      tokens.expect("(");
      const names = tokens.namesUntil(")");
      const parentStates =
        parents.length === 1 && !parents[0].includes(" ") ? [names.join(" ")] : names;
      distribution.rows.push({ parentStates, probabilities: tokens.numbersUntil(";") });
    }
  });
  return distribution;
}

export function parseBif(text: string): { variables: Variable[]; distributions: Distribution[] } {
  const tokens = new Tokens(text);
  const variables: Variable[] = [];
  const distributions: Distribution[] = [];
  while (!tokens.isDone) {
    if (tokens.accept("variable")) variables.push(readVariable(tokens));
    else if (tokens.accept("probability")) distributions.push(readDistribution(tokens));
    else if (tokens.accept("network")) tokens.skipPast("}");
    else if (!tokens.accept(";")) tokens.refuse("network, variable, probability");
  }
  if (variables.length === 0) tokens.refuse("variable");
  return { variables, distributions };
}
