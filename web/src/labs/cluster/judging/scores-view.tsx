import { group, max, mean, min, sort } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Phrase } from "goldpan";
import { algorithmTexts } from "goldpan";
import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { useSize } from "../../../base/use-size.js";
import { AsTable } from "../../../components/as-table.js";
import { type Draw, Layer } from "../../../plot/layer.js";
import { colorOf } from "../../../plot/palette.js";
import type { Point } from "../../../plot/path.js";
import { Blocks } from "../../../steps/explanation-view.js";
import type { Grid } from "../../../steps/explanation.js";
import { formatCount, formatExact, formatShare } from "../../../texts/format.js";
import { badge, type ClusterContext, useClusterContext } from "../context.js";
import { type Judgement, MOST_SILHOUETTES } from "./judge.js";
import { agreementBlocks, innerMeasures } from "./measures.js";

const texts = {
  inner: { en: "From the rows alone", zh: "内部指标" },
  plot: { en: "Each row's silhouette", zh: "各样本的轮廓系数" },
  sampled: (count: string): Phrase => ({
    en: `Silhouettes are of ${count} rows, drawn at random.`,
    zh: `轮廓系数按随机抽取的 ${count} 个样本计算。`,
  }),
  tooFew: {
    en: "A silhouette needs at least two clusters.",
    zh: "至少要有两个簇才能计算轮廓系数。",
  },
  outer: (name: string): Phrase => ({
    en: `Against the known ${name}`,
    zh: `外部指标：与“${name}”比较`,
  }),
};
const HEIGHT = 150;
const MARGIN = { left: 32, right: 6, top: 6, bottom: 6 };

/** Cluster by cluster, each from its best row to its worst. The dashed line is the mean. */
function SilhouettePlot({ judged }: { judged: Judgement }): JSX.Element {
  const { workbench, t } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { silhouetteRows: rows, silhouettes, silhouette } = judged;
  const { labels } = judged.found.clustering;
  const order = useMemo(
    () =>
      sort(
        rows.keys(),
        (place) => labels[rows[place]],
        (place) => -silhouettes[place],
      ),
    [judged],
  );
  const toX = scaleLinear([0, order.length], [MARGIN.left, (size?.width ?? 0) - MARGIN.right]);
  const draw = useCallback<Draw>(
    (pen) => {
      const toY = scaleLinear(
        [Math.min(0, min(silhouettes) ?? 0), 1],
        [HEIGHT - MARGIN.bottom, MARGIN.top],
      ).nice(4);
      const across = (y: number): Point[] => toX.range().map((x) => ({ x, y: toY(y) }));
      for (const tick of toY.ticks(4)) {
        pen.line(across(tick), { color: pen.theme.rule });
        pen.text(
          formatExact(tick),
          { x: MARGIN.left - 5, y: toY(tick) },
          { size: 11, align: "right", color: pen.theme.muted },
        );
      }
      order.forEach((place, bar) => {
        const spacing = toX(1) - toX(0);
        const width = spacing > 5 ? spacing - 1 : spacing + 0.4;
        const height = toY(silhouettes[place]) - toY(0);
        pen.box({ x: toX(bar), y: toY(0), width, height }, colorOf(labels[rows[place]]));
      });
      pen.line(across(silhouette ?? 0), { color: pen.theme.ink, dash: [5, 4] });
    },
    [judged, size],
  );
  return (
    <div ref={frame} class="figure" style={{ height: `${HEIGHT}px`, flex: "none" }}>
      <div
        class="surface"
        role="img"
        aria-label={t(texts.plot)}
        onPointerMove={(event) => {
          workbench.pointedRow.value = rows.at(
            order.at(Math.max(0, Math.floor(toX.invert(event.offsetX)))) ?? rows.length,
          );
        }}
        onPointerLeave={() => {
          workbench.pointedRow.value = undefined;
        }}
      >
        {size && <Layer size={size} draw={draw} />}
      </div>
    </div>
  );
}

const FOR_ROUND = {
  en: "These scores favour round clusters, so they undervalue the long or curved ones that density finds.",
  zh: "这些指标偏爱球形的簇，因此会低估密度方法找到的细长或弯曲的簇。",
};

function silhouetteGrid(
  { silhouettes, silhouetteRows, found }: Judgement,
  t: ClusterContext["t"],
): Grid {
  const groups = group(silhouettes, (_, place) => found.clustering.labels[silhouetteRows[place]]);
  const lines = sort(groups, ([label]) => label).map(([label, own]) => ({
    cells: [badge(label), ...[min(own), mean(own), max(own)].map((each) => formatShare(each ?? 0))],
  }));
  const head = [
    { en: "Least", zh: "最小" },
    { en: "Mean", zh: "平均" },
    { en: "Greatest", zh: "最大" },
  ];
  return { head: ["", ...head.map(t)], lines };
}

function Scores({ judged }: { judged: Judgement }): JSX.Element {
  const context = useClusterContext(judged.found);
  const { t, nameOf } = context;
  const { agreement, silhouettes, found } = judged;
  const inner = useMemo(() => [innerMeasures(judged, context)], [judged, nameOf]);
  const outer = useMemo(() => agreement && agreementBlocks(agreement, context), [judged, nameOf]);
  return (
    <>
      <h2>{t(texts.inner)}</h2>
      <Blocks blocks={inner} />
      {algorithmTexts[found.job.algorithm].family === "density" && (
        <p class="help">{t(FOR_ROUND)}</p>
      )}
      {silhouettes.length > 0 ? (
        <>
          <h2>{t(texts.plot)}</h2>
          <SilhouettePlot judged={judged} />
          <AsTable gridOf={() => silhouetteGrid(judged, t)} />
        </>
      ) : (
        <p class="help">{t(texts.tooFew)}</p>
      )}
      {silhouettes.length === MOST_SILHOUETTES && (
        <p class="help">{t(texts.sampled(formatCount(MOST_SILHOUETTES)))}</p>
      )}
      {outer && (
        <>
          <h2>{t(texts.outer(nameOf(found.job.scene.classes?.name ?? "")))}</h2>
          <Blocks blocks={outer} />
        </>
      )}
    </>
  );
}

export function ScoresView(): JSX.Element {
  const { judging } = useApp().cluster;
  const judged = judging.latest.value;
  return (
    <article class={`explanation ${judging.current.value ? "" : "stale"}`} tabIndex={0}>
      {judged && <Scores judged={judged} />}
    </article>
  );
}
