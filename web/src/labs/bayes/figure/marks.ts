import type { Phrase } from "goldpan";

import type { Arc } from "../nodes.js";

/** What a question or a step shows on the graph. Nodes and states are indexes. */
export interface Marks {
  /** Says what the marks mean. */
  caption: Phrase;
  lit?: Iterable<number>;
  tinted?: Iterable<number>;
  faded?: Iterable<number>;
  /** In place of the network's own. */
  arcs?: readonly Arc[];
  /** Either way round. */
  litArcs?: readonly Arc[];
  /** Dashed lines between nodes. With them, the arcs lose their heads. */
  links?: readonly Arc[];
  /** An arc that is not in the network. */
  ghost?: Arc;
  /** A state to single out, for some nodes. */
  states?: ReadonlyMap<number, number>;
  /** Bars in place of the posteriors, which the ticks then mark. */
  estimates?: Float64Array;
}

/** From a list that goes from, to, from, to. */
export function arcsFrom(ends: Int32Array): Arc[] {
  return Array.from({ length: ends.length / 2 }, (_, arc) => [ends[2 * arc], ends[2 * arc + 1]]);
}
