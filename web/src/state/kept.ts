import type { Table } from "goldpan";
import { createStore, del, delMany, get, keys, set, type UseStore } from "idb-keyval";
import * as v from "valibot";

import { STATE_VERSION, type State } from "./state.js";

// The state as the tab's history entry keeps it for a reload. Writing an entry copies all of it, so
// a large table goes to IndexedDB once, and the entry holds its key.

const MOST_CELLS_IN_ENTRY = 100_000;
const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;
const NO_TABLE: Table = { rowCount: 0, columns: [], notes: [] };

/** Only this page writes an entry, so its version and address vouch for the rest. */
const entrySchema = v.object({
  version: v.literal(STATE_VERSION),
  hash: v.string(),
  state: v.custom<State>((state) => typeof state === "object"),
  tableKey: v.optional(v.string()),
});

let database: UseStore | undefined;
const tables = (): UseStore => (database ??= createStore("goldpan", "tables"));

let last: { table: Table; name: string; key: Promise<string> } | undefined;

/** A key starts with its date, so that what closed tabs left behind can be cleared. */
async function store(table: Table, superseded: Promise<string> | undefined): Promise<string> {
  const key = `${Date.now()}-${Math.random()}`;
  await set(key, table, tables());
  const isOld = (other: string): boolean => Date.now() - Number.parseInt(other) > KEPT_MILLISECONDS;
  await delMany((await keys<string>(tables())).filter(isOld), tables());
  void superseded?.then((old) => del(old, tables()));
  return key;
}

export async function entryFor(
  state: State,
  hash: string,
): Promise<v.InferOutput<typeof entrySchema>> {
  const entry = { version: STATE_VERSION, hash, state } as const;
  if (state.data.kind !== "own") return entry;
  const { table, name } = state.data;
  if (table.rowCount * table.columns.length <= MOST_CELLS_IN_ENTRY) return entry;
  if (last?.table !== table) {
    last = { table, name, key: store(table, last?.name === name ? last.key : undefined) };
  }
  const data = { ...state.data, table: NO_TABLE };
  return { ...entry, state: { ...state, data }, tableKey: await last.key };
}

/** Undefined if the entry is not this address's, or its table is gone. */
export async function stateIn(entry: unknown, hash: string): Promise<State | undefined> {
  const parsed = v.safeParse(entrySchema, entry);
  if (!parsed.success || parsed.output.hash !== hash) return undefined;
  const { state, tableKey } = parsed.output;
  if (tableKey === undefined || state.data.kind !== "own") return state;
  const table = await get<Table>(tableKey, tables()).catch(() => undefined);
  if (!table) return undefined;
  last = { table, name: state.data.name, key: Promise.resolve(tableKey) };
  return { ...state, data: { ...state.data, table } };
}
