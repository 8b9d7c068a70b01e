import { FRESH_VIEW, type OwnNetwork, type OwnTable, type State } from "./state.js";
import { unusedName } from "./unused-name.js";

const MOST_SHELVED = 8;

type Own = OwnTable | OwnNetwork;

function isSameFile(a: Own, b: Own): boolean {
  return a.name === b.name && "table" in a === "table" in b;
}

function ownIn({ data, network }: State): Own[] {
  return [data, network].filter((source) => source.kind === "own");
}

export function ownNamesIn(state: State): string[] {
  return [...ownIn(state), ...state.shelf].map(({ name }) => name);
}

/** What belongs to the table on show goes on the shelf with it, but for a second table. */
function withSetUp(own: Own, state: State): Own {
  const keys = [...Object.keys(FRESH_VIEW), "judging", "balance"] as (keyof State)[];
  const kept = keys.filter((key) => key !== "testTable").map((key) => [key, state[key]] as const);
  return "table" in own ? { ...own, setUp: Object.fromEntries(kept) } : own;
}

/** An edited table or network makes way for a new one of its name by taking another. */
function besideFiles(own: Own, shown: Own[], taken: Own[], before: Own[]): Own {
  const isNew = (file: Own): boolean =>
    isSameFile(own, file) && !file.isEdited && !before.includes(file);
  if (!(own.isEdited ?? own.origin) || !shown.some(isNew)) return own;
  const names = taken.map(({ name }) => name);
  return {
    ...own,
    name: unusedName(names, (index) => `${own.name} ✎${index > 0 ? index + 1 : ""}`),
  };
}

/** The shelf after a change: what it replaced goes on, and what it shows comes off. */
export function restock(before: State, after: State): State["shelf"] {
  const older = [
    ...ownIn(before).map((own) => withSetUp(own, before)),
    ...before.shelf,
    ...after.shelf,
  ];
  const known = [...ownIn(before), ...before.shelf];
  const all = [
    ...ownIn(after),
    ...older.map((own) => besideFiles(own, ownIn(after), older, known)),
  ];
  const distinct = all.filter(
    (own, index) => all.findIndex((other) => isSameFile(own, other)) === index,
  );
  return distinct.slice(ownIn(after).length).slice(0, MOST_SHELVED);
}
