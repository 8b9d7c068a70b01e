import { parametersOf, type Phrase } from "goldpan";

import type { Setup } from "../../state/state.js";

export type ClusterViewName = "own" | "heat-map" | "k" | "gallery";

export const CLUSTER_VIEW_NAMES: Record<ClusterViewName, Phrase> = {
  own: { en: "Clusters", zh: "聚类结果" },
  "heat-map": { en: "Heat map", zh: "热图" },
  k: { en: "How many?", zh: "选择簇数" },
  gallery: { en: "Gallery", zh: "方法对比" },
};

/** The parameter that sets how many clusters there are, if one does. */
export function countParameterOf({ algorithm, params }: Setup): string | undefined {
  return parametersOf(algorithm, "cluster", params).find(
    ({ path, applies }) =>
      applies && algorithm !== "isodata" && ["nClusters", "nComponents"].includes(path),
  )?.path;
}

export function clusterViewsOf(setup: Setup): ClusterViewName[] {
  return ["own", "heat-map", ...(countParameterOf(setup) ? (["k"] as const) : []), "gallery"];
}
