import { sum } from "d3-array";

import { ringRows } from "../../../plot/points.js";
import type { Moment, Playback } from "../moment.js";

export interface Concept {
  id: number;
  children: Concept[];
  /** The rows that stop here. */
  own: number[];
  size: number;
}

/** From the root down, with each one's children in the order of their making. */
export function conceptsOf({
  parents = new Int32Array(1),
  homes = new Int32Array(),
}: {
  parents?: Int32Array;
  homes?: Int32Array;
}): Concept[] {
  const all = Array.from(parents, (_, id): Concept => ({ id, children: [], own: [], size: 0 }));
  for (const concept of all.slice(1))
    if (parents[concept.id] >= 0) all[parents[concept.id]].children.push(concept);
  homes.forEach((home, row) => all[home].own.push(row));
  const ordered = withDescendants(all[0]);
  for (const concept of [...ordered].reverse())
    concept.size = concept.own.length + sum(concept.children, ({ size }) => size);
  return ordered;
}

function withDescendants(top: Concept): Concept[] {
  const found = [top];
  for (const { children } of found) for (const child of children) found.push(child);
  return found;
}

export function rowsIn(concept: Concept): number[] {
  return withDescendants(concept).flatMap(({ own }) => own);
}

/** At a step, the rows so far take the colours of the root's children. */
export function conceptMoment({ found, step }: Playback): Moment {
  if (step?.code !== "cobweb.place") return { labels: found.clustering.labels };
  const { row } = step.details;
  const labels = found.clustering.labels.map(() => -1);
  conceptsOf(step.details)[0].children.forEach((child, label) => {
    for (const each of rowsIn(child)) labels[each] = label;
  });
  return {
    labels,
    sizes: labels.map((_, each) => Number(each <= row)),
    above: (pen, plane) => {
      ringRows(pen, plane, [row]);
    },
  };
}
