import { max, range, sort } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Phrase } from "goldpan";

import { contourLines } from "../../../plot/contours.js";
import { Path, rectangle } from "../../../plot/path.js";
import type { Range } from "../../../state/state.js";
import type { Explainers, Explanation } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import type { Paint } from "../../table/scatter.js";
import { cellsOfPoint, listedColumns } from "../centers/tables.js";
import { badge, type ClusterContext, MOST_LISTED, nameOfRow, rowsByClusters } from "../context.js";
import { groupRows } from "../hulls.js";
import type { Moment, Playback } from "../moment.js";
import { clusterTexts } from "../texts.js";

const OUTLINE: Phrase[] = [
  {
    en: "Add up a bump at each row, for the density.",
    zh: "在每个样本处放一个核函数，叠加得到密度。",
  },
  {
    en: "Let each row climb to its attractor, a peak.",
    zh: "让每个样本爬到它的密度吸引点，即峰顶。",
  },
  {
    en: "Drop the peaks below ξ, and join those with a path above it.",
    zh: "舍弃低于 ξ 的峰，连接通路高于 ξ 的峰。",
  },
];
const CONTOUR_COUNT = 8;
const DENSITY = { en: "Density", zh: "密度" };

/** Contours for two features, with ξ's in bold, and a curve for one. */
function landscapeOf({ found, lens }: Playback): Paint | undefined {
  const { densityGrid, densityBounds, minDensity = 0 } = found.clustering;
  if (!densityGrid || !densityBounds || !lens.units) return undefined;
  const size = Math.sqrt(densityGrid.length);
  const width = densityBounds.length / 2;
  const spotAt = (...places: number[]): Range =>
    lens.spotsOf(
      densityBounds
        .slice(0, width)
        .map((low, i) => low + ((densityBounds[width + i] - low) * (places[i] - 0.5)) / (size - 1)),
    )[0];
  const highest = max(densityGrid) ?? 1;
  if (width === 1) {
    return (pen, plane) => {
      const toY = scaleLinear(
        [0, 1.1 * highest],
        [plane.whole.y + plane.whole.height, plane.whole.y],
      );
      pen.line(
        range(size).map((place) => ({
          x: plane.toX(spotAt(place + 0.5)[0]),
          y: toY(densityGrid[place]),
        })),
        { color: pen.theme.muted, width: 1.5 },
      );
      pen.stroke(rectangle({ ...plane.box, y: toY(minDensity), height: 0.01 }), {
        color: pen.theme.accent,
        width: 1.5,
      });
    };
  }
  const levels = range(1, CONTOUR_COUNT + 1).map(
    (level) => (highest * level) / (CONTOUR_COUNT + 1),
  );
  const lines = contourLines(
    densityGrid,
    { width: size, height: size },
    [...levels, minDensity],
    spotAt,
  );
  return (pen, plane) => {
    for (const { level, rings } of lines) {
      const stroke =
        level === minDensity
          ? { color: pen.theme.accent, width: 2 }
          : { color: pen.theme.muted, alpha: 0.45 };
      for (const ring of rings)
        pen.line(
          ring.map((spot) => plane.pixelOf(spot)),
          stroke,
        );
    }
  };
}

export function denclueMoment(playback: Playback): Moment {
  const { found, lens, step, soFar } = playback;
  const {
    labels,
    attractors = new Float64Array(),
    attractorDensities = [],
    minDensity = 0,
  } = found.clustering;
  const isDone = !step || step.code === "denclue.join";
  const climbs = soFar.flatMap((each) => (each.code === "denclue.climb" ? each.details : []));
  const paths = climbs.map(({ path }) => lens.spotsOf(path));
  const peaks = [...lens.spotsOf(attractors).entries()].filter(([peak]) =>
    isDone
      ? attractorDensities[peak] >= minDensity
      : climbs.some(({ attractor }) => attractor === peak),
  );
  const above: Paint = (pen, plane) => {
    paths.forEach((path, place) => {
      const isNewest = !isDone && place === paths.length - 1;
      pen.line(
        path.map((spot) => plane.pixelOf(spot)),
        { color: pen.theme.ink, width: isNewest ? 2.5 : 1, alpha: isNewest ? 1 : 0.55 },
      );
    });
    for (const [, spot] of peaks) {
      const { x, y } = plane.pixelOf(spot);
      const cross = new Path(`M${x - 5} ${y - 5}l10 10m0 -10l-10 10`);
      pen.stroke(cross, { color: pen.theme.paper, width: 5 });
      pen.stroke(cross, { color: pen.theme.ink, width: 2.2 });
    }
  };
  const legend = {
    en: "Crosses are attractors, and some rows' climbs are drawn. The bold contour is ξ.",
    zh: "叉号是密度吸引点，细线是部分样本的爬山路径，加粗的等高线是 ξ。",
  };
  return { labels: isDone ? labels : undefined, below: landscapeOf(playback), above, legend };
}

export function explainAttractors(context: ClusterContext): Explanation {
  const { found, nameOf, t } = context;
  const {
    labels,
    attractors = new Float64Array(),
    attractorDensities = [],
    attractorOfRow = labels,
    bandwidth = 0,
    minDensity = 0,
  } = found.clustering;
  const groups = groupRows(attractorOfRow, attractorDensities.length);
  const lines = sort(groups.keys(), (peak) => -attractorDensities[peak])
    .slice(0, MOST_LISTED)
    .map((peak) => ({
      cells: [
        badge(labels[groups[peak][0]]),
        formatCount(groups[peak].length),
        formatNumber(attractorDensities[peak]),
        ...cellsOfPoint(attractors, peak, context),
      ],
      rows: groups[peak],
    }));
  const head = [
    ...[clusterTexts.cluster, clusterTexts.size, DENSITY].map(t),
    ...listedColumns(found).map(({ name }) => nameOf(name)),
  ];
  return {
    title: { en: "The attractors", zh: "密度吸引点" },
    blocks: [
      { working: [`σ = ${formatNumber(bandwidth)},  ξ = ${formatNumber(minDensity)}`] },
      { grid: { head, lines } },
    ],
  };
}

export const denclueExplainers: Explainers<
  `denclue.${"density" | "climb" | "join"}`,
  ClusterContext
> = {
  "denclue.density": (_, context) => {
    const { bandwidth = 0, densities = new Float64Array() } = context.found.clustering;
    return {
      title: { en: "Estimate the density", zh: "估计密度" },
      blocks: [
        { working: [`f(x) = Σ exp(−‖x − xᵢ‖² / (2 × ${formatNumber(bandwidth)}²))`] },
        ...rowsByClusters(densities, { width: 1, head: ["f(x)"] }, context),
      ],
      outline: { lines: OUTLINE, current: 0 },
    };
  },

  "denclue.climb": ({ row, path, heights }, context) => {
    const name = nameOfRow(row, context);
    const lines = [...heights.keys()]
      .filter((move) => move < 6 || move === heights.length - 1)
      .map((move) => ({
        cells: [String(move), formatNumber(heights[move]), ...cellsOfPoint(path, move, context)],
      }));
    const head = [
      context.t({ en: "Move", zh: "步数" }),
      "f(x)",
      ...listedColumns(context.found).map((column) => context.nameOf(column.name)),
    ];
    return {
      title: { en: `Row ${name} climbs to its attractor`, zh: `样本 ${name} 爬向密度吸引点` },
      blocks: [
        { working: ["x ← Σ Kᵢ xᵢ / Σ Kᵢ,  Kᵢ = exp(−‖x − xᵢ‖² / 2σ²)"] },
        { grid: { head, lines } },
      ],
      outline: { lines: OUTLINE, current: 1 },
    };
  },

  "denclue.join": (_, context) => ({
    ...explainAttractors(context),
    outline: { lines: OUTLINE, current: 2 },
  }),
};
