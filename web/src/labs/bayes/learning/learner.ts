import { computed, type ReadonlySignal } from "@preact/signals";
import type { CallOptions, LearntNetwork, Network, ParamValues, Posterior, Table } from "goldpan";

import { library } from "../../../base/library.js";
import { Task, type TaskStatus } from "../../../base/task.js";
import type { Namer } from "../../../datasets/names.js";
import { findName } from "../../../state/link-values.js";
import type { Learning } from "../../../state/state.js";
import type { Store } from "../../../state/store.js";
import type { Workbench } from "../../table/workbench.js";
import type { BayesLab } from "../bayes-lab.js";
import { infer, type Sampling } from "../beliefs.js";
import { Drafting } from "../figure/drafting.js";
import type { Nodes } from "../nodes.js";

/** The parameters that still count when the arcs are given. */
export const TABLE_PARAMETERS = ["alpha", "maxIter", "tol"];

interface Lesson extends Pick<Learning, "goal" | "from" | "params"> {
  network: Network;
  table: Table;
  target: string | undefined;
  sampling: Sampling;
}

export interface Learnt extends Lesson, LearntNetwork {
  priors: Posterior;
}

async function learn(lesson: Lesson, options: CallOptions): Promise<Learnt> {
  const { goal, network, table, target, params, sampling } = lesson;
  const gp = await library();
  const forTables: ParamValues = Object.fromEntries(
    Object.entries(params).filter(([name]) => TABLE_PARAMETERS.includes(name)),
  );
  // A sample has no identifiers to leave out, whatever its nodes are called.
  const names = table.columns.map(({ name }) => name).filter((name) => name !== target);
  const wanted =
    goal === "tables"
      ? { structure: network.nodes, params: forTables }
      : { target, params, features: lesson.from === "sample" ? names : undefined };
  const learnt = await gp.learnNetwork(table, {
    ...wanted,
    seed: sampling.seed,
    trace: true,
    ...options,
  });
  const built = await gp.network(learnt.nodes, options);
  const priors = await infer({ network: built, evidence: [], fallback: sampling }, options);
  return { ...lesson, ...learnt, priors };
}

/** The work behind the Learn tab. What it learns replaces the network only when the user says so. */
export class Learner {
  readonly tasks: TaskStatus[];
  readonly table: ReadonlySignal<Table | undefined>;
  readonly target: ReadonlySignal<string | undefined>;
  readonly nameOf: ReadonlySignal<Namer>;
  /** It may be of the last lesson, while the next is on its way. */
  readonly learnt: ReadonlySignal<Learnt | undefined>;
  /** Those that the network has too stand where they do there, to be compared. */
  readonly nodes: ReadonlySignal<Nodes | undefined>;
  readonly drafting: Drafting;

  constructor(store: Store, lab: BayesLab, workbench: Workbench) {
    const [learning, seed] = [store.field("learning"), store.field("seed")];
    const network = computed(() =>
      lab.view.value === "learn" ? lab.situation.value?.network : undefined,
    );
    const size = computed(() =>
      learning.value.from === "sample" ? learning.value.size : undefined,
    );
    const sampling = new Task(
      () =>
        network.value && size.value
          ? { network: network.value, size: size.value, seed: seed.value }
          : undefined,
      ({ network: source, ...wanted }, options) => source.sample({ ...wanted, ...options }),
    );
    this.table = computed(() =>
      size.value ? sampling.current.value : workbench.scene.value?.table,
    );
    this.target = computed(() => {
      const wanted =
        learning.value.target ?? (size.value ? "" : workbench.scene.value?.target?.name);
      return findName(this.table.value?.columns.map(({ name }) => name) ?? [], wanted ?? "");
    });
    this.nameOf = computed(
      () => (size.value || learning.value.goal === "tables" ? lab : workbench).nameOf.value,
    );

    const studying = new Task((): Lesson | undefined => {
      if (!network.value || !this.table.value) return undefined;
      const given = { network: network.value, table: this.table.value, target: this.target.value };
      return { ...learning.value, ...given, sampling: lab.sampling.value };
    }, learn);
    this.learnt = computed(() =>
      network.value && !sampling.problem.value ? studying.latest.value : undefined,
    );
    this.nodes = computed(() => {
      const learnt = this.learnt.value;
      const isKin = learnt?.from === "sample" || learnt?.goal === "tables";
      const cards = (isKin && lab.drafting.diagram.value?.cards) || [];
      const centers = new Map(cards.map(({ node, center }) => [node.name, center]));
      return learnt?.nodes.map(({ name, states, parents, table }) => ({
        name,
        states,
        parents,
        table,
        position: centers.get(name),
      }));
    });
    this.drafting = new Drafting(this.nodes, this.nameOf);
    this.tasks = [sampling, studying, ...this.drafting.tasks];
  }
}
