import { fail } from "../../error.js";
import type { Variable } from "../network/assemble.js";
import { positionAmong } from "../network/positions.js";
import { Tokens, type Syntax } from "../network/tokens.js";

const BIF: Syntax = {
  // Words may hold a lone slash, or a URL's two.
  token:
    /(\/\/.*|\/\*[^]*?(?:\*\/|$))|"([^"\n]*)"|([{}()[\];,|])|(?::\/\/|[^\s{}()[\];,|"/]|\/(?![/*]))+/g,
  errorCode: "bif-syntax",
};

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

/** Reads the entries of a block whose brace is open, and returns its properties. */
function readBlock(tokens: Tokens, readEntry: () => void): string[] {
  const properties: string[] = [];
  while (!tokens.accept("}")) {
    if (tokens.accept("property")) properties.push(tokens.allUntil(";").join(" "));
    else if (!tokens.accept(";")) readEntry();
  }
  return properties;
}

function readVariable(tokens: Tokens): Variable {
  const name = tokens.groupsUntil("{").flat().join(" ");
  let states: string[] = [];
  const properties = readBlock(tokens, () => {
    tokens.expect("type");
    if (tokens.accept("continuous")) fail("unsupported-node", { node: name, kind: "continuous" });
    for (const expected of ["discrete", "["]) tokens.expect(expected);
    const [count] = tokens.numbersUntil("]");
    tokens.expect("{");
    states = tokens.namesUntil("}");
    if (states.length !== count) tokens.refuse(`discrete [ ${states.length} ]`);
  });
  if (states.length === 0) tokens.refuse("type discrete");
  return { name, states, position: positionAmong(properties) };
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
  const tokens = new Tokens(text, BIF);
  const variables: Variable[] = [];
  const distributions: Distribution[] = [];
  while (!tokens.isDone) {
    if (tokens.accept("variable")) variables.push(readVariable(tokens));
    else if (tokens.accept("probability")) distributions.push(readDistribution(tokens));
    else if (tokens.accept("network")) tokens.allUntil("}");
    else if (!tokens.accept(";")) tokens.refuse("network, variable, probability");
  }
  if (variables.length === 0) tokens.refuse("variable");
  return { variables, distributions };
}
