import type { CallOptions, ClustererId, Clustering } from "goldpan";

import { library } from "../../app/library.js";
import { Task, type TaskStatus } from "../../app/task.js";
import type { Job, Workbench } from "../table/workbench.js";

export interface Found {
  job: Job;
  clustering: Clustering;
}

function differOnlyInCut(a: Job, b: Job): boolean {
  const rest = ({ algorithm, params, features, scale }: Job): string =>
    JSON.stringify([algorithm, { ...params, nClusters: undefined }, features, scale]);
  return a.scene.table === b.scene.table && rest(a) === rest(b);
}

async function findClusters(
  job: Job,
  last: Found | undefined,
  options: CallOptions,
): Promise<Found> {
  const gp = await library();
  const { algorithm, scene, features, params, scale, seed, trace } = job;
  const { nClusters } = params;
  const isLegalCut = typeof nClusters === "number" && Number.isInteger(nClusters) && nClusters >= 1;
  const hasSteps = !trace || last?.clustering.steps !== undefined;
  if (last?.clustering.merges && isLegalCut && hasSteps && differOnlyInCut(job, last.job)) {
    const cut = await gp.cutHierarchy(last.clustering.merges, nClusters, options);
    const notes = [
      ...last.clustering.notes.filter(({ code }) => code !== "fewer-clusters"),
      ...cut.notes,
    ];
    return { job, clustering: { ...last.clustering, ...cut, notes } };
  }
  const settings = { features, params, scale, seed, trace, ...options };
  return { job, clustering: await gp.cluster(algorithm as ClustererId, scene.table, settings) };
}

/** The work behind Cluster. */
export class ClusterLab {
  readonly clustering: Task<Job, Found>;
  readonly tasks: TaskStatus[];

  constructor({ job }: Workbench) {
    this.clustering = new Task(
      () => (job.value?.lab === "cluster" ? job.value : undefined),
      (input: Job, options) => findClusters(input, this.clustering.latest.peek(), options),
    );
    this.tasks = [this.clustering];
  }
}
