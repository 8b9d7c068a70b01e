import type {
  AlgorithmId,
  CallOptions,
  ClustererId,
  Clustering,
  Column,
  Phrase,
  Projection,
  SpaceOptions,
} from "goldpan";

import { library } from "../../base/library.js";
import type { Job } from "../table/job.js";
import { clusterTexts } from "./texts.js";

export interface Found {
  job: Job;
  clustering: Clustering;
  /** Where the rows are drawn, if not on two of their columns. */
  projection?: Projection;
}

/** The metrics under which the methods that have no such parameter are judged. */
const OWN_METRICS: Partial<Record<AlgorithmId, "hamming" | "mixed">> = {
  "k-modes": "hamming",
  "k-prototypes": "mixed",
  cobweb: "mixed",
};

/** The space that the job's method works in, for questions about its distances. */
export function spaceOf(
  { algorithm, params, features, scale, impute, seed }: Job,
  ...names: string[]
): SpaceOptions {
  const kept = Object.entries(params).filter(([name]) => ["metric", "p", ...names].includes(name));
  const metric = OWN_METRICS[algorithm];
  return {
    features,
    scale,
    impute,
    seed,
    params: { ...(metric && { metric }), ...Object.fromEntries(kept) },
  };
}

export async function clusterBy(
  { algorithm, scene, features, params, scale, impute, seed, trace }: Job,
  options: CallOptions,
): Promise<Clustering> {
  return (await library()).cluster(algorithm as ClustererId, scene.table, {
    features,
    params,
    scale,
    impute,
    seed,
    trace,
    ...options,
  });
}

function sharesSpace(a: Job, b: Job): boolean {
  return (
    a.scene.table === b.scene.table &&
    JSON.stringify([a.features, a.scale, a.impute]) ===
      JSON.stringify([b.features, b.scale, b.impute])
  );
}

/** A hierarchy that is only cut elsewhere need not be built again. */
async function recut(
  job: Job,
  last: Found | undefined,
  options: CallOptions,
): Promise<Clustering | undefined> {
  const { nClusters, distanceThreshold = null } = job.params;
  const rest = ({ algorithm, params }: Job): string =>
    JSON.stringify([algorithm, { ...params, nClusters: undefined, distanceThreshold: undefined }]);
  const isLegalCut =
    typeof nClusters === "number" &&
    Number.isInteger(nClusters) &&
    nClusters >= 1 &&
    distanceThreshold === null;
  if (!last?.clustering.merges || !isLegalCut || (job.trace && !last.clustering.steps))
    return undefined;
  if (!sharesSpace(job, last.job) || rest(job) !== rest(last.job)) return undefined;
  const cut = await (await library()).cutHierarchy(last.clustering.merges, nClusters, options);
  const notes = [
    ...last.clustering.notes.filter(({ code }) => code !== "fewer-clusters"),
    ...cut.notes,
  ];
  return {
    ...last.clustering,
    ...cut,
    notes,
    params: { ...last.clustering.params, nClusters, distanceThreshold },
  };
}

async function projectionFor(
  job: Job,
  last: Found | undefined,
  options: CallOptions,
): Promise<Projection | undefined> {
  const { scene, features, scale, impute } = job;
  if (scene.featureSet !== "components") return undefined;
  if (last?.projection && sharesSpace(job, last.job)) return last.projection;
  const params = scene.isDistances ? ({ metric: "precomputed" } as const) : {};
  return (await library()).project(scene.table, { features, scale, impute, params, ...options });
}

export async function findClusters(
  job: Job,
  last: Found | undefined,
  options: CallOptions,
): Promise<Found> {
  const clustering = (await recut(job, last, options)) ?? (await clusterBy(job, options));
  return { job, clustering, projection: await projectionFor(job, last, options) };
}

/** Clusters count from 1, as the page shows them. */
export function clusterColumn({ clustering }: Found, t: (phrase: Phrase) => string): Column {
  const { labels, clusterCount } = clustering;
  const numbers = Array.from({ length: clusterCount }, (_, label) => String(label + 1));
  return {
    name: t(clusterTexts.cluster),
    kind: "nominal",
    levels: [...numbers, t(clusterTexts.noise)],
    values: labels.map((label) => (label < 0 ? clusterCount : label)),
  };
}
