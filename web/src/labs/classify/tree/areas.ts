import type { Step } from "goldpan";

import type { Axis } from "../../../plot/axis.js";
import { colorOf } from "../../../plot/palette.js";
import { rectangle, type Box, type Pen } from "../../../plot/pen.js";
import type { Plane } from "../../../plot/plane.js";
import { ringRows } from "../../../plot/points.js";
import type { Range } from "../../../state/state.js";
import { opacityFor } from "../regions.js";
import { candidatesOf, type Test, type Tree } from "./tree.js";

/** A node's part of the plot: stretches of the x axis, crossed with stretches of the y axis. */
type Area = [xs: Range[], ys: Range[]];

function stretchesOf({ column, domain }: Axis): Range[] {
  return column?.kind === "nominal"
    ? column.levels.map((_, level) => [level - 0.5, level + 0.5])
    : [domain];
}

function passes({ levels, threshold }: Test, value: number): boolean {
  return levels.length > 0 ? levels.includes(value) : value <= threshold;
}

/** The part of an area that gives this answer to a test. */
function narrow(tree: Tree, area: Area, test: Test, answer: boolean): Area {
  const { job, model } = tree.fit;
  const side = job.scene.shown.indexOf(model.features[test.feature].name);
  if (side < 0) return passes(test, model.typicalRow[test.feature]) === answer ? area : [[], []];
  const kept = area[side].flatMap(([low, high]): Range[] => {
    if (test.levels.length > 0) return passes(test, low + 0.5) === answer ? [[low, high]] : [];
    const part: Range = answer
      ? [low, Math.min(high, test.threshold)]
      : [Math.max(low, test.threshold), high];
    return part[0] < part[1] ? [part] : [];
  });
  return side === 0 ? [kept, area[1]] : [area[0], kept];
}

function areaOf(tree: Tree, node: number): Area {
  const { x, y } = tree.fit.job.scene;
  return tree
    .conditionsFor(node)
    .reduce<Area>(
      (area, { test, answer }) => narrow(tree, area, test, answer),
      [stretchesOf(x), stretchesOf(y)],
    );
}

/** Neighbouring cells of a nominal axis join, so that an outline has no walls inside it. */
function joined(stretches: readonly Range[]): Range[] {
  return stretches.reduce<Range[]>((all, [low, high]) => {
    const last = all.at(-1);
    if (last?.[1] === low) last[1] = high;
    else all.push([low, high]);
    return all;
  }, []);
}

function boxesOf([xs, ys]: Area, plane: Plane): Box[] {
  return joined(xs).flatMap((across) => joined(ys).map((down) => plane.boxOf(across, down)));
}

/** The regions of a tree that is still growing. */
export function drawLeaves(pen: Pen, plane: Plane, tree: Tree): void {
  const pending: [number, Area][] = [[0, areaOf(tree, 0)]];
  for (const [node, area] of pending) {
    const children = tree.childrenOf(node);
    children.forEach((child, i) =>
      pending.push([child, narrow(tree, area, tree.testOf(node), i === 0)]),
    );
    if (children.length > 0) continue;
    const color = colorOf(tree.labelOf(node));
    for (const box of boxesOf(area, plane)) {
      pen.fill(
        rectangle(box),
        color,
        opacityFor(tree.confidenceOf(node), tree.countsOf(node).length),
      );
      pen.stroke(rectangle(box), { color, alpha: 0.4 });
    }
  }
}

export function outlineNode(pen: Pen, plane: Plane, tree: Tree, node: number): void {
  for (const box of boxesOf(areaOf(tree, node), plane)) {
    pen.stroke(rectangle(box), { color: pen.theme.ink, width: 1.5 });
  }
}

/** The step's node, with the cuts that were weighed in it and the one that was made. */
export function drawGrowthStep(pen: Pen, plane: Plane, tree: Tree, step: Step): void {
  if (step.code !== "tree.split" && step.code !== "tree.leaf") return;
  const { node } = step.details;
  if (step.code === "tree.leaf") {
    ringRows(pen, plane, tree.rowsOf(node));
  } else {
    const area = areaOf(tree, node);
    candidatesOf(step.details).forEach((test, index) => {
      const isChosen = index === step.details.chosen;
      const stroke = isChosen
        ? { color: pen.theme.accent, width: 3 }
        : { color: pen.theme.muted, dash: [4, 4], alpha: 0.7 };
      if (!isChosen && test.levels.length > 0) return;
      // The edge that both answers' boxes share is the cut.
      for (const other of boxesOf(narrow(tree, area, test, false), plane)) {
        const margin = {
          x: other.x - 2,
          y: other.y - 2,
          width: other.width + 4,
          height: other.height + 4,
        };
        pen.clipped(margin, () => {
          for (const box of boxesOf(narrow(tree, area, test, true), plane))
            pen.stroke(rectangle(box), stroke);
        });
      }
    });
  }
  outlineNode(pen, plane, tree, node);
}
