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

/** Text that makes no value is passed on as it is, for the library to say what is allowed. */
export function readParam(text: string, info: ParameterInfo): ParamValue {
  if (info.kind === "learner") return text.toLowerCase();
  if (info.kind !== "choice")
    return text.toLowerCase() === "none" ? null : (readNumber(text) ?? text);
  const points = text.split(";").map(readNumbers);
  if (info.takesPoints && points.every((point) => point !== undefined)) return points;
  return findName(info.choices, text) ?? text;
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
