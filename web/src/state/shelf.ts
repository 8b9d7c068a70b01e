import type { OwnNetwork, OwnTable, State } from "./state.js";

const MOST_SHELVED = 8;

type Own = OwnTable | OwnNetwork;

function isSameFile(a: Own, b: Own): boolean {
  return a.name === b.name && "table" in a === "table" in b;
}

function ownIn({ data, network }: State): Own[] {
  return [data, network].filter((source) => source.kind === "own");
}

/** An edited table or network makes way for a file of its name by taking another. */
function besideFiles(own: Own, shown: Own[], taken: Own[]): Own {
  if (!own.isEdited || !shown.some((file) => isSameFile(own, file) && !file.isEdited)) return own;
  let name = `${own.name} ✎`;
  for (let number = 2; taken.some((other) => other.name === name); number++)
    name = `${own.name} ✎${number}`;
  return { ...own, name };
}

/** The shelf after a change: what it replaced goes on, and what it shows comes off. */
export function restock(before: State, after: State): State["shelf"] {
  const older = [...ownIn(before), ...before.shelf, ...after.shelf];
  const all = [...ownIn(after), ...older.map((own) => besideFiles(own, ownIn(after), older))];
  const distinct = all.filter(
    (own, index) => all.findIndex((other) => isSameFile(own, other)) === index,
  );
  return distinct.slice(ownIn(after).length).slice(0, MOST_SHELVED);
}
