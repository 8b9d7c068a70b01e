import { range } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useApp } from "../../../base/use-app.js";
import { AsTable } from "../../../components/as-table.js";
import { type Viewport, Zoomable } from "../../../components/zoomable.js";
import { colorOf } from "../../../plot/palette.js";
import { Path, type Point } from "../../../plot/path.js";
import type { Pen } from "../../../plot/pen.js";
import type { Grid } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import {
  type ClusterContext,
  type FigureProps,
  MOST_LISTED,
  nameOfRow,
  nameOfRows,
  useClusterContext,
} from "../context.js";
import { drawCutLine, drawHeightAxis } from "../heights.js";
import { clusterTexts } from "../texts.js";
import { DendrogramDrawing } from "./drawing.js";
import { dendrogramIn, mergeCountAt } from "./moment.js";

const GRAB_REACH = 12;

/** From the top down. */
function mergeGrid(context: ClusterContext): Grid {
  const tree = dendrogramIn(context.found);
  const lines = range(tree.root, tree.rowCount - 1, -1)
    .slice(0, MOST_LISTED)
    .map((cluster) => ({
      cells: [
        ...tree.childrenOf(cluster).map((child) => nameOfRows(tree.rowsOf(child), context)),
        formatCount(tree.sizeOf(cluster)),
        formatNumber(tree.heightOf(cluster)),
      ],
      rows: tree.rowsOf(cluster),
    }));
  const { cluster, size, height } = clusterTexts;
  return { head: [cluster, cluster, size, height].map(context.t), lines, textColumns: 2 };
}

export function DendrogramResult({ found }: FigureProps): JSX.Element {
  const context = useClusterContext(found);
  return (
    <>
      <p class="hint">{context.t(clusterTexts.cutHint)}</p>
      <AsTable gridOf={() => mergeGrid(context)} />
    </>
  );
}

export function DendrogramFigure({ found, step }: FigureProps): JSX.Element {
  const tree = dendrogramIn(found);
  const { labels, clusterCount, params } = found.clustering;
  const mergeCount = step && mergeCountAt(step, tree);
  const divides = found.job.algorithm === "diana";
  const { workbench, store, t } = useApp();
  const [draggedHeight, setDraggedHeight] = useState<number>();
  const [pointed, setPointed] = useState<number>();
  const pointedRow = workbench.pointedRow.value;
  const cutHeight =
    draggedHeight ??
    (typeof params.distanceThreshold === "number"
      ? params.distanceThreshold
      : tree.cutHeightFor(clusterCount));
  const drawingOf = (viewport: Viewport): DendrogramDrawing =>
    new DendrogramDrawing(tree, viewport);

  const cutInto = (nClusters: number, gesture?: string): void => {
    if (
      (nClusters === store.state.cluster.params.nClusters && params.distanceThreshold === null) ||
      nClusters < 1 ||
      nClusters > tree.rowCount
    )
      return;
    workbench.setParams("cluster", { nClusters, distanceThreshold: null }, gesture);
  };
  const isAtCut = ({ y }: Point, viewport: Viewport): boolean =>
    mergeCount === undefined && Math.abs(drawingOf(viewport).toY(cutHeight) - y) <= GRAB_REACH;

  const draw = (pen: Pen, viewport: Viewport): void => {
    const drawing = drawingOf(viewport);
    const made = (divides ? undefined : mergeCount) ?? tree.rowCount - 1;
    const newest = tree.rowCount + made - 1;
    const colorFor = (cluster: number): string => {
      if (divides && mergeCount !== undefined)
        return cluster >= tree.rowCount + mergeCount ? pen.theme.ink : pen.theme.rule;
      if (cluster === newest && mergeCount !== undefined) return pen.theme.ink;
      return cluster > tree.root - clusterCount + 1
        ? pen.theme.muted
        : colorOf(labels[tree.order[tree.starts[cluster]]]);
    };
    const width = tree.rowCount / viewport.transform.k > 60 ? 1 : 1.8;
    drawHeightAxis(
      pen,
      drawing.box,
      drawing.toY,
      t(divides ? clusterTexts.diameter : clusterTexts.height),
    );
    drawing.drawBranches(pen, tree.root, made, colorFor, width);
    drawing.drawLeaves(pen, labels, (row) => nameOfRow(row, { found }));
    if (pointed !== undefined && pointed <= tree.root)
      drawing.drawBranches(pen, pointed, made, () => pen.theme.ink, width + 0.4);
    if (pointedRow !== undefined && pointedRow < tree.rowCount) {
      const [x, y] = [drawing.toX(tree.positions[pointedRow]), drawing.toY(0) + 7];
      pen.fill(new Path(`M${x} ${y}l6 12h-12z`), pen.theme.accent);
    }
    if (mergeCount === undefined) {
      drawCutLine(
        pen,
        drawing.box,
        drawing.toY,
        cutHeight,
        `${t(clusterTexts.clusterCount(clusterCount))} · ${formatNumber(cutHeight)}`,
      );
    }
  };
  return (
    <Zoomable
      label={t(clusterTexts.dendrogram)}
      subject={tree.rowCount}
      mostZoom={tree.rowCount / 6}
      draw={draw}
      inputs={[tree, labels, mergeCount, cutHeight, pointed, pointedRow]}
      onKey={(key) => {
        const change = { ArrowUp: -1, ArrowDown: 1 }[key];
        if (change) cutInto(clusterCount + change);
        return change !== undefined;
      }}
      onPoint={(point, viewport) => {
        const isCut = point && isAtCut(point, viewport);
        const found = point && !isCut ? drawingOf(viewport).clusterAt(point) : undefined;
        const cluster =
          found === tree.root ||
          (found ?? 0) >= tree.rowCount + ((divides ? undefined : mergeCount) ?? Infinity)
            ? undefined
            : found;
        if (cluster !== pointed)
          workbench.litRows.value = cluster === undefined ? undefined : tree.rowsOf(cluster);
        setPointed(cluster);
        return isCut ? "ns-resize" : undefined;
      }}
      handle={{
        isAt: isAtCut,
        dragTo: ({ y }, viewport) => {
          const height = drawingOf(viewport).toY.invert(y);
          setDraggedHeight(height);
          cutInto(tree.countAt(height), "cut");
        },
        release: () => {
          setDraggedHeight(undefined);
          store.endGesture();
        },
      }}
    />
  );
}
