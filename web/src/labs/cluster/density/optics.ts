import type { Phrase } from "goldpan";

import { ringRows } from "../../../plot/points.js";
import type { Explainers, Explanation } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import type { Paint } from "../../table/scatter.js";
import { type ClusterContext, nameOfRow, sizeGrid } from "../context.js";
import type { Moment, Playback } from "../moment.js";
import { drawBall } from "./neighborhoods.js";

const OUTLINE: Phrase[] = [
  {
    en: "Visit the waiting row with the least reachability.",
    zh: "取出可达距离最小的待处理样本。",
  },
  {
    en: "If it is a core row, lower the others' reachabilities through it.",
    zh: "若它是核心点，就用它更新其余样本的可达距离。",
  },
  { en: "Read the clusters off the plot.", zh: "从可达距离图中读出各簇。" },
];

const texts = {
  core: { en: "Core distance", zh: "核心距离" },
  undefined: { en: "undefined", zh: "未定义" },
  line: {
    en: "Each valley below the line is a cluster. Drag the line to cut elsewhere.",
    zh: "水平线以下的每个山谷是一个簇。拖动水平线可以改变切割位置。",
  },
  walls: {
    en: "Each bracket under the plot is a valley between steep walls. The innermost ones are the clusters.",
    zh: "图下方的每条横线是两个陡坡之间的山谷，最内层的那些就是簇。",
  },
  marks: {
    en: "Bars are reachabilities and dots are core distances. A dashed bar is undefined: nothing before it reaches that row.",
    zh: "竖条是可达距离，圆点是核心距离。虚线表示未定义，即前面的样本都到达不了它。",
  },
};

export const REACHABILITY = { en: "Reachability", zh: "可达距离" };

export function opticsMoment({ found, step }: Playback): Moment {
  const { labels, ordering = labels, predecessors = labels, coreDistances = [] } = found.clustering;
  if (step?.code !== "optics.visit") return { labels };
  const visited = ordering.subarray(0, step.details.place + 1);
  const row = ordering[step.details.place];
  const sizes = new Uint8Array(labels.length);
  for (const each of visited) sizes[each] = 1;
  const above: Paint = (pen, plane) => {
    for (const each of visited)
      pen.line(
        [predecessors[each], each].flatMap((end) => plane.pixelOfRow(end) ?? []),
        { color: pen.theme.ink, alpha: each === row ? 1 : 0.3 },
      );
    if (coreDistances[row] > 0) drawBall(pen, plane, found, row, coreDistances[row], [4, 3]);
    ringRows(pen, plane, [row], pen.theme.accent);
  };
  const legend = {
    en: "Each visited row is joined to the one that reached it.",
    zh: "每个已处理的样本与到达它的样本相连。",
  };
  return { labels: labels.map((label, each) => (sizes[each] ? label : -1)), sizes, above, legend };
}

export function explainOptics(context: ClusterContext): Explanation {
  return {
    title: { en: "The reachability plot", zh: "可达距离图" },
    blocks: [
      { text: context.found.clustering.valleys ? texts.walls : texts.line },
      { text: texts.marks },
      sizeGrid(context),
    ],
  };
}

export const opticsExplainers: Explainers<"optics.visit" | "optics.cut", ClusterContext> = {
  "optics.visit": ({ place, seeds, distances, reachabilities }, context) => {
    const { found, t } = context;
    const {
      ordering = [],
      coreDistances = [],
      predecessors = [],
      reachabilities: final = [],
    } = found.clustering;
    const row = ordering[place];
    const [name, from] = [row, predecessors[row]].map((each) => nameOfRow(each, context));
    const show = (distance: number): string =>
      distance < 0 ? t(texts.undefined) : formatNumber(distance);
    const through =
      final[row] < 0
        ? ""
        : `max(${show(coreDistances[predecessors[row]])}, d(${from}, ${name})) = `;
    const lines = Array.from(seeds, (seed, i) => ({
      cells: [
        nameOfRow(seed, context),
        formatNumber(distances[i]),
        formatNumber(reachabilities[i]),
      ],
      isMarked: i === 0,
      rows: [seed],
    }));
    const head = [t({ en: "Waiting", zh: "待处理" }), `d(${name}, ·)`, t(REACHABILITY)];
    return {
      title: { en: `Visit row ${name}`, zh: `处理样本 ${name}` },
      blocks: [
        {
          working: [
            `${t(REACHABILITY)} = ${through}${show(final[row])}`,
            `${t(texts.core)} = ${show(coreDistances[row])}`,
          ],
        },
        ...(lines.length > 0 ? [{ grid: { head, lines } }] : []),
      ],
      outline: { lines: OUTLINE, current: coreDistances[row] < 0 ? 0 : 1 },
    };
  },

  "optics.cut": (_, context) => ({
    ...explainOptics(context),
    outline: { lines: OUTLINE, current: 2 },
  }),
};
