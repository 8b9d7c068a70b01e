import { range, sort } from "d3-array";
import type { Phrase, StepOf } from "goldpan";

import { colorOf } from "../../../plot/palette.js";
import { type Box, rectangle } from "../../../plot/path.js";
import type { Plane } from "../../../plot/plane.js";
import type { Explainers, Explanation, Grid } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import type { Paint } from "../../table/scatter.js";
import { type ClusterContext, MOST_LISTED, sizeGrid } from "../context.js";
import type { Moment, Playback } from "../moment.js";
import { clusterTexts } from "../texts.js";

const OUTLINE: Phrase[] = [
  {
    en: "Each cell keeps its rows' count, means, deviations and ranges.",
    zh: "每个单元保存其样本的个数、均值、标准差和范围。",
  },
  {
    en: "From the top down, look only inside the cells that have enough rows.",
    zh: "自顶向下查询，只深入样本足够多的单元。",
  },
  {
    en: "Relevant cells of the last level that touch are one cluster.",
    zh: "最底层中相邻的相关单元连成一个簇。",
  },
];
const MOST_COLUMNS_DESCRIBED = 4;

type Level = StepOf<"sting.level">["details"];

/** Boxes show truly only on two of their own columns. */
function boxesIn({ found, lens }: Playback, corners: Float64Array): ((plane: Plane) => Box)[] {
  const { projection, job } = found;
  const isDrawn =
    !projection && [job.scene.x, job.scene.y].every(({ column }) => column?.kind !== "nominal");
  const spots = isDrawn ? lens.spotsOf(corners) : [];
  return range(0, spots.length, 2).map((first) => (plane) => {
    const [[left, bottom], [right, top]] = [spots[first], spots[first + 1]];
    return plane.boxOf([left, right], plane.y.column ? [bottom, top] : plane.y.domain);
  });
}

function levelMoment(playback: Playback, { weights, boxes }: Level): Moment {
  const cells = boxesIn(playback, boxes);
  const isRelevant = (cell: number): boolean =>
    weights[cell] >= (playback.found.clustering.minSamples ?? 0);
  const below: Paint = (pen, plane) => {
    cells.forEach((boxIn, cell) => {
      const box = boxIn(plane);
      if (isRelevant(cell)) pen.fill(rectangle(box), pen.theme.accent, 0.14);
      pen.stroke(
        rectangle(box),
        isRelevant(cell) ? { color: pen.theme.accent } : { color: pen.theme.muted, dash: [3, 3] },
      );
      if (Math.min(box.width, box.height) > 22 && playback.lens.units)
        pen.text(
          formatNumber(weights[cell]),
          { x: box.x + 3, y: box.y + 9 },
          { size: 11, halo: true },
        );
    });
  };
  return {
    labels: undefined,
    below,
    legend: { en: "Relevant cells are shaded.", zh: "着色的是相关单元。" },
  };
}

export function stingMoment(playback: Playback): Moment {
  const { found, step } = playback;
  if (step?.code === "sting.level") return levelMoment(playback, step.details);
  const { labels, boxes = new Float64Array(), boxLabels = [] } = found.clustering;
  const cells = boxesIn(playback, boxes);
  const below: Paint = (pen, plane) => {
    cells.forEach((boxIn, cell) => {
      pen.fill(
        rectangle(boxIn(plane)),
        colorOf(boxLabels[cell]),
        playback.lens.units ? 0.18 : 0.05,
      );
      pen.stroke(rectangle(boxIn(plane)), { color: colorOf(boxLabels[cell]), alpha: 0.5 });
    });
  };
  return { labels, below };
}

export function explainRegions(context: ClusterContext): Explanation {
  const { boxLabels = [], minSamples = 0 } = context.found.clustering;
  const [count, least] = [formatCount(boxLabels.length), formatNumber(minSamples)];
  const text = {
    en: `${count} of the finest cells have at least ${least} rows. The steps go down the levels, with each cell's statistics.`,
    zh: `最底层有 ${count} 个单元至少含 ${least} 个样本。“步骤”中可以逐层查看各单元的统计量。`,
  };
  return {
    title: { en: "The dense regions", zh: "稠密区域" },
    blocks: [{ text }, sizeGrid(context)],
  };
}

function cellGrid({ weights, statistics }: Level, { found, nameOf, t }: ClusterContext): Grid {
  const { features, columnSources, minSamples = 0 } = found.clustering;
  const width = columnSources.length;
  const columns = range(width)
    .filter((column) => features[columnSources[column]].kind === "numeric")
    .slice(0, MOST_COLUMNS_DESCRIBED);
  const names = columns.map((column) => nameOf(features[columnSources[column]].name));
  const lines = sort(weights.keys(), (cell) => -weights[cell])
    .slice(0, MOST_LISTED)
    .map((cell) => {
      const [means, deviations, least, greatest] = range(4).map((part) =>
        columns.map((column) => formatNumber(statistics[(4 * cell + part) * width + column])),
      );
      return {
        cells: [
          formatNumber(weights[cell]),
          ...means.map((each, i) => `${each} ± ${deviations[i]}`),
        ],
        isMarked: weights[cell] >= minSamples,
        working: names.map((name, i) => `${least[i]} ≤ ${name} ≤ ${greatest[i]}`),
      };
    });
  return { head: [t(clusterTexts.size), ...names], lines };
}

export const stingExplainers: Explainers<"sting.level" | "sting.join", ClusterContext> = {
  "sting.level": (details, context) => {
    const { level, weights } = details;
    const [seen, kept] = [details.cellCount, details.keptCount].map(formatCount);
    const least = formatNumber(context.found.clustering.minSamples ?? 0);
    const text = {
      en: `Of the cells that have rows (${seen}), those with at least ${least} are relevant (${kept}). Below are their means and deviations; click a count for the ranges.`,
      zh: `含有样本的单元共 ${seen} 个，其中 ${kept} 个至少含 ${least} 个样本，是相关单元。下表是均值与标准差，点击样本数可查看范围。`,
    };
    return {
      title: { en: `Level ${level}`, zh: `第 ${level} 层` },
      blocks: [{ text }, ...(weights.length > 0 ? [{ grid: cellGrid(details, context) }] : [])],
      outline: { lines: OUTLINE, current: Math.min(1, level) },
    };
  },

  "sting.join": (_, context) => ({
    title: { en: "Join the cells that touch", zh: "连接相邻的单元" },
    blocks: [sizeGrid(context)],
    outline: { lines: OUTLINE, current: 2 },
  }),
};
