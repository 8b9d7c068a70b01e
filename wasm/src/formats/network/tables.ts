import { fail } from "../../error.js";
import type { NetworkNodeSource } from "../../models/network.js";

type Named = Pick<NetworkNodeSource, "name" | "states">;

export function checkSize(node: string, found: number, expected: number): void {
  if (found !== expected) fail("bad-table-size", { node, found, expected });
}

export function combinationsOf(variables: readonly Named[]): number {
  return variables.reduce((count, { states }) => count * states.length, 1);
}

export function statesOfRow(parents: readonly Named[], row: number): string[] {
  let stride = combinationsOf(parents);
  return parents.map(({ states }) => {
    stride /= states.length;
    return states[Math.floor(row / stride) % states.length];
  });
}

export function stateIndexer({ name, states }: Named): (state: string) => number {
  const indexes = new Map(states.map((state, index) => [state, index]));
  return (state) =>
    indexes.get(state) ?? fail("unknown-state", { node: name, state, known: [...states] });
}

export function* rowsOf(table: Float64Array, width: number): Generator<Float64Array> {
  for (let at = 0; at < table.length; at += width) yield table.subarray(at, at + width);
}
