import type { ParameterInfo, ParamValue } from "goldpan";

import type { Range, State } from "./state.js";

// How each kind of value is spelt in a link. A reader gives undefined for text that it cannot take.

/** Teachers type links, so case, and the choice of space, plus, dash or underscore, do not count. */
export function findName<Name extends string>(
  names: readonly Name[],
  typed: string,
): Name | undefined {
  const loosely = (name: string): string => name.toLowerCase().replace(/[ +_-]/g, " ");
  return names.find((name) => name === typed) ?? names.find((n) => loosely(n) === loosely(typed));
}

export function readNumber(text: string): number | undefined {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

export function readWhole(text: string, least: number, most: number): number | undefined {
  const number = readNumber(text) ?? NaN;
  return Number.isInteger(number) && number >= least && number <= most ? number : undefined;
}

function readNumbers(text: string): number[] | undefined {
  const numbers = text.split(",").map(readNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

export function readSpot(text: string): Range | undefined {
  const numbers = readNumbers(text);
  return numbers?.length === 2 ? [numbers[0], numbers[1]] : undefined;
}

const FLAGS: Partial<Record<string, boolean>> = { true: true, 1: true, false: false, 0: false };

/** As a Chinese keyboard types them too, and with spaces for commas. */
function readRowLists(text: string): (number[] | undefined)[] {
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
  if (lower === "none" || (lower === "" && info.kind === "rows")) return null;
  if ("range" in info) return readNumber(text) ?? text;
  const lists = info.kind === "rows" ? readRowLists(text) : text.split(";").map(readNumbers);
  const takesLists = info.kind === "rows" || info.takesPoints;
  return takesLists && lists.every((list) => list !== undefined) ? lists : text;
}

export function writeParam(value: ParamValue): string {
  if (value === null) return "none";
  return typeof value === "object"
    ? value.map((point) => point.join(",")).join(";")
    : String(value);
}

/** Text that was typed with a stray percent sign stays as it is. */
export function unescape(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function readEvidence(text: string): State["evidence"] | undefined {
  const findings = text.split(",").map((finding) => finding.split(":").map(unescape));
  if (findings.some((parts) => parts.length !== 2)) return undefined;
  return findings.map(([node, state]) => [node, state]);
}

export function writeEvidence(evidence: State["evidence"]): string {
  const escape = (name: string): string => name.replace(/[%,:]/g, encodeURIComponent);
  return evidence.map((finding) => finding.map(escape).join(":")).join(",");
}
