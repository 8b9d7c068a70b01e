import { scaleLinear, type ScaleLinear } from "d3-scale";

import type { Viewport } from "../../../components/zoomable.js";
import { colorOf } from "../../../plot/palette.js";
import { type Box, Path, type Point } from "../../../plot/path.js";
import { type Pen, roughWidth } from "../../../plot/pen.js";
import { formatExact } from "../../../texts/format.js";
import type { Dendrogram } from "./dendrogram.js";

/** Zooming stretches the leaves apart, and the heights follow the merges that are left in view. */
export class DendrogramDrawing {
  readonly box: Box;
  readonly toX: ScaleLinear<number, number>;
  readonly toY: ScaleLinear<number, number>;

  constructor(
    private readonly tree: Dendrogram,
    { size, transform }: Viewport,
  ) {
    const widestTick = Math.max(
      ...scaleLinear([0, tree.top], [0, 1])
        .ticks(5)
        .map((tick) => roughWidth(formatExact(tick), 11)),
    );
    const left = 18 + Math.max(24, widestTick);
    this.box = {
      x: left,
      y: 36,
      width: size.width - left - 12,
      height: Math.max(1, size.height - 62),
    };
    const share = (pixel: number): number =>
      (tree.rowCount * transform.invertX(pixel)) / size.width;
    const [first, last] = [share(0), share(size.width)];
    this.toX = scaleLinear([first, last], [left, left + this.box.width]);

    let highest = 0;
    for (let cluster = tree.rowCount; cluster <= tree.root; cluster++) {
      const start = tree.starts[cluster];
      if (start > first - 1 && start + tree.sizeOf(cluster) < last + 1)
        highest = Math.max(highest, tree.heightOf(cluster));
    }
    const top = transform.k > 1 && highest > 0 ? Math.min(tree.top, 1.5 * highest) : tree.top;
    this.toY = scaleLinear([0, 1.07 * top || 1], [this.box.y + this.box.height, this.box.y]).clamp(
      true,
    );
  }

  /** The cluster whose crossbar is nearest above a point. */
  clusterAt({ x, y }: Point): number | undefined {
    const { tree } = this;
    const leaf = Math.floor(this.toX.invert(x));
    if (leaf < 0 || leaf >= tree.rowCount) return undefined;
    let cluster = tree.root;
    while (cluster >= tree.rowCount) {
      const [left, right] = tree.childrenOf(cluster);
      const child = leaf < tree.starts[right] ? left : right;
      if (this.toY(tree.heightOf(child)) - 5 > y) break;
      cluster = child;
    }
    return cluster;
  }

  /** The first `mergeCount` merges within a cluster, in the colour that each is given. */
  drawBranches(
    pen: Pen,
    within: number,
    mergeCount: number,
    colorFor: (cluster: number) => string,
    width: number,
  ): void {
    const { tree, toX, toY, box } = this;
    const paths = new Map<string, Path>();
    const pending = [within];
    for (const cluster of pending) {
      if (cluster < tree.rowCount) continue;
      const [from, to] = [
        toX(tree.starts[cluster]),
        toX(tree.starts[cluster] + tree.sizeOf(cluster)),
      ];
      if (to < box.x || from > box.x + box.width) continue;
      const children = tree.childrenOf(cluster);
      const isMade = cluster < tree.rowCount + mergeCount;
      // What is narrower than a pixel is drawn as one stem.
      const isStem = isMade && to - from < 1;
      if (!isStem) pending.push(...children);
      if (!isMade) continue;
      const path = paths.get(colorFor(cluster)) ?? new Path();
      paths.set(colorFor(cluster), path);
      const [left, right] = children.map((child) => ({
        x: toX(tree.positions[child]),
        y: toY(isStem ? 0 : tree.heightOf(child)),
      }));
      const y = toY(tree.heightOf(cluster));
      path.moveTo(left.x, left.y);
      path.lineTo(left.x, y);
      path.lineTo(right.x, y);
      path.lineTo(right.x, right.y);
    }
    pen.clipped({ ...box, y: box.y + 1, height: box.height + 1 }, () => {
      for (const [color, path] of paths) pen.stroke(path, { color, width });
    });
  }

  /** Rows' names where they fit, and else a strip of the leaves' colours. */
  drawLeaves(pen: Pen, labels: ArrayLike<number>, nameOf: (row: number) => string): void {
    const { tree, toX, box } = this;
    const spacing = toX(1) - toX(0);
    const bottom = box.y + box.height;
    const isNumbered = spacing >= roughWidth(String(tree.rowCount), 11) + 3;
    const [first, last] = toX.domain();
    const stride = Math.ceil(1 / spacing);
    pen.clipped({ ...box, y: bottom, height: 26 }, () => {
      for (
        let leaf = Math.max(0, Math.floor(first));
        leaf < Math.min(last, tree.rowCount);
        leaf += stride
      ) {
        const row = tree.order[leaf];
        const width = stride * spacing + (isNumbered ? -2 : 0.5);
        pen.box({ x: toX(leaf), y: bottom + 2, width, height: 4 }, colorOf(labels[row]));
        if (isNumbered)
          pen.text(
            nameOf(row),
            { x: toX(leaf + 0.5), y: bottom + 16 },
            { size: 11, align: "center", room: spacing - 2 },
          );
      }
    });
  }
}
