import { bisectRight } from "d3-array";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { type Chart, ChartView } from "../../../components/chart.js";
import { Blocks } from "../../../steps/explanation-view.js";
import { formatNumber, formatRate } from "../../../texts/format.js";
import { type FigureProps, useClusterContext } from "../context.js";
import type { Found } from "../found.js";
import { kindGrid } from "./dbscan.js";
import { explainReach } from "./reach.js";

const texts = {
  title: { en: "The k-distance plot", zh: "k 距离图" },
  rank: { en: "Rows, from the densest", zh: "样本（从最稠密的排起）" },
  radius: { en: "k-distance", zh: "k 距离" },
  help: {
    en: "Each height is the ε that would make a row a core row. Drag the line to set ε; the knee is a good place.",
    zh: "高度是使该样本成为核心点所需的 ε。拖动竖线可以设定 ε，拐点附近通常比较合适。",
  },
  pick: {
    en: "With Ask, click two rows to see whether one can be reached from the other.",
    zh: "用“询问”工具依次点击两个样本，可查看它们是否密度可达。",
  },
};

function KDistancePlot({ found, curve }: { found: Found; curve: Float64Array }): JSX.Element {
  const { workbench, store, t } = useApp();
  const chart: Chart = {
    name: "k-distance",
    x: { title: t(texts.rank), format: formatRate },
    y: { title: t(texts.radius), format: formatNumber, startsAtZero: true },
    xs: Array.from(curve, (_, place) => (place + 1) / curve.length),
    series: [{ name: t(texts.radius), ys: [...curve] }],
    marked: Math.max(0, bisectRight(curve, found.clustering.eps ?? 0) - 1),
  };
  const choose = (share: number): void => {
    // Rounded up, so that the row at the line is a core row.
    const eps = Number(
      (1.0005 * curve[Math.max(0, Math.round(share * curve.length) - 1)]).toPrecision(4),
    );
    if (eps !== store.state.cluster.params.eps) workbench.setParams("cluster", { eps }, "eps");
  };
  return (
    <ChartView
      chart={chart}
      onDrag={choose}
      onRelease={() => {
        store.endGesture();
      }}
    />
  );
}

export function DbscanView({ found }: FigureProps): JSX.Element {
  const { cluster, t } = useApp();
  const context = useClusterContext(found);
  const [curve, reach] = [cluster.kDistances.latest.value, cluster.reach.current.value];
  const pair = reach && explainReach(reach, context);
  const kinds = useMemo(() => kindGrid(context), [found, context.nameOf]);
  return (
    <article class="explanation" tabIndex={0}>
      {pair && (
        <>
          <h2>{t(pair.title)}</h2>
          <Blocks blocks={pair.blocks} />
        </>
      )}
      <h2>{t(texts.title)}</h2>
      <div class={cluster.kDistances.isBusy.value ? "stale" : ""}>
        {curve && <KDistancePlot found={found} curve={curve} />}
      </div>
      <p class="help">{t(texts.help)}</p>
      <Blocks blocks={[{ working: [`ε = ${formatNumber(found.clustering.eps ?? 0)}`] }, kinds]} />
      {!pair && <p class="help">{t(texts.pick)}</p>}
    </article>
  );
}
