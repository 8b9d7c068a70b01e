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
  return withMinus(value.toFixed(3));
}

/** Never rounds to 0 % or 100 % what is not exactly that. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 - 1e-12 && share >= 0.9995) return ">99.9%";
  return `${(100 * share).toFixed(1).replace("100.0", "100")}%`;
}

const COUNTS = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return COUNTS.format(count);
}

export function formatDate(milliseconds: number): string {
  const text = new Date(milliseconds).toJSON() as string | null;
  return text?.slice(0, 16).replace("T00:00", "").replace("T", " ") ?? formatExact(milliseconds);
}

const spans = new WeakMap<Column, number>();

function spanOf(column: Column): number {
  let span = spans.get(column);
  if (span === undefined) {
    let [least, most] = [Infinity, -Infinity];
    for (const value of column.values) {
      if (value < least) least = value;
      if (value > most) most = value;
    }
    span = most > least ? most - least : 1;
    spans.set(column, span);
  }
  return span;
}

/** A value on a column's scale, with the digits that its spread calls for. */
export function formatValue(column: Column, value: number, nameOf: Namer): string {
  if (column.kind === "nominal") return value < 0 ? "" : nameOf(column.levels[value]);
  if (Number.isNaN(value)) return "";
  if (column.mark === "date") return formatDate(value);
  const forSpread = 3 - Math.floor(Math.log10(spanOf(column)));
  const forItself = value === 0 ? 0 : 2 - Math.floor(Math.log10(Math.abs(value)));
  const decimals = Math.max(1, forSpread, Math.min(forItself, forSpread + 6));
  return formatExact(Number(value.toFixed(Math.min(100, decimals))));
}
