import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { CallOptions, Graph, GraphLayout, Network, Posterior } from "goldpan";

import { library } from "../../app/library.js";
import { Task, type TaskStatus } from "../../app/task.js";
import { NETWORKS } from "../../datasets/built-in.js";
import { namerFor, type Namer } from "../../datasets/names.js";
import { findName } from "../../state/link-values.js";
import type { NetworkSource, State } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { cardsOf, graphOf, type Card } from "./cards.js";

export interface Diagram extends GraphLayout {
  network: Network;
  arcs: Graph["arcs"];
  cards: Card[];
}

export interface Beliefs {
  network: Network;
  /** Every node's states, one node after another. */
  shares: Float64Array;
  posterior: Posterior;
}

async function buildNetwork(source: NetworkSource, options: CallOptions): Promise<Network> {
  return (await library()).network(
    source.kind === "own" ? source.nodes : NETWORKS[source.id],
    options,
  );
}

async function drawUp(
  { network, nameOf }: { network: Network; nameOf: Namer },
  options: CallOptions,
): Promise<Diagram> {
  const graph = graphOf(network.nodes, nameOf);
  const layout = await (await library()).layOut(graph, options);
  return { ...layout, network, arcs: graph.arcs, cards: cardsOf(network.nodes, graph, layout) };
}

async function infer(
  network: Network,
  evidence: State["evidence"],
  options: CallOptions,
): Promise<Beliefs> {
  const posterior = await network.query(Object.fromEntries(evidence), options);
  const shares = network.nodes.flatMap(({ name, states }) =>
    states.map((state) => posterior.marginals[name][state]),
  );
  return { network, posterior, shares: Float64Array.from(shares) };
}

/** A finding from a typed link, with the network's own spelling where it has one. */
function spellOut(
  [typedNode, typedState]: [string, string],
  network: Network | undefined,
): [string, string] {
  const nodes = network?.nodes ?? [];
  const name =
    findName(
      nodes.map((node) => node.name),
      typedNode,
    ) ?? typedNode;
  const states = nodes.find((node) => node.name === name)?.states ?? [];
  return [name, findName(states, typedState) ?? typedState];
}

/** The work behind Bayes nets. */
export class BayesLab {
  readonly tasks: TaskStatus[];
  readonly nameOf: ReadonlySignal<Namer>;
  readonly network: ReadonlySignal<Network | undefined>;
  readonly evidence: ReadonlySignal<State["evidence"]>;
  readonly diagram: ReadonlySignal<Diagram | undefined>;
  readonly priors: ReadonlySignal<Beliefs | undefined>;
  /** They may be for the evidence before the last change, while `isInferring`. */
  readonly beliefs: ReadonlySignal<Beliefs | undefined>;
  readonly isInferring: ReadonlySignal<boolean>;
  /** The node whose table is on show. */
  readonly selected = signal<string>();

  constructor(private readonly store: Store) {
    const [source, typedEvidence, lang] = [
      store.field("network"),
      store.field("evidence"),
      store.field("lang"),
    ];
    const isShown = computed(() => store.state.lab === "bayes");
    this.nameOf = computed(() => namerFor(source.value, lang.value));

    const building = new Task(() => (isShown.value ? source.value : undefined), buildNetwork);
    const network = (this.network = building.current);
    const evidence = (this.evidence = computed(() =>
      typedEvidence.value.map((finding) => spellOut(finding, network.value)),
    ));
    const drawing = new Task(
      () => network.value && { network: network.value, nameOf: this.nameOf.value },
      drawUp,
    );
    const presuming = new Task(
      () => network.value,
      (input, options) => infer(input, [], options),
    );
    const inferring = new Task(
      () => network.value && { network: network.value, evidence: evidence.value },
      (input, options) => infer(input.network, input.evidence, options),
    );
    this.tasks = [building, drawing, inferring, presuming];

    const ofThisNetwork = <Output extends { network: Network }>(
      latest: ReadonlySignal<Output | undefined>,
    ): ReadonlySignal<Output | undefined> =>
      computed(() => (latest.value?.network === network.value ? latest.value : undefined));
    this.diagram = ofThisNetwork(drawing.latest);
    this.priors = ofThisNetwork(presuming.latest);
    this.beliefs = ofThisNetwork(inferring.latest);
    this.isInferring = inferring.isBusy;
  }

  /** Observes a state, or takes the finding back if it is that one already. */
  toggle(node: string, state: string): void {
    const evidence = this.evidence.value;
    const others = evidence.filter(([name]) => name !== node);
    const wasSet = evidence.some(([name, observed]) => name === node && observed === state);
    this.store.edit({ evidence: wasSet ? others : [...others, [node, state]] });
  }
}
