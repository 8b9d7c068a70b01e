import { computed, type ReadonlySignal } from "@preact/signals";
import type { CallOptions, Note, Step } from "goldpan";

import { Task, type TaskStatus } from "../../../base/task.js";
import type { Engine } from "../../../state/state.js";
import type { Store } from "../../../state/store.js";
import type { BayesLab } from "../bayes-lab.js";
import { type Sampling, sharesOf, type Situation } from "../beliefs.js";
import type { Marks } from "../figure/marks.js";
import { findNode } from "../findings.js";
import { nodesNamed } from "../nodes.js";
import { marksAt } from "./step-marks.js";

/** Up to this many, enumeration can be read, and any engine is so quick that its steps are always at hand. */
const MOST_NODES_OF_AN_EXERCISE = 10;

interface Job extends Situation, Sampling {
  engine: Engine;
  asked: string[];
  order: string[];
}

export interface Trace extends Job {
  steps: Step[];
  /** Over `asked`, of which the engines that give every node's posterior keep the first. */
  probabilities: Float64Array;
  notes: Note[];
}

async function record(job: Job, options: CallOptions): Promise<Trace> {
  const { network, engine: method, order, samples, seed } = job;
  const [evidence, traced] = [Object.fromEntries(job.evidence), { trace: true, ...options }];
  if (method === "enumeration" || method === "elimination") {
    const { steps = [], probabilities } = await network.joint(job.asked, evidence, {
      method,
      order,
      ...traced,
    });
    return { ...job, steps, probabilities, notes: [] };
  }
  const posterior = await network.query(evidence, { method, samples, seed, ...traced });
  const asked = job.asked.slice(0, 1);
  const probabilities = sharesOf(nodesNamed(network.nodes, asked), posterior);
  return { ...job, asked, steps: posterior.steps ?? [], probabilities, notes: posterior.notes };
}

/** The work behind the Steps tab. */
export class Tracer {
  readonly tasks: TaskStatus[];
  readonly engine: ReadonlySignal<Engine>;
  readonly order: ReadonlySignal<string[]>;
  readonly isWanted: ReadonlySignal<boolean>;
  /** It may be of the same network's last job, while the next is on its way. */
  readonly trace: ReadonlySignal<Trace | undefined>;
  /** Undefined at the result. */
  readonly step: ReadonlySignal<Step | undefined>;
  readonly marks: ReadonlySignal<Marks | undefined>;

  constructor(store: Store, lab: BayesLab) {
    const [engine, eliminate, position] = [
      store.field("engine"),
      store.field("eliminate"),
      store.field("step"),
    ];
    const nodes = computed(() => lab.situation.value?.network.nodes ?? []);
    const isSmall = computed(() => (lab.nodes.value?.length ?? 0) <= MOST_NODES_OF_AN_EXERCISE);
    this.engine = computed(() => engine.value ?? (isSmall.value ? "enumeration" : "elimination"));
    this.order = computed(() => [
      ...new Set(eliminate.value.flatMap((name) => findNode(nodes.value, name) ?? [])),
    ]);
    this.isWanted = computed(
      () => lab.view.value === "steps" || (isSmall.value && lab.view.value !== "learn"),
    );

    const tracing = new Task((): Job | undefined => {
      const situation = lab.situation.value;
      if (!situation || !this.isWanted.value) return undefined;
      const choices = {
        engine: this.engine.value,
        asked: lab.asked.value,
        order: this.order.value,
      };
      return { ...situation, ...lab.sampling.value, ...choices };
    }, record);
    this.tasks = [tracing];
    this.trace = computed(() => {
      const latest = tracing.latest.value;
      return this.isWanted.value && latest?.network.nodes === nodes.value ? latest : undefined;
    });
    this.step = computed(() =>
      position.value === null ? undefined : this.trace.value?.steps.at(position.value),
    );
    this.marks = computed(
      () => this.step.value && marksAt(this.trace.value?.steps ?? [], this.step.value),
    );
  }
}
