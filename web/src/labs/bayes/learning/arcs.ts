import type { ArcMove, Step } from "goldpan";

import { arcsFrom } from "../figure/marks.js";
import type { Arc } from "../nodes.js";

export interface ArcsAtStep {
  arcs: Arc[];
  /** As it points afterwards. One that was removed is not among `arcs`. */
  changed?: { arc: Arc; kind: ArcMove["kind"] };
  /** The node that the step is about. */
  node?: number;
}

function moveMadeAt({ details }: Step): ArcMove | undefined {
  return "choice" in details && details.choice.isMade ? details.choice.moves[0] : undefined;
}

function arcAfter({ kind, from, to }: ArcMove): Arc {
  return kind === "reverse" ? [to, from] : [from, to];
}

/** Plays the steps back, up to and including the one at `index`. */
export function arcsAt(steps: readonly Step[], index: number): ArcsAtStep {
  let arcs: Arc[] = [];
  for (const step of steps.slice(0, index + 1)) {
    if (step.code === "learning.start") arcs = arcsFrom(step.details.arcs);
    const move = moveMadeAt(step);
    if (!move) continue;
    if (move.kind !== "add")
      arcs = arcs.filter(([from, to]) => from !== move.from || to !== move.to);
    if (move.kind !== "remove") arcs.push(arcAfter(move));
  }
  const step = steps.at(index);
  const move = step && moveMadeAt(step);
  if (move)
    return { arcs, changed: { arc: arcAfter(move), kind: move.kind }, node: arcAfter(move)[1] };
  const hasNode = step?.code === "learning.k2" || step?.code === "learning.table";
  return { arcs, node: hasNode ? step.details.node : undefined };
}
