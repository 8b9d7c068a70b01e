import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { CallOptions, Scale, Table } from "goldpan";

import { library } from "../../base/library.js";
import { Task, type TaskStatus } from "../../base/task.js";
import { columnsOf } from "../../datasets/built-in.js";
import { type Namer, namerFor } from "../../datasets/names.js";
import { freshScoring } from "../../state/scoring.js";
import {
  type OwnTable,
  type Range,
  type Roles,
  rolesIn,
  type Setup,
  type State,
  type TableLab,
  tableLabOf,
  type TableSource,
  withRoles,
} from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { binningTask } from "./binning.js";
import { editedCopyOf, newClassName } from "./edits.js";
import type { Job } from "./job.js";
import { recast, repeatsOf, type Role } from "./roles.js";
import { automaticScale } from "./scaling.js";
import { choicesIn, featuresOf, type Scene, sceneOf, sharesFrame } from "./scene.js";
import { balanceOptions, type Exam } from "./scoring-settings.js";
import { caresAboutScale, learnersIn, withParams } from "./setups.js";

export type Tool = "move" | "paint" | "erase" | "ask" | "center";

/** Moving a threshold or typing a rule fits nothing, so the steps need not be given up for it. */
export const THRESHOLD_GESTURE = "threshold";
export const RULES_GESTURE = "rules";

/** Up to this size, fitting once more when a drag ends costs less than recording all through it. */
const MOST_ROWS_REFITTED = 5000;

interface Order {
  source: Exclude<TableSource, OwnTable>;
  seed: number;
}

interface Loaded {
  source: TableSource;
  table: Table;
}

async function fetchTable({ source, seed }: Order, options: CallOptions): Promise<Loaded> {
  const gp = await library();
  const table = await (source.kind === "built-in"
    ? gp.table(columnsOf(source.id))
    : gp.generate(source.id, { size: source.size, noise: source.noise, seed, ...options }));
  return { source, table };
}

/** The table that Classify, Regress and Cluster share, and what the pointer is doing with it. */
export class Workbench {
  readonly tasks: TaskStatus[];
  /** Before any binning, and so never behind the state. Edits start from it. */
  readonly plainScene: ReadonlySignal<Scene | undefined>;
  readonly scene: ReadonlySignal<Scene | undefined>;
  /** Undefined while another lab is on show, or the table is still on its way. */
  readonly job: ReadonlySignal<Job | undefined>;
  /** The same, for work that records no steps and so need not start again when a drag ends. */
  readonly untracedJob: ReadonlySignal<Job | undefined>;
  /** These two read only the parts of the state that they depend on. */
  readonly jobOf: (setup: Setup) => Job | undefined;
  readonly examOf: (job: Job) => Exam | undefined;
  readonly nameOf: ReadonlySignal<Namer>;
  /** What "auto" stands for with the present features and algorithm. */
  readonly automaticScale: ReadonlySignal<Scale>;

  readonly tool = signal<Tool>("move");
  readonly brush = signal<string>();
  /** The brush's class if this table has it or would name a new class so; else the first. */
  readonly brushClass = computed(() => {
    const scene = this.scene.value;
    const names = scene ? [...(scene.classes?.levels ?? []), newClassName(scene)] : [];
    return names.find((name) => name === this.brush.value) ?? names.at(0);
  });
  /** In Regress, where the brush stands between the target's least and greatest values. */
  readonly brushShare = signal(1);
  /** Where the pointer or the keyboard's cursor is in the plot. */
  readonly cursor = signal<Range>();
  readonly pointedRow = signal<number>();
  /** The rows behind whatever is pointed at outside the plot. */
  readonly litRows = signal<ArrayLike<number>>();

  constructor(private readonly store: Store) {
    const [data, seed, lab, lang] = [
      store.field("data"),
      store.field("seed"),
      store.field("lab"),
      store.field("lang"),
    ];
    const [scale, impute] = [store.field("scale"), store.field("impute")];
    const [without, also] = [store.field("without"), store.field("also")];
    const tableLab = computed(() => tableLabOf(store.state));
    const [target, x, y, features] = (["target", "x", "y", "features"] as const).map((role) =>
      computed(() => rolesIn(store.state)[role]),
    );
    const rivals = computed(() =>
      lab.value === "compare" ? store.state.rivals[store.state.task] : undefined,
    );
    const setup = computed(() => store.state[tableLab.value]);
    const learners = computed(() =>
      (rivals.value ?? [setup.value]).flatMap((each) => learnersIn(tableLab.value, each)),
    );
    const readsCounts = computed(() => learners.value.some((learner) => learner.readsCounts));

    const loading = new Task(
      () => (data.value.kind === "own" ? undefined : { source: data.value, seed: seed.value }),
      fetchTable,
    );
    const loaded = computed((): Loaded | undefined => {
      const source = data.value;
      if (source.kind === "own") return { source, table: source.table };
      // While a slider reshapes the same generator, its last sample stays on show.
      const last = loading.latest.value;
      return last?.source.kind !== "own" && last?.source.id === source.id ? last : undefined;
    });
    this.plainScene = computed(() => {
      const wanted = {
        target: target.value,
        x: x.value,
        y: y.value,
        features: features.value ?? (lab.value === "compare" ? "all" : null),
      } as Roles;
      const use = { lab: tableLab.value, readsCounts: readsCounts.value };
      return (
        loaded.value &&
        sceneOf(
          loaded.value.source,
          loaded.value.table,
          { ...wanted, without: without.value, also: also.value },
          use,
        )
      );
    });
    const binning = binningTask(store, this.plainScene);
    this.tasks = [loading, binning];
    this.scene = computed(() => {
      const plain = this.plainScene.value;
      const last = (binning.isBusy.value ? binning.latest : binning.current).value;
      return plain && last && sharesFrame(last.plain, plain) ? last.scene : plain;
    });
    this.automaticScale = computed(() =>
      this.scene.value ? automaticScale(this.scene.value, learners.value) : "none",
    );
    this.nameOf = computed(() => namerFor(data.value, lang.value));

    const trace = computed(
      () =>
        !store.isMidGesture ||
        store.isIn(THRESHOLD_GESTURE) ||
        store.isIn(RULES_GESTURE) ||
        (loaded.value?.table.rowCount ?? 0) > MOST_ROWS_REFITTED,
    );
    const [balance, testing, testTable] = [
      store.field("balance"),
      store.field("testing"),
      store.field("testTable"),
    ];
    this.jobOf = (own) => {
      const scene = this.scene.value;
      if (!scene) return undefined;
      const { classes } = scene;
      return {
        ...own,
        ...(scene.isDistances && { params: { ...own.params, metric: "precomputed" } }),
        lab: scene.lab,
        scene,
        features: featuresOf(scene),
        scale:
          scale.value === "auto" ? automaticScale(scene, learnersIn(scene.lab, own)) : scale.value,
        impute: impute.value,
        seed: seed.value,
        ...(scene.lab === "classify" &&
          classes && { balance: balanceOptions(balance.value, classes) }),
        trace: false,
      };
    };
    this.examOf = (job) => {
      const other =
        testing.value.method === "test-table" ? (testTable.value?.table ?? null) : undefined;
      return job.scene.target && other !== null
        ? { job, testing: testing.value, testTable: other }
        : undefined;
    };
    this.untracedJob = computed(() =>
      lab.value === tableLab.value ? this.jobOf(setup.value) : undefined,
    );
    this.job = computed(
      () => this.untracedJob.value && { ...this.untracedJob.value, trace: trace.value },
    );
  }

  /** What the page chose where the state left it open, for a link that must not change. */
  choices(): Partial<State> {
    const [scene, job] = [this.scene.value, this.job.value];
    if (!scene || this.store.state.lab === "bayes") return {};
    return {
      ...choicesIn(scene),
      ...(job && caresAboutScale(job.lab, job) && { scale: job.scale }),
    };
  }

  /** Some of the rows take the table's place. Undo brings it back. */
  async takeSample(size: number): Promise<void> {
    const scene = this.scene.value;
    if (!scene) return;
    const table = await (
      await library()
    ).sample(scene.given, { size, seed: this.store.state.seed });
    const own = editedCopyOf(scene, table);
    if (this.scene.value === scene)
      this.store.edit({ data: { ...own, name: `${own.name} (${size})` } });
  }

  /** Of the lab on show. */
  setRoles(changes: Partial<Roles>): void {
    const [{ state }, scene] = [this.store, this.plainScene.value];
    const roles = { ...rolesIn(state), ...changes };
    const isFile = scene?.source.kind === "own" && !scene.source.origin && scene.lab !== "regress";
    // A new class may be given away by other columns, the old class among them.
    const repeats = isFile && changes.target ? repeatsOf(scene.given, changes.target) : [];
    const [x, y] = [roles.x, roles.y].map((name) => (repeats.includes(name ?? "") ? null : name));
    this.store.edit({
      ...withRoles(tableLabOf(state), { ...roles, x, y }),
      ...(repeats.length > 0 && { without: [...new Set([...state.without, ...repeats])] }),
      ...(changes.target !== undefined && { ...freshScoring(state), testing: state.testing }),
      ask: null,
      normals: null,
    });
  }

  /** A column that is left out also leaves the axes. */
  setRole(column: string, role: Role): void {
    const [{ state }, scene] = [this.store, this.plainScene.value];
    if (!scene) return;
    const was = scene.target?.name ?? "";
    const { target, without, also } = recast({ ...state, target: was }, column, role);
    const [x, y = null] = scene.shown.map((name) =>
      name === column && role !== "feature" ? null : name,
    );
    this.store.edit({
      ...withRoles(scene.lab, { ...rolesIn(state), target, x, y }),
      ...{ without, also, ask: null, normals: null },
      ...(target !== was && { ...freshScoring(state), testing: state.testing }),
    });
  }

  setParams(lab: TableLab, params: Setup["params"], gesture?: string): void {
    this.store.edit({ [lab]: withParams(this.store.state[lab], params) }, gesture);
  }
}
