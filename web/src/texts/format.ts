import { bisectRight } from "d3-array";
import type { Column } from "goldpan";

import type { Namer } from "../datasets/names.js";

function withMinus(text: string): string {
  return text.replace(/^-/, "−");
}

/** As it was typed, without the noise of binary arithmetic. */
export function formatExact(value: number): string {
  const tidy = Number(value.toPrecision(14));
  return withMinus(Math.abs(tidy) >= 1e15 ? tidy.toExponential() : String(tidy));
}

/** Four significant digits, and always the whole part. */
export function formatNumber(value: number): string {
  return formatExact(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}

/** For impurities, gains and probabilities, which line up in columns. */
export function formatShare(value: number): string {
  return formatFixed(value, 3);
}

export function formatFixed(value: number, places: number): string {
  return withMinus(value.toFixed(places).replace(/^-(?=[0.]*$)/, ""));
}

/** "4/7", if it is a fraction with a small denominator. */
export function asFraction(value: number): string | undefined {
  for (let below = 2; below <= 100; below++) {
    const above = Math.round(value * below);
    if (above / below === value) return `${above}/${below}`;
  }
  return undefined;
}

/** For a product of many small factors, which a double could not hold. */
export function formatFromLog(log: number): string {
  if (log < -1e29) return "0";
  if (log < -23_000) return "<1e−9999";
  if (Math.abs(log) < 11) return formatNumber(Math.exp(log));
  const exponent = Math.floor(log / Math.LN10);
  return `${(10 ** (log / Math.LN10 - exponent)).toFixed(3)}e${formatExact(exponent)}`;
}

/** In brackets if it is negative, for a product. */
export function formatFactor(value: number): string {
  return value < 0 ? `(${formatNumber(value)})` : formatNumber(value);
}

export function formatBits(bits: number): string {
  return bits.toFixed(1);
}

/** Never rounds to 0 % or 100 % what is not exactly that. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 - 1e-12 && share >= 0.9995) return ">99.9%";
  // Halves go to the even digit, so that 5.45 % and 94.55 % still add up.
  const tenths = Number((1000 * share).toPrecision(12));
  const rounded = tenths % 1 === 0.5 ? 2 * Math.round(tenths / 2) : Math.round(tenths);
  return rounded === 1000 ? "100%" : `${(rounded / 10).toFixed(1)}%`;
}

/** A percentage with no needless ".0", for an axis. */
export function formatRate(share: number): string {
  return formatPercent(share).replace(".0%", "%");
}

const COUNTS = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return COUNTS.format(count);
}

export function formatDate(milliseconds: number): string {
  const text = new Date(milliseconds).toJSON() as string | null;
  return text?.slice(0, 16).replace("T00:00", "").replace("T", " ") ?? formatExact(milliseconds);
}

const sortedValues = new WeakMap<Column, Float64Array>();

function sortedOf(column: Column): Float64Array {
  const sorted =
    sortedValues.get(column) ?? Float64Array.from(column.values).filter(Number.isFinite).sort();
  sortedValues.set(column, sorted);
  return sorted;
}

function spanOf(column: Column, value: number): number {
  const sorted = sortedOf(column);
  return (sorted.at(-1) ?? 0) - (sorted.at(0) ?? 0) || Math.abs(value) || 1;
}

function placesFor(span: number): number {
  return Math.min(80, Math.max(1, 3 - Math.floor(Math.log10(span))));
}

/** A mean or the like on a column's scale, with the digits that its spread calls for. */
export function formatEstimate(column: Column, value: number): string {
  if (Number.isNaN(value)) return "";
  if (column.mark === "date") return formatDate(value);
  return formatExact(Number(value.toFixed(placesFor(spanOf(column, value)))));
}

/**
 * With more digits than an estimate if rounding would carry it past one of the column's values,
 * which would make a threshold untrue.
 */
export function formatValue(column: Column, value: number, nameOf: Namer): string {
  if (column.kind === "nominal") return value < 0 ? "" : nameOf(column.levels[value]);
  if (Number.isNaN(value) || column.mark === "date") return formatEstimate(column, value);
  const [sorted, span] = [sortedOf(column), spanOf(column, value)];
  const least = placesFor(span);
  const roundings = Array.from({ length: 16 }, (_, more) => Number(value.toFixed(least + more)));
  const isFaithful = (rounded: number): boolean =>
    Math.abs(rounded - value) <= 1e-12 * span ||
    (bisectRight(sorted, rounded) === bisectRight(sorted, value) &&
      sorted[bisectRight(sorted, rounded) - 1] !== rounded);
  return formatExact(roundings.find(isFaithful) ?? value);
}

/** In full, with its unit. Empty if it is missing. */
export function formatCell(column: Column, row: number, nameOf: Namer): string {
  const value = column.values[row];
  if (column.kind === "nominal" || column.mark || Number.isNaN(value))
    return formatValue(column, value, nameOf);
  const { unit = "" } = column;
  return /^\p{Sc}$/u.test(unit) ? unit + formatExact(value) : formatExact(value) + unit;
}
