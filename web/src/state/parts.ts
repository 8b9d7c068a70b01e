// What a teacher can hide or lock. A parameter's name will do as a part too.
import { parametersOf } from "goldpan";

import { identityOf, type Setup, type State, type TableLab } from "./state.js";

export const LOCKABLE_PARTS = [
  "data",
  "columns",
  "edits",
  "algorithm",
  "parameters",
  "evidence",
] as const;
export const TAB_PARTS = [
  "model",
  "steps",
  "scores",
  "table",
  "ask",
  "learn",
  "curves",
  "folds",
] as const;
export const PARTS = [
  ...LOCKABLE_PARTS,
  ...TAB_PARTS,
  "picture",
  "player",
  "labs",
  "export",
  "share",
  "header",
] as const;
export type Part = (typeof PARTS)[number];

export type Access = "shown" | "locked" | "hidden";

function lists(names: readonly string[], part: string): boolean {
  return names.some((name) => name.toLowerCase() === part.toLowerCase());
}

export function accessTo(part: string, { hide, lock }: Pick<State, "hide" | "lock">): Access {
  if (lists(hide, part)) return "hidden";
  // Another algorithm would drop a locked parameter's value.
  const isHeld = part === "algorithm" && lock.some((name) => !lists(PARTS, name));
  return isHeld || lists(lock, part) ? "locked" : "shown";
}

function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

function changedParameters(lab: TableLab, before: Setup, after: Setup): string[] {
  if (before.algorithm !== after.algorithm) return [];
  const old = new Map(
    parametersOf(before.algorithm, lab, before.params).map(({ path, value }) => [path, value]),
  );
  return parametersOf(after.algorithm, lab, after.params).flatMap(({ path, value }) =>
    old.has(path) && differ(old.get(path), value) ? [path, "parameters"] : [],
  );
}

function changedSource(
  before: State["data" | "network"],
  after: State["data" | "network"],
): Part[] {
  if (identityOf(before) !== identityOf(after)) return ["data"];
  return before === after ? [] : [after.kind === "shape" ? "data" : "edits"];
}

/** The parts that a change of state touches. What a change of table resets is that change's own affair. */
function touchedParts(before: State, after: State): string[] {
  const ofSources = [
    ...changedSource(before.data, after.data),
    ...changedSource(before.network, after.network),
  ];
  const changes = (...keys: (keyof State)[]): boolean =>
    keys.some((key) => differ(before[key], after[key]));
  const labs = ["classify", "regress", "cluster"] as const;
  const algorithmsIn = (state: State): string[] =>
    [...labs.map((lab) => state[lab]), ...Object.values(state.rivals).flat()].map(
      ({ algorithm }) => algorithm,
    );
  const ofAlgorithms = differ(algorithmsIn(before), algorithmsIn(after)) ? ["algorithm"] : [];
  if (ofSources.length > 0) return [...ofSources, ...ofAlgorithms];
  return [
    ...labs.flatMap((lab) => changedParameters(lab, before[lab], after[lab])),
    ...ofAlgorithms,
    ...(changes("scale", "impute", "binning", "bins", "seed", "balance") ? ["parameters"] : []),
    ...(changes("target", "x", "y", "features", "regressRoles", "without", "also")
      ? ["columns"]
      : []),
    ...(changes("evidence") ? ["evidence"] : []),
  ];
}

/** A locked or hidden thing may have many controls, and this stands behind them all. A whole new state brings its own locks. */
export function breaksLock(state: State, patch: Partial<State>): boolean {
  if (state.lock.length + state.hide.length === 0 || "lock" in patch) return false;
  return touchedParts(state, { ...state, ...patch }).some(
    (part) => accessTo(part, state) !== "shown",
  );
}
