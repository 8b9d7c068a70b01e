import type { OwnNetwork, OwnTable, State } from "./state.js";

const MOST_SHELVED = 8;

type Own = OwnTable | OwnNetwork;

function isSameFile(a: Own, b: Own): boolean {
  return a.name === b.name && "table" in a === "table" in b;
}

function ownIn({ data, network }: State): Own[] {
  return [data, network].filter((source) => source.kind === "own");
}

/** The shelf after a change: what it replaced goes on, and what it shows comes off. */
export function restock(before: State, after: State): State["shelf"] {
  const all = [...ownIn(after), ...ownIn(before), ...before.shelf, ...after.shelf];
  const distinct = all.filter(
    (own, index) => all.findIndex((other) => isSameFile(own, other)) === index,
  );
  return distinct.slice(ownIn(after).length).slice(0, MOST_SHELVED);
}
