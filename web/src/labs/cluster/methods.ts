import type { ClustererId, ClusterStepCode } from "goldpan";
import { createElement, type JSX } from "preact";
import { useMemo } from "preact/hooks";

import { ExplanationView } from "../../steps/explanation-view.js";
import type { Explainers, Explanation } from "../../steps/explanation.js";
import { isodataExplainers } from "./centers/explain-isodata.js";
import { explainMedoids, medoidExplainers } from "./centers/explain-medoids.js";
import { centerExplainers, explainCenters } from "./centers/explain.js";
import { centersMoment, medoidsMoment } from "./centers/moment.js";
import { ConceptFigure } from "./concepts/concept-figure.js";
import { conceptMoment } from "./concepts/concepts.js";
import { conceptExplainers, explainConcepts } from "./concepts/explain.js";
import { type ClusterContext, type FigureProps, sizeGrid, useClusterContext } from "./context.js";
import { DbscanView } from "./density/dbscan-view.js";
import { dbscanExplainers, dbscanMoment } from "./density/dbscan.js";
import { denclueExplainers, denclueMoment, explainAttractors } from "./density/denclue.js";
import { meanShiftExplainers } from "./density/mean-shift.js";
import { OpticsView } from "./density/optics-view.js";
import { opticsExplainers, opticsMoment } from "./density/optics.js";
import { ReachabilityFigure } from "./density/reachability-figure.js";
import { explainRegions, stingExplainers, stingMoment } from "./density/sting.js";
import type { Found } from "./found.js";
import { DendrogramFigure, DendrogramResult } from "./hierarchy/dendrogram-figure.js";
import { mergeExplainers } from "./hierarchy/explain-merges.js";
import { splinterExplainers } from "./hierarchy/explain-splinters.js";
import { hierarchyMoment } from "./hierarchy/moment.js";
import { Lens } from "./lens.js";
import type { Moment, Playback } from "./moment.js";
import { explainSoft, softExplainers } from "./soft/explain.js";
import { softMoment } from "./soft/moment.js";
import { clusterTexts } from "./texts.js";

/** How the page shows one method. */
interface Method {
  momentOf: (playback: Playback) => Moment;
  /** Above the words, in both the Model and the Steps tab. */
  Figure?: (props: FigureProps) => JSX.Element | null;
  /** The Model tab's own view. */
  Result: (props: FigureProps) => JSX.Element | null;
}

function explained(explainResult: (context: ClusterContext) => Explanation): Method["Result"] {
  return ({ found }) => {
    const context = useClusterContext(found);
    return createElement(ExplanationView, {
      explanation: useMemo(() => explainResult(context), [found, context.nameOf]),
    });
  };
}

const CENTERS: Method = { momentOf: centersMoment, Result: explained(explainCenters) };
const HIERARCHY: Method = {
  momentOf: hierarchyMoment,
  Figure: DendrogramFigure,
  Result: DendrogramResult,
};
const SOFT: Method = { momentOf: softMoment, Result: explained(explainSoft) };

const PLAIN: Method = {
  momentOf: ({ found, step }) => ({ labels: step ? undefined : found.clustering.labels }),
  Result: explained((context) => ({ title: clusterTexts.clusters, blocks: [sizeGrid(context)] })),
};

/** Any other method is drawn by its `centers` if it has them, and otherwise by its labels alone. */
const OWN_PICTURES: Partial<Record<ClustererId, Method>> = {
  "k-medoids": { momentOf: medoidsMoment, Result: explained(explainMedoids) },
  agnes: HIERARCHY,
  diana: HIERARCHY,
  cobweb: { momentOf: conceptMoment, Figure: ConceptFigure, Result: explained(explainConcepts) },
  dbscan: { momentOf: dbscanMoment, Result: DbscanView },
  optics: { momentOf: opticsMoment, Figure: ReachabilityFigure, Result: OpticsView },
  denclue: { momentOf: denclueMoment, Result: explained(explainAttractors) },
  sting: { momentOf: stingMoment, Result: explained(explainRegions) },
  "fuzzy-c-means": SOFT,
  "gaussian-mixture": SOFT,
};

export const CLUSTER_EXPLAINERS: Explainers<ClusterStepCode, ClusterContext> = {
  ...centerExplainers,
  ...isodataExplainers,
  ...medoidExplainers,
  ...mergeExplainers,
  ...splinterExplainers,
  ...conceptExplainers,
  ...dbscanExplainers,
  ...opticsExplainers,
  ...denclueExplainers,
  ...meanShiftExplainers,
  ...stingExplainers,
  ...softExplainers,
};

export function methodOf({ job, clustering }: Found): Method {
  return OWN_PICTURES[job.algorithm as ClustererId] ?? (clustering.centers ? CENTERS : PLAIN);
}

export function momentAt(found: Found, position: number | null): Moment {
  const { steps = [] } = found.clustering;
  const step =
    position === null || steps[position].code === "trace.cut" ? undefined : steps[position];
  return methodOf(found).momentOf({
    found,
    lens: new Lens(found),
    step,
    soFar: step ? steps.slice(0, (position ?? 0) + 1) : steps,
  });
}
