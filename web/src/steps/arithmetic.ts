import { max } from "d3-array";

import { formatFactor, formatNumber } from "../texts/format.js";
import { unbroken } from "./explanation.js";

const MOST_TERMS = 8;

/** "a + b − c", from terms that may start with a minus. */
export function sumOf(terms: readonly string[], most = MOST_TERMS): string {
  const signed = terms.slice(0, most).map((term, place) => {
    if (place === 0) return unbroken(term);
    return unbroken(term.startsWith("−") ? `− ${term.slice(1)}` : `+ ${term}`);
  });
  return [...signed, ...(terms.length > most ? ["+ …"] : [])].join(" ") || "0";
}

export function productOf(a: number, b: number): string {
  return `${formatNumber(a)} × ${formatFactor(b)}`;
}

export function vectorOf(values: Iterable<number>): string {
  const all = Array.from(values, formatNumber);
  return `(${[...all.slice(0, MOST_TERMS), ...(all.length > MOST_TERMS ? ["…"] : [])].join(", ")})`;
}

/** What is only rounding, beside the others, is 0. */
export function tidied(values: Float64Array): Float64Array {
  const largest = max(values, Math.abs) ?? 0;
  return values.map((value) => (Math.abs(value) < 1e-11 * largest ? 0 : value));
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function raised(base: string, power: number): string {
  if (power === 1) return base;
  return Number.isInteger(power)
    ? base + String(power).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])
    : `${base}^${formatNumber(power)}`;
}

export function subscript(number: number): string {
  return String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
}
