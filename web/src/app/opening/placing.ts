// Where a table that was just read is shown, and what its columns are for.
import { type CallOptions, findColumn, type Table } from "goldpan";

import { library } from "../../base/library.js";
import { type Namer, namerFor } from "../../datasets/names.js";
import { distanceColumnsOf, takesDistances } from "../../labs/table/distances.js";
import {
  type Casting,
  likelyNumber,
  likelyTarget,
  numericColumns,
  possibleTargets,
  repeatsOf,
  suggestAxes,
} from "../../labs/table/roles.js";
import type { Scene } from "../../labs/table/scene.js";
import { freshView } from "../../labs/table/setups.js";
import {
  type OwnTable,
  rolesIn,
  type Setup,
  type State,
  type TableLab,
  tableLabOf,
  withRoles,
} from "../../state/state.js";

function staysInRegress(table: Table, state: State): boolean {
  return tableLabOf(state) === "regress" && numericColumns(table).length > 0;
}

/** Settings that fit the file stay, so that a link or a mended file shows what it did before. */
function fitsRoles(table: Table, state: State): boolean {
  const { target, x, y } = rolesIn(state, staysInRegress(table, state) ? "regress" : "classify");
  const named = [target, x, y].filter((column) => column !== null);
  return named.length > 0 && named.every((column) => column === "" || findColumn(table, column));
}

export function likelyCasting(
  table: Table,
  state: State,
  keepsSettings = fitsRoles(table, state),
): Casting {
  const isRegression = staysInRegress(table, state);
  const named = keepsSettings ? rolesIn(state, isRegression ? "regress" : "classify").target : null;
  const target = named ?? (isRegression ? likelyNumber(table) : likelyTarget(table)) ?? "";
  const { without, also } = keepsSettings ? state : { without: [], also: [] as string[] };
  const repeats = isRegression
    ? []
    : repeatsOf(table, target).filter((name) => !also.includes(name));
  return { target, without: [...new Set([...without, ...repeats])], also };
}

function labFor(table: Table, target: string, state: State): TableLab {
  const isNumber = findColumn(table, target)?.kind === "numeric";
  const isClass = possibleTargets(table).some(({ name }) => name === target);
  if (isNumber && (!isClass || tableLabOf(state) === "regress")) return "regress";
  return !isClass || state.lab === "cluster" ? "cluster" : "classify";
}

function forDistances(state: State): Partial<State> {
  const { algorithm, params } = state.cluster;
  // Ward's linkage, the default, is for coordinates.
  const isFit = takesDistances(algorithm) && (algorithm !== "agnes" || "linkage" in params);
  const cluster: Setup = { algorithm: "agnes", params: { linkage: "single", nClusters: 2 } };
  return { lab: "cluster", ...(!isFit && { cluster }) };
}

/** A second file may have the Chinese names that the page shows, and exports, for built-in data. */
export function inNamesOf(scene: Scene | undefined, table: Table): Table {
  if (!scene) return table;
  const inChinese = namerFor(scene.source, "zh");
  const restorer = (own: readonly string[], present: readonly string[]): Namer => {
    const taken = new Set(present);
    const lacking = own.filter((name) => !taken.has(name)).reverse();
    const byChinese = new Map(lacking.map((name) => [inChinese(name), name]));
    return (name) => byChinese.get(name) ?? name;
  };
  const [ownNames, names] = [scene.given, table].map(({ columns }) =>
    columns.map(({ name }) => name),
  );
  const ownNameOf = restorer(ownNames, names);
  const columns = table.columns.map((column) => {
    const name = ownNameOf(column.name);
    const own = findColumn(scene.given, name);
    if (column.kind !== "nominal" || own?.kind !== "nominal") return { ...column, name };
    return { ...column, name, levels: column.levels.map(restorer(own.levels, column.levels)) };
  });
  return { ...table, columns };
}

interface Wishes {
  casting?: Casting;
  /** The state came with the file, from one link. */
  isLinked?: boolean;
}

export async function placeTable(
  data: OwnTable,
  state: State,
  { casting: chosen, isLinked = false }: Wishes,
  options: CallOptions,
): Promise<Partial<State>> {
  const { table } = data;
  const fresh = isLinked ? { step: state.step } : freshView(state);
  if (state.lab === "bayes" && state.view === "learn")
    return { data, ...fresh, learning: { ...state.learning, from: "table" } };
  if (distanceColumnsOf(table)) return { data, ...fresh, ...forDistances(state) };

  const keepsSettings = isLinked || fitsRoles(table, state);
  const { target, without, also } = chosen ?? likelyCasting(table, state, keepsSettings);
  const lab = labFor(table, target, state);
  const start = keepsSettings && !isLinked ? {} : fresh;
  const roles = rolesIn({ ...state, ...start }, lab);
  const [x, y] = [roles.x, roles.y].map((name) =>
    name === target || without.includes(name ?? "") ? null : name,
  );
  const axes =
    x === null && y === null && target && lab !== "regress"
      ? await suggestAxes(await library(), table, { target, without }, options)
      : { x, y };
  return {
    ...(state.lab === "compare" && lab !== "cluster" ? { task: lab } : { lab }),
    ...{ data, ...start, without, also },
    ...withRoles(lab, { ...roles, ...axes, target: target || (chosen ? "" : roles.target) }),
  };
}
