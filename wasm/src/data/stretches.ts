// The stretches that edges cut a number into. Each takes the values up to its edge.
import { bisectLeft, min, pairs } from "d3-array";

import type { Column, NominalColumn, NumericColumn } from "./table.js";

/** To about a thousandth of a bin's width, which for a lone edge is not known. */
function writeEdge(edge: number, width = Math.abs(edge) / 1e8): string {
  const digits = Math.floor(Math.log10(Math.abs(edge))) - Math.floor(Math.log10(width)) + 4;
  return digits >= 1 ? String(Number(edge.toPrecision(Math.min(17, digits)))) : "0";
}

function writeDate(time: number): string {
  return new Date(time).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, "");
}

export function writeValues(values: Iterable<number>, mark: Column["mark"]): string[] {
  return Array.from(values, mark === "date" ? writeDate : String);
}

/** With no more digits than a name should have. */
export function roundedEdges(edges: Float64Array): number[] {
  const width = min(pairs(edges, (low, high) => high - low));
  return Array.from(edges, (edge) => Number(writeEdge(edge, width)));
}

export function stretchNames(edges: readonly string[]): string[] {
  const between = pairs(edges, (low, high) => `(${low}, ${high}]`);
  return [`≤ ${edges[0]}`, ...between, `> ${edges[edges.length - 1]}`];
}

/** The edges between states that `stretchNames` named; else undefined. */
export function edgesIn(states: readonly string[]): number[] | undefined {
  const written = states.slice(0, -1).map((state) => /[^ \]]*(?=\]?$)/.exec(state)?.[0] ?? "");
  const edges = written.map(Number);
  const isNamedSo = stretchNames(written).every((name, place) => name === states[place]);
  return isNamedSo && edges.every(Number.isFinite) ? edges : undefined;
}

/** Each value's stretch, or -1 where it is missing. */
export function stretchesOf(values: ArrayLike<number>, edges: readonly number[]): Int32Array {
  return new Int32Array(values.length).map((_, row) =>
    Number.isNaN(values[row]) ? -1 : bisectLeft(edges, values[row]),
  );
}

export function cutAt({ name, values, mark }: NumericColumn, edges: number[]): NominalColumn {
  const levels = edges.length > 0 ? stretchNames(writeValues(edges, mark)) : ["(-∞, ∞)"];
  return { name, kind: "nominal", values: stretchesOf(values, edges), levels, edges };
}
