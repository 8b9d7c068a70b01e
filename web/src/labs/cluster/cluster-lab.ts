import { computed, type ReadonlySignal } from "@preact/signals";

import type { Tab } from "../../app/app.js";
import { library } from "../../base/library.js";
import { PAUSE_MILLISECONDS, Task, type TaskStatus } from "../../base/task.js";
import type { Store } from "../../state/store.js";
import { takesDistances } from "../table/distances.js";
import type { Job } from "../table/job.js";
import type { Workbench } from "../table/workbench.js";
import { findReach, type Reach } from "./density/reach.js";
import { findClusters, type Found, spaceOf } from "./found.js";
import { type GalleryRow, paintGallery } from "./judging/gallery.js";
import { type HeatMap, paintHeatMap } from "./judging/heat-map.js";
import { judge, type Judgement } from "./judging/judge.js";
import { sweepTask } from "./judging/sweep.js";
import { type ClusterViewName, clusterViewsOf } from "./views.js";

/** The work behind Cluster. All but the clustering itself waits until its view is on show. */
export class ClusterLab {
  readonly clustering: Task<Job, Found>;
  readonly judging: Task<Found, Judgement>;
  readonly heatMap: Task<Found, HeatMap>;
  readonly kDistances: Task<Job, Float64Array>;
  readonly reach: Task<{ found: Found; pair: number[] }, Reach>;
  readonly sweep: ReturnType<typeof sweepTask>;
  readonly gallery: Task<number, GalleryRow[]>;
  readonly tasks: TaskStatus[];

  /** The last result, unless the method cannot take the table that is now open. */
  readonly found: ReadonlySignal<Found | undefined>;
  readonly view: ReadonlySignal<ClusterViewName>;

  constructor(store: Store, workbench: Workbench, tab: ReadonlySignal<Tab | undefined>) {
    const job = computed(() => {
      const own = workbench.job.value;
      return own?.lab === "cluster" && (!own.scene.isDistances || takesDistances(own.algorithm))
        ? own
        : undefined;
    });
    this.clustering = new Task(
      () => job.value,
      (input: Job, options) => findClusters(input, this.clustering.latest.peek(), options),
    );
    this.found = computed(() => job.value && this.clustering.latest.value);
    this.view = computed(
      () => clusterViewsOf(store.state.cluster).find((each) => each === store.state.view) ?? "own",
    );
    const view = store.field("view");
    const settled = this.clustering.current;
    const whileShown = <Input>(name: ClusterViewName, input: () => Input): Input | undefined =>
      this.view.value === name && job.value && (tab.value ?? "model") === "model"
        ? input()
        : undefined;

    this.judging = new Task(
      () => ((tab.value ?? view.value) === "scores" ? settled.value : undefined),
      judge,
      PAUSE_MILLISECONDS,
    );
    this.heatMap = new Task(
      () => whileShown("heat-map", () => settled.value),
      paintHeatMap,
      PAUSE_MILLISECONDS,
    );
    this.kDistances = new Task(
      () => whileShown("own", () => (job.value?.algorithm === "dbscan" ? job.value : undefined)),
      async (input, options) =>
        (await library()).kDistances(input.scene.table, {
          ...spaceOf(input, "minSamples"),
          ...options,
        }),
      PAUSE_MILLISECONDS,
    );
    const pair = store.field("pair");
    this.reach = new Task(() => {
      const found = settled.value;
      const isThere =
        found?.job.algorithm === "dbscan" &&
        pair.value.every((row) => row < found.clustering.labels.length);
      return isThere && pair.value.length === 2 ? { found, pair: pair.value } : undefined;
    }, findReach);
    this.sweep = sweepTask(
      store,
      computed(() => whileShown("k", () => job.value)),
    );
    const seed = store.field("seed");
    this.gallery = new Task(() => whileShown("gallery", () => seed.value), paintGallery);
    this.tasks = [
      this.clustering,
      this.judging,
      this.heatMap,
      this.kDistances,
      this.reach,
      this.sweep,
      this.gallery,
    ];
  }
}
