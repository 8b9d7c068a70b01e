import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { NetworkNode, Posterior } from "goldpan";

import { library } from "../../base/library.js";
import { haveSameItems, steady } from "../../base/steady.js";
import { Task, type TaskStatus } from "../../base/task.js";
import { type Namer, namerFor } from "../../datasets/names.js";
import type { Finding, State } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import type { Workbench } from "../table/workbench.js";
import { Questions } from "./ask/questions.js";
import { infer, outgrowsExactInference, type Sampling, type Situation } from "./beliefs.js";
import { Editor } from "./edit/editor.js";
import { Drafting } from "./figure/drafting.js";
import { findNode, spelledOut } from "./findings.js";
import { Learner } from "./learning/learner.js";
import { type Nodes, nodesIn } from "./nodes.js";
import { Tracer } from "./steps/tracer.js";
import { type View, viewIn } from "./views.js";

export const TOOLS = ["observe", "move", "add", "connect", "erase"] as const;
export type Tool = (typeof TOOLS)[number];

function differOnlyInPlace(a: NetworkNode, b: NetworkNode): boolean {
  return (
    a.name === b.name && a.states === b.states && a.parents === b.parents && a.table === b.table
  );
}

function askedAmong(nodes: Nodes, typed: readonly string[]): string[] {
  const found = [...new Set(typed.flatMap((name) => findNode(nodes, name) ?? []))];
  const usual = nodes.find(({ parents }) => parents.length > 0) ?? nodes.at(0);
  return found.length > 0 || !usual ? found : [usual.name];
}

/** The work behind Bayes nets. */
export class BayesLab {
  readonly tasks: TaskStatus[];
  readonly nameOf: ReadonlySignal<Namer>;
  readonly view: ReadonlySignal<View>;
  /** Only once the library has accepted them. While it checks an edit, those from before. */
  readonly nodes: ReadonlySignal<Nodes | undefined>;
  readonly evidence: ReadonlySignal<Finding[]>;
  /** Never empty while there are nodes. The first is the node on show. */
  readonly asked: ReadonlySignal<string[]>;
  /** Undefined while an edit is being checked. */
  readonly situation: ReadonlySignal<Situation | undefined>;
  readonly sampling: ReadonlySignal<Sampling>;
  /** These two may be from before the last change, while `isInferring`. */
  readonly priors: ReadonlySignal<Posterior | undefined>;
  readonly posterior: ReadonlySignal<Posterior | undefined>;
  readonly isInferring: ReadonlySignal<boolean>;
  /** That of `posterior`, so that a click repaints the picture once and not twice. */
  readonly shownEvidence: ReadonlySignal<readonly Finding[]>;
  readonly mayEstimate: ReadonlySignal<boolean>;

  readonly drafting: Drafting;
  readonly editor: Editor;
  readonly questions: Questions;
  readonly tracer: Tracer;
  readonly learner: Learner;

  readonly tool = signal<Tool>("observe");
  /** The node that the picture was last asked to show. */
  readonly sought = signal<{ name: string }>();

  constructor(
    private readonly store: Store,
    workbench: Workbench,
  ) {
    const [source, lang, lab] = [store.field("network"), store.field("lang"), store.field("lab")];
    const [typedEvidence, typedAsked] = [store.field("evidence"), store.field("asked")];
    const [samples, seed] = [store.field("samples"), store.field("seed")];
    const approximate = store.field("approximate");
    this.nameOf = computed(() => namerFor(source.value, lang.value));
    this.view = computed(() => viewIn(store.state));
    this.sampling = computed(() => ({ samples: samples.value, seed: seed.value }));

    const substance = steady(
      () => nodesIn(source.value),
      (a, b) => haveSameItems(a, b, differOnlyInPlace),
    );
    const building = new Task(
      () => (lab.value === "bayes" ? substance.value : undefined),
      async (nodes, options) => (await library()).network(nodes, options),
    );
    let accepted: Nodes | undefined;
    this.nodes = computed(() => {
      if (!building.isBusy.value) accepted = building.current.value && nodesIn(source.value);
      return accepted;
    });
    this.evidence = computed(() =>
      typedEvidence.value.map((finding) => spelledOut(finding, substance.value)),
    );
    this.asked = steady(() => askedAmong(this.nodes.value ?? [], typedAsked.value), haveSameItems);
    this.situation = computed(() => {
      const network = building.current.value;
      return network && { network, evidence: this.evidence.value };
    });

    const fallback = computed(() => (approximate.value ? this.sampling.value : undefined));
    const inferring = new Task(
      () => this.situation.value && { ...this.situation.value, fallback: fallback.value },
      infer,
    );
    const presuming = new Task(() => {
      const network = building.current.value;
      return network && { network, evidence: [], fallback: fallback.value };
    }, infer);
    this.priors = presuming.latest;
    this.posterior = inferring.latest;
    this.isInferring = computed(() => building.isBusy.value || inferring.isBusy.value);
    let shown: readonly Finding[] = [];
    this.shownEvidence = computed(
      () => (shown = this.isInferring.value ? shown : this.evidence.value),
    );
    this.mayEstimate = computed(() => outgrowsExactInference(inferring.problem.value));

    this.drafting = new Drafting(this.nodes, this.nameOf);
    this.editor = new Editor(store, this);
    this.questions = new Questions(store, this);
    this.tracer = new Tracer(store, this);
    this.learner = new Learner(store, this, workbench);
    const parts = [this.drafting, this.questions, this.tracer, this.learner];
    this.tasks = [building, inferring, presuming, ...parts.flatMap((part) => part.tasks)];
  }

  /** What the page chose where the state left it open, for a link that must not change. */
  choices(): Partial<State> {
    if (!this.situation.value) return {};
    const learning = { ...this.store.state.learning, target: this.learner.target.value ?? "" };
    return {
      asked: this.asked.value,
      engine: this.tracer.engine.value,
      view: this.view.value,
      learning,
    };
  }

  /** The node takes the place of the one on show. */
  select(name: string): void {
    const others = this.asked.value.slice(1).filter((other) => other !== name);
    this.store.look({ asked: [name, ...others] });
  }

  /** Selects it, and brings it into the picture at a size that can be read. */
  seek(name: string): void {
    batch(() => {
      this.select(name);
      this.sought.value = { name };
    });
  }

  /** With nothing observed, it takes the node's finding back. */
  observe(node: string, observed?: Finding[1], gesture?: string): void {
    const findings = new Map(this.evidence.value);
    if (observed === undefined) findings.delete(node);
    else findings.set(node, observed);
    this.store.edit({ evidence: [...findings] }, gesture);
  }

  /** Observes a state, or takes the finding back if it is that one already. */
  toggle(node: string, state: string): void {
    this.observe(node, new Map(this.evidence.value).get(node) === state ? undefined : state);
  }
}
