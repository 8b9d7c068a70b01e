import type { Table } from "goldpan";
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import * as v from "valibot";

import { openingState, STATE_VERSION, type OwnTable, type State } from "./state.js";

// The state as the tab's history entry keeps it for a reload. Writing an entry copies all of it, so
// a large table goes to IndexedDB once, and the entry holds its key in its place.

const MOST_CELLS_IN_ENTRY = 100_000;
const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

type KeptTable = Table | { key: string };

/** Only this page writes an entry, so its version and address vouch for the rest. */
const entrySchema = v.object({
  version: v.literal(STATE_VERSION),
  hash: v.string(),
  state: v.custom<State>((state) => typeof state === "object"),
});

let database: UseStore | undefined;
const tables = (): UseStore => (database ??= createStore("goldpan", "tables"));
const storedKeys = new WeakMap<Table, Promise<string>>();

/** A key starts with its date, so that what closed tabs left behind can be cleared. */
async function store(table: Table): Promise<string> {
  const key = `${Date.now()}-${Math.random()}`;
  await set(key, table, tables());
  const isOld = (other: string): boolean => Date.now() - Number.parseInt(other) > KEPT_MILLISECONDS;
  await delMany((await keys<string>(tables())).filter(isOld), tables());
  return key;
}

async function putAway(table: KeptTable): Promise<KeptTable> {
  if ("key" in table || table.rowCount * table.columns.length <= MOST_CELLS_IN_ENTRY) return table;
  const key = storedKeys.get(table) ?? store(table);
  storedKeys.set(table, key);
  return { key: await key };
}

async function takeOut(kept: KeptTable): Promise<KeptTable> {
  if (!("key" in kept)) return kept;
  const table = await get<Table>(kept.key, tables());
  if (!table) throw new Error("The browser has cleared this table.");
  storedKeys.set(table, Promise.resolve(kept.key));
  return table;
}

async function withEachTable(
  state: State,
  change: (table: KeptTable) => Promise<KeptTable>,
): Promise<State> {
  const changed = async (own: OwnTable): Promise<OwnTable> => ({
    ...own,
    table: (await change(own.table)) as Table,
  });
  const shelf = await Promise.allSettled(
    state.shelf.map(async (own) => ("table" in own ? changed(own) : own)),
  );
  return {
    ...state,
    data: state.data.kind === "own" ? await changed(state.data) : state.data,
    testTable: state.testTable && (await changed(state.testTable)),
    shelf: shelf.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])),
  };
}

export async function entryFor(
  state: State,
  hash: string,
): Promise<v.InferOutput<typeof entrySchema>> {
  return { version: STATE_VERSION, hash, state: await withEachTable(state, putAway) };
}

/** A field that the entry lacks is as the page opens. Undefined if the entry is not this address's, or its table is gone. */
export async function stateIn(entry: unknown, hash: string): Promise<State | undefined> {
  const parsed = v.safeParse(entrySchema, entry);
  if (!parsed.success || parsed.output.hash !== hash) return undefined;
  return withEachTable({ ...openingState(), ...parsed.output.state }, takeOut).catch(
    () => undefined,
  );
}
