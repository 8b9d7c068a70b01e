import { computed, type ReadonlySignal } from "@preact/signals";
import type { Graph } from "goldpan";

import { library } from "../../../base/library.js";
import { steady } from "../../../base/steady.js";
import { Task, type TaskStatus } from "../../../base/task.js";
import type { Namer } from "../../../datasets/names.js";
import type { Nodes } from "../nodes.js";
import { type Diagram, graphOf, laidOut, placed } from "./diagram.js";

/** Keeps a diagram of some nodes: at their own positions if they have those, else where the library puts them. */
export class Drafting {
  readonly tasks: TaskStatus[];
  /** While a layout is on its way, the diagram from before. */
  readonly diagram: ReadonlySignal<Diagram | undefined>;

  constructor(nodes: ReadonlySignal<Nodes | undefined>, nameOf: ReadonlySignal<Namer>) {
    const byHand = computed(() => nodes.value && placed(nodes.value, nameOf.value));
    const graph = steady(
      () => (nodes.value && !byHand.value ? graphOf(nodes.value, nameOf.value) : undefined),
      (a, b) => JSON.stringify(a) === JSON.stringify(b),
    );
    const layingOut = new Task(
      () => graph.value,
      async (input: Graph, options) => (await library()).layOut(input, options),
    );
    this.tasks = [layingOut];

    let last: Diagram | undefined;
    this.diagram = computed(() => {
      if (layingOut.isBusy.value) return last;
      const layout = layingOut.current.value;
      last = byHand.value ?? (nodes.value && layout && laidOut(nodes.value, layout, nameOf.value));
      return last;
    });
  }
}
