import { fail } from "../../error.js";
import type { Variable } from "../network/assemble.js";
import { checkSize, rowsOf } from "../network/tables.js";
import type { Tag } from "../network/xml.js";

/** For each state, the chance that a cause's effect is that state or a weaker one. */
function tailsOf(node: string, row: Float64Array): Float64Array {
  if (row.some((probability) => probability < 0)) {
    fail("bad-probabilities", { node, parentStates: [], probabilities: row });
  }
  const tails = row.slice();
  for (let state = tails.length - 2; state >= 0; state--) tails[state] += tails[state + 1];
  return tails;
}

/** Every row of `table` times every one of `factors`, with the factors varying fastest. */
function crossed(table: Float64Array, factors: readonly Float64Array[]): Float64Array {
  const result = new Float64Array(table.length * factors.length);
  const width = factors[0].length;
  let next = 0;
  for (let at = 0; at < table.length; at += width) {
    for (const factor of factors) {
      for (let state = 0; state < width; state++)
        result[next++] = table[at + state] * factor[state];
    }
  }
  return result;
}

/**
 * The node takes the strongest of its causes' independent effects, and lists its strongest state
 * first. The parameters have a row for each parent's states, in the order of `strengths`, and
 * then a row for the leak.
 */
export function noisyMaxTable(
  tag: Tag,
  node: Variable,
  parents: readonly Variable[],
): Float64Array {
  const width = node.states.length;
  const causeCount = parents.reduce((count, { states }) => count + states.length, 0);
  const parameters = tag.one("parameters").numbers;
  checkSize(node.name, parameters.length, (causeCount + 1) * width);
  const tails = Array.from(rowsOf(parameters, width), (row) => tailsOf(node.name, row));
  const strengths = parents.length > 0 ? tag.one("strengths").numbers : new Float64Array();
  if (strengths.length !== causeCount) tag.refuse("strengths");

  let table = tails[causeCount];
  let first = 0;
  for (const { states } of parents) {
    const tailsByState = new Map(states.map((_, i) => [strengths[first + i], tails[first + i]]));
    const factors = states.map((_, state) => tailsByState.get(state) ?? tag.refuse("strengths"));
    table = crossed(table, factors);
    first += states.length;
  }
  for (let at = 0; at < table.length; at++) {
    if ((at + 1) % width !== 0) table[at] -= table[at + 1];
  }
  return table;
}
