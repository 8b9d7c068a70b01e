import { computed, type ReadonlySignal } from "@preact/signals";
import { range } from "d3-array";
import type { CallOptions, Phrase } from "goldpan";
import type { JSX } from "preact";

import { library } from "../../../base/library.js";
import { Task } from "../../../base/task.js";
import { useApp } from "../../../base/use-app.js";
import { type Chart, ChartView } from "../../../components/chart.js";
import type { Store } from "../../../state/store.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { type Job, keyOf } from "../../table/job.js";
import { errorNameOf } from "../centers/explain.js";
import { findClusters, type Found, spaceOf } from "../found.js";
import { clusterTexts } from "../texts.js";
import { countParameterOf } from "../views.js";

const MOST_CLUSTERS = 10;
const SILHOUETTES_FOR_EACH = 500;

const texts = {
  title: { en: "How many clusters?", zh: "分成几个簇？" },
  elbow: {
    en: "Look for the elbow, after which the error falls only slowly, and for the highest silhouette. Click a point to use that number.",
    zh: "寻找误差下降明显变缓的“肘部”，以及轮廓系数最高的位置。点击某个点即可采用该簇数。",
  },
  criteria: {
    en: "Look for the lowest BIC or AIC, and for the highest silhouette. Click a point to use that number.",
    zh: "寻找 BIC 或 AIC 最低、轮廓系数最高的位置。点击某个点即可采用该成分数。",
  },
};

/** For each count from 1. A score that there is none of is NaN. */
interface Sweep {
  errorName: Phrase;
  points: { error: number; aic: number; bic: number; silhouette: number }[];
}

async function sweep(job: Job, options: CallOptions): Promise<Sweep> {
  const gp = await library();
  const { table } = job.scene;
  const points: Sweep["points"] = [];
  let last: Found | undefined;
  for (const count of range(1, 1 + Math.min(MOST_CLUSTERS, table.rowCount))) {
    const params = { ...job.params, [countParameterOf(job) ?? ""]: count };
    last = await findClusters({ ...job, params, trace: false }, last, options);
    const {
      labels,
      squaredError,
      totalDistance,
      objective,
      aic = NaN,
      bic = NaN,
    } = last.clustering;
    const scores = await gp.judgeClusters(labels, table, {
      ...spaceOf(job),
      sampleSize: SILHOUETTES_FOR_EACH,
      ...options,
    });
    points.push({
      error: squaredError ?? totalDistance ?? objective ?? scores.squaredError ?? NaN,
      aic,
      bic,
      silhouette: scores.silhouette ?? NaN,
    });
  }
  const own =
    last?.clustering.totalDistance === undefined
      ? clusterTexts.objective
      : clusterTexts.totalDistance;
  return {
    points,
    errorName:
      last && ["k-medoids", "fuzzy-c-means"].includes(job.algorithm) ? own : errorNameOf({ job }),
  };
}

/** Picking a count must not start the work again. */
export function sweepTask(store: Store, job: ReadonlySignal<Job | undefined>): Task<Job, Sweep> {
  const scene = computed(() => job.value?.scene);
  const key = computed(() => job.value && keyOf(job.value, "nClusters", "nComponents"));
  const input = computed(() => (key.value && scene.value ? job.peek() : undefined));
  return new Task(() => (store.isMidGesture ? undefined : input.value), sweep);
}

export function SweepView({ found }: { found: Found }): JSX.Element {
  const { cluster, workbench, store, t } = useApp();
  const { points = [], errorName = clusterTexts.squaredError } = cluster.sweep.latest.value ?? {};
  const parameter = countParameterOf(store.state.cluster) ?? "";
  const chartOf = (
    title: string,
    ...series: [name: string, score: keyof Sweep["points"][number]][]
  ): JSX.Element | null => {
    const chart: Chart = {
      name: title,
      x: { title: t(clusterTexts.clusters), format: formatCount, isWhole: true },
      y: { title, format: formatNumber },
      xs: points.map((_, place) => place + 1),
      series: series.map(([name, score]) => ({ name, ys: points.map((point) => point[score]) })),
      marked: Math.max(0, found.clustering.clusterCount - 1),
    };
    const pick = (place: number): void => {
      workbench.setParams("cluster", { [parameter]: place + 1 });
    };
    return chart.series[0].ys.some(Number.isFinite) ? (
      <ChartView chart={chart} onPick={pick} />
    ) : null;
  };
  const criteria = chartOf("AIC, BIC", ["AIC", "aic"], ["BIC", "bic"]);
  return (
    <article class={`explanation ${cluster.sweep.isBusy.value ? "stale" : ""}`} tabIndex={0}>
      <h2>{t(texts.title)}</h2>
      {criteria ?? chartOf(t(errorName), [t(errorName), "error"])}
      {chartOf(t(clusterTexts.silhouette), [t(clusterTexts.silhouette), "silhouette"])}
      <p class="help">{t(criteria ? texts.criteria : texts.elbow)}</p>
    </article>
  );
}
