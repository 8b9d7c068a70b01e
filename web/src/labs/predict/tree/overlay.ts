import { max } from "d3-array";
import type { SplitCandidates } from "goldpan";

import { colorOf } from "../../../plot/palette.js";
import { rectangle } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import { ringRows } from "../../../plot/points.js";
import { boxesOf, isOnSlice, outline } from "../areas.js";
import { type Condition, rowsUnder } from "../conditions.js";
import type { Fit } from "../fit.js";
import type { Overlay } from "../overlay.js";
import { CURVE_COLOR } from "../picture.js";
import { opacityFor } from "../regions.js";
import { treeAt } from "./replay.js";
import { conditionFor, type Test, testAt } from "./tests.js";
import { answeringFor, conditionsOf, labelOf, leavesUnder, type Tree } from "./tree.js";

function drawLeaves(pen: Pen, plane: Plane, { fit, nodes }: Tree): void {
  for (const [leaf, conditions] of leavesUnder(nodes[0])) {
    if (!isOnSlice(fit, plane, conditions)) continue;
    const { counts, weight, mean } = answeringFor(leaf);
    const color = colorOf(labelOf(leaf));
    for (const box of boxesOf(plane, conditions)) {
      if (mean !== undefined && fit.job.scene.form === "curve") {
        pen.stroke(rectangle({ ...box, y: plane.toY(mean), height: 0.01 }), {
          color: CURVE_COLOR,
          width: 2.5,
        });
        continue;
      }
      const certainty = mean === undefined ? (max(counts) ?? 0) / weight : 1;
      pen.fill(rectangle(box), color, opacityFor(certainty, counts.length));
      pen.stroke(rectangle(box), { color, alpha: 0.4 });
    }
  }
}

/** The edge that two branches' boxes share is a cut. */
function drawCut(pen: Pen, plane: Plane, within: Condition[], test: Test, isChosen: boolean): void {
  if (![plane.x, plane.y].some(({ column }) => column?.name === test.column.name)) return;
  const stroke = isChosen
    ? { color: pen.theme.accent, width: 3 }
    : { color: pen.theme.muted, dash: [4, 4], alpha: 0.7 };
  const boxesFor = (branch: number): ReturnType<typeof boxesOf> =>
    boxesOf(plane, [...within, conditionFor(test, branch)]);
  for (let branch = 1; branch < test.branchCount; branch++) {
    for (const { x, y, width, height } of boxesFor(branch)) {
      pen.clipped({ x: x - 2, y: y - 2, width: width + 4, height: height + 4 }, () => {
        for (const box of boxesFor(branch - 1)) pen.stroke(rectangle(box), stroke);
      });
    }
  }
}

function drawCandidates(
  pen: Pen,
  plane: Plane,
  fit: Fit,
  within: Condition[],
  { tests, chosen }: SplitCandidates,
): void {
  for (const index of tests.kinds.keys()) {
    const test = testAt(fit, tests, index);
    if (index === chosen || test.kind === "threshold")
      drawCut(pen, plane, within, test, index === chosen);
  }
}

/** The rows that the tree does not grow on fade. */
function sizesFor({ job, model }: Fit): Uint8Array | undefined {
  const start = model.steps?.at(0);
  if (start?.code !== "tree.root" || start.details.heldOutRows.length === 0) return undefined;
  const sizes = new Uint8Array(job.scene.table.rowCount).fill(1);
  for (const row of start.details.heldOutRows) sizes[row] = 0;
  return sizes;
}

/** The regions of the tree so far, and the step's node with the cuts that were weighed in it. */
export function treeOverlay(fit: Fit, position: number): Overlay {
  const step = fit.model.steps?.at(position);
  if (!step) return {};
  const tree = treeAt(fit, position);
  const conditions = tree.focus && conditionsOf(tree.focus);
  const ringed =
    conditions && step.code === "tree.leaf" ? rowsUnder(fit.job.scene, conditions) : [];
  return {
    hidesRegions: true,
    sizes: sizesFor(fit),
    below: (pen, plane) => {
      drawLeaves(pen, plane, tree);
    },
    above: (pen, plane) => {
      if (!conditions) return;
      if (step.code === "tree.split")
        drawCandidates(pen, plane, fit, conditions, step.details.candidates);
      ringRows(pen, plane, ringed);
      outline(pen, plane, conditions);
    },
  };
}
