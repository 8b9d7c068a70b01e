import type { Step } from "goldpan";

import { ballPath, powerOf } from "../../../plot/ball.js";
import { colorOf } from "../../../plot/palette.js";
import { circle } from "../../../plot/path.js";
import type { Range } from "../../../state/state.js";
import type { Paint } from "../../table/scatter.js";
import { groupRows, hullsOf } from "../hulls.js";
import type { Lens } from "../lens.js";
import { latestWith, type Moment, type Playback } from "../moment.js";
import { drawCells } from "./drawing.js";

/** The centres after each of these steps, since their number last changed. The last is the newest. */
export function pathOfCenters(steps: readonly Step[], lens: Lens): Range[][] {
  let path: Range[][] = [];
  for (const { code, details } of steps) {
    if (!("centers" in details) || code === "k-means.assign" || code === "fuzzy.share") continue;
    const spots = lens.spotsOf(details.centers);
    path = path.at(-1)?.length === spots.length ? path : [];
    path.push(spots);
  }
  return path;
}

/** Where the centres stand, and have stood. */
export function centersAt({ found, lens, step, soFar }: Playback): {
  centers: Range[];
  trail: Range[][];
} {
  const path = pathOfCenters(soFar, lens);
  const centers = step
    ? (path.pop() ?? [])
    : lens.spotsOf(found.clustering.centers ?? new Float64Array());
  return { centers, trail: path.filter(({ length }) => length === centers.length) };
}

const CELLS = {
  en: "Each centre's cell holds the spots nearest to it.",
  zh: "每个色块是离该中心最近的区域。",
};

const WINDOWS = {
  en: "The rings are the windows that the step lists.",
  zh: "圆环是这一步列出的各个窗口。",
};

/** A step with a `radius` has a window around each centre. Any other has Voronoi cells where the axes
 * are the whole space, and otherwise each group's hull. */
function groundFor(
  { found, lens, step }: Playback,
  centers: Range[],
  labels: Int32Array | undefined,
): Pick<Moment, "below" | "legend"> {
  const { units } = lens;
  if (units && step && "radius" in step.details) {
    const { radius } = step.details;
    const below: Paint = (pen, plane) =>
      centers.forEach((spot, center) => {
        const window = ballPath(plane, { power: 2, units }, spot, radius);
        pen.fill(window, colorOf(center), 0.05);
        pen.stroke(window, { color: colorOf(center), alpha: 0.7 });
      });
    return { legend: WINDOWS, below };
  }
  if (units && found.job.algorithm !== "k-modes" && powerOf(found.clustering.params) === 2)
    return {
      legend: CELLS,
      below: (pen, plane) => {
        drawCells(pen, plane, centers, units);
      },
    };
  return step && labels
    ? { below: hullsOf(groupRows(labels, centers.length).map((rows, label) => ({ rows, label }))) }
    : {};
}

export function centersMoment(playback: Playback): Moment {
  const { found, step, soFar } = playback;
  const { centers, trail } = centersAt(playback);
  if (step?.code === "mini-batch.learn") {
    const labels = new Int32Array(found.clustering.labels.length).fill(-1);
    step.details.rows.forEach((row, place) => (labels[row] = step.details.rowLabels[place]));
    return {
      labels,
      sizes: labels.map((label) => Number(label >= 0)),
      centers,
      trail,
      ...groundFor(playback, centers, undefined),
    };
  }
  const assigned = latestWith(soFar, "moved");
  // After a split, merge or discard, the old labels no longer name these centres.
  const holds = assigned && playback.lens.spotsOf(assigned.centers).length === centers.length;
  const labels = step ? (holds ? assigned.labels : undefined) : found.clustering.labels;
  return { labels, centers, trail, ...groundFor(playback, centers, labels) };
}

export function medoidsMoment(playback: Playback): Moment {
  const { found, step, soFar } = playback;
  const { scene } = found.job;
  const [x, y] = (["x", "y"] as const).map(
    (axis) => found.projection?.[axis] ?? scene[axis].positions,
  );
  const spotsOf = (rows: ArrayLike<number>): Range[] => Array.from(rows, (row) => [x[row], y[row]]);
  const { medoids = [], labels } = (step && latestWith(soFar, "medoids")) ?? found.clustering;
  const centers = spotsOf(medoids);
  const trail = soFar.flatMap((each) =>
    each.code === "pam.swap" ? [spotsOf(each.details.before)] : [],
  );
  const { below, legend } = groundFor(playback, centers, labels);
  // A medoid is a row, so it is ringed and stays in view.
  const above: Paint = (pen, plane) => {
    centers.forEach((spot, center) => {
      pen.line(
        [...trail.map((earlier) => earlier[center]), spot].map((each) => plane.pixelOf(each)),
        { color: pen.theme.ink, alpha: 0.6 },
      );
      pen.stroke(circle(plane.pixelOf(spot), 10), { color: pen.theme.ink, width: 2.5 });
    });
  };
  const rings = { en: "The medoids are ringed.", zh: "带圈的是中心点。" };
  return {
    labels,
    below: centers.flat().every(Number.isFinite) ? below : undefined,
    above,
    legend: legend ?? rings,
  };
}
