import type { ParameterInfo, ParamValue } from "goldpan";

import type { Finding, Range, State } from "./state.js";

// How each kind of value is spelt in a link. A reader gives undefined for text that it cannot take.

/** Teachers type links, so case, and the choice of space, plus, dash or underscore, do not count. */
export function findName<Name extends string>(
  names: readonly Name[],
  typed: string,
): Name | undefined {
  const loosely = (name: string): string => name.toLowerCase().replace(/[ +_-]/g, " ");
  return names.find((name) => name === typed) ?? names.find((n) => loosely(n) === loosely(typed));
}

/** A fraction, such as 2/3, is a number too. */
export function readNumber(text: string): number | undefined {
  const [above, below = "1", ...rest] = text.normalize("NFKC").replace("−", "-").split("/");
  const number = Number(above) / Number(below);
  return above.trim() !== "" && rest.length === 0 && Number.isFinite(number) ? number : undefined;
}

export function readWhole(text: string, least: number, most: number): number | undefined {
  const number = readNumber(text) ?? NaN;
  return Number.isInteger(number) && number >= least && number <= most ? number : undefined;
}

export function readNumbers(text: string): number[] | undefined {
  const numbers = text.split(",").map(readNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

export function readSpot(text: string): Range | undefined {
  const numbers = readNumbers(text);
  return numbers?.length === 2 ? [numbers[0], numbers[1]] : undefined;
}

/** A link counts rows from 1. */
export function readRowPair(text: string): number[] | undefined {
  const rows = text.split(",").map((row) => readWhole(row, 1, Number.MAX_SAFE_INTEGER) ?? 0);
  return rows.length <= 2 && !rows.includes(0) && rows[0] !== rows[1]
    ? rows.map((row) => row - 1)
    : undefined;
}

export function readNames(text: string): string[] {
  return text.split(",").map(unescape);
}

export function writeNames(names: readonly string[]): string {
  return writePairs(names.map((name) => [name]));
}

export function readNormals(text: string): number[] | undefined {
  const numbers = readNumbers(text) ?? [];
  return numbers.length === 5 || numbers.length === 6 ? numbers : undefined;
}

export const FLAGS: Partial<Record<string, boolean>> = {
  true: true,
  1: true,
  false: false,
  0: false,
};

/** As a Chinese keyboard types them too, and with spaces for commas. */
function readTypedLists(text: string): (number[] | undefined)[] {
  const lists = text
    .normalize("NFKC")
    .split(";")
    .map((list) => list.split(/[\s,、]+/).filter(Boolean));
  return lists.filter((list) => list.length > 0).map((list) => readNumbers(list.join()));
}

/** Text that makes no value is passed on as it is, for the library to say what is allowed. */
export function readParam(text: string, info: ParameterInfo): ParamValue {
  const lower = text.trim().toLowerCase();
  const name = findName(info.choices, text);
  if (name !== undefined) return name;
  if (info.kind === "learner") return lower;
  if (info.kind === "flag") return FLAGS[lower] ?? text;
  const isTyped = info.kind === "rows" || info.kind === "numbers";
  if (lower === "none" || (lower === "" && isTyped))
    return info.kind === "numbers" && !info.nullable ? [] : null;
  if ("range" in info) return readNumber(text) ?? text;
  const lists = isTyped ? readTypedLists(text) : text.split(";").map(readNumbers);
  if (!lists.every((list) => list !== undefined)) return text;
  if (info.kind === "numbers") return lists.flat();
  return info.kind === "rows" || info.takesPoints ? lists : text;
}

export function writeParam(value: ParamValue): string {
  if (value === null) return "none";
  if (typeof value !== "object") return String(value);
  return value.join(Array.isArray(value[0]) ? ";" : ",") || "none";
}

/** Text that was typed with a stray percent sign stays as it is. */
export function unescape(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

type Pair = [name: string, value: string];

export function readPairs(text: string): Pair[] | undefined {
  const pairs = text.split(",").map((pair) => pair.split(":").map(unescape));
  if (pairs.some((parts) => parts.length !== 2)) return undefined;
  return pairs.map(([name, value]) => [name, value]);
}

/** `node:state`, or `node:0.8:0.2` for likelihoods. */
export function readFindings(text: string): Finding[] | undefined {
  const findings = text.split(",").map((finding): Finding | undefined => {
    const [node, ...rest] = finding.split(":").map(unescape);
    const observed = rest.length === 1 ? rest[0] : readNumbers(rest.join());
    return observed === undefined ? undefined : [node, observed];
  });
  return findings.every((finding) => finding !== undefined) ? findings : undefined;
}

export function writeFindings(findings: readonly Finding[]): string {
  return writePairs(findings.map((finding) => finding.flat().map(String)));
}

/** A link counts a table's entries from 1. */
export function readEntry(text: string): NonNullable<State["entry"]> | undefined {
  const [node, place] = readPairs(text)?.[0] ?? ["", ""];
  const number = readWhole(place, 1, Number.MAX_SAFE_INTEGER);
  return number === undefined ? undefined : [node, number - 1];
}

export function writePairs(pairs: readonly string[][]): string {
  const escape = (name: string): string => name.replace(/[%,:]/g, encodeURIComponent);
  return pairs.map((pair) => pair.map(escape).join(":")).join(",");
}
