import { computed, type ReadonlySignal } from "@preact/signals";
import { range } from "d3-array";
import type {
  BestExplanation,
  CallOptions,
  Impact,
  Joint,
  NetworkNode,
  Sensitivity,
  Separation,
} from "goldpan";

import { Task, type TaskStatus } from "../../../base/task.js";
import type { State } from "../../../state/state.js";
import type { Store } from "../../../state/store.js";
import type { BayesLab } from "../bayes-lab.js";
import type { Situation } from "../beliefs.js";
import { findNode } from "../findings.js";
import { type Nodes, nodesNamed, stateNamesAt } from "../nodes.js";
import { ASK_VIEWS } from "../views.js";

export interface Entry {
  node: NetworkNode;
  place: number;
}

export interface Question extends Situation {
  view: (typeof ASK_VIEWS)[number];
  asked: string[];
  apart: string | undefined;
  entry: Entry;
}

export type Answer = { question: Question } & (
  | { joint: Joint }
  | { best: BestExplanation }
  | { separation: Separation }
  | { impact: Impact }
  | { sensitivity: Sensitivity }
);

function entryIn(nodes: Nodes, wanted: State["entry"]): Entry {
  const name = wanted && findNode(nodes, wanted[0]);
  const node = nodes.find((each) => each.name === name) ?? nodes[0];
  return { node, place: name && wanted[1] < node.table.length ? wanted[1] : 0 };
}

function vary(question: Question, options: CallOptions): Promise<Sensitivity> {
  const { network, evidence, asked, entry } = question;
  const { name, parents, table } = entry.node;
  const states = stateNamesAt([...nodesNamed(network.nodes, parents), entry.node], entry.place);
  const given = Object.fromEntries(parents.map((parent, index) => [parent, states[index]]));
  const values = new Set([...range(101).map((percent) => percent / 100), table[entry.place]]);
  return network.sensitivity(asked[0], Object.fromEntries(evidence), {
    entry: { node: name, state: states[parents.length], given },
    values: Float64Array.from(values).sort(),
    ...options,
  });
}

async function answer(question: Question, options: CallOptions): Promise<Answer> {
  const { network, asked, apart } = question;
  const evidence = Object.fromEntries(question.evidence);
  switch (question.view) {
    case "joint":
      return { question, joint: await network.joint(asked, evidence, options) };
    case "best":
      return { question, best: await network.mostProbable(evidence, options) };
    case "independence":
      return {
        question,
        separation: await network.separation(asked[0], evidence, { to: apart, ...options }),
      };
    case "impact":
      return { question, impact: await network.impact(asked[0], evidence, options) };
    case "sensitivity":
      return { question, sensitivity: await vary(question, options) };
  }
}

/** The work behind the Ask tab: only the question on show is put to the network. */
export class Questions {
  readonly tasks: TaskStatus[];
  readonly question: ReadonlySignal<Question | undefined>;
  /** It may be to the question before, of the same kind and network, while the next is on its way. */
  readonly answer: ReadonlySignal<Answer | undefined>;

  constructor(store: Store, lab: BayesLab) {
    const [apart, entry] = [store.field("apart"), store.field("entry")];
    this.question = computed(() => {
      const view = ASK_VIEWS.find((each) => each === lab.view.value);
      const situation = lab.situation.value;
      if (!view || !situation) return undefined;
      const [{ nodes }, asked] = [situation.network, lab.asked.value];
      const other = apart.value === null ? undefined : findNode(nodes, apart.value);
      const wanted = {
        apart: other === asked[0] ? undefined : other,
        entry: entryIn(nodes, entry.value),
      };
      return { ...situation, view, asked, ...wanted };
    });
    const asking = new Task(() => this.question.value, answer);
    this.tasks = [asking];
    this.answer = computed(() => {
      const [now, latest] = [this.question.value, asking.latest.value];
      const isKin =
        latest?.question.view === now?.view && latest?.question.network === now?.network;
      return isKin ? latest : undefined;
    });
  }
}
