import { cross, group, max, mean, range, sort } from "d3-array";
import { rgb } from "d3-color";
import { scaleLinear } from "d3-scale";
import type { CallOptions } from "goldpan";
import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";

import { library } from "../../../base/library.js";
import { useApp } from "../../../base/use-app.js";
import { type Size, useSize } from "../../../base/use-size.js";
import { AsTable } from "../../../components/as-table.js";
import { type Draw, Layer } from "../../../plot/layer.js";
import { colorOf } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import type { Grid } from "../../../steps/explanation.js";
import { formatExact, formatNumber } from "../../../texts/format.js";
import { badge, nameOfRow } from "../context.js";
import { type Found, spaceOf } from "../found.js";
import { dendrogramOf } from "../hierarchy/dendrogram.js";

const MOST_ROWS = 240;
const MOST_ROWS_NAMED = 20;

const texts = {
  title: { en: "The distances, in the clusters' order", zh: "按簇排序的距离矩阵" },
  help: {
    en: "Darker is nearer. Good clusters show as dark blocks along the diagonal. The table has each block's mean.",
    zh: "颜色越深表示距离越近。好的聚类会在对角线上呈现出深色的方块。表格给出各方块的平均距离。",
  },
};

export interface HeatMap {
  found: Found;
  /** In their order. Of many, an even sample. */
  rows: number[];
  distances: Float64Array;
}

export async function paintHeatMap(found: Found, options: CallOptions): Promise<HeatMap> {
  const { labels, merges, ordering } = found.clustering;
  const order = merges
    ? dendrogramOf(merges).order
    : (ordering ?? sort(labels.keys(), (row) => (labels[row] < 0 ? Infinity : labels[row])));
  const count = Math.min(MOST_ROWS, order.length);
  const rows = range(count).map((place) => order[Math.floor((place * order.length) / count)]);
  return {
    found,
    rows,
    distances: await (
      await library()
    ).distances(found.job.scene.table, { ...spaceOf(found.job), rows, ...options }),
  };
}

function drawMap(pen: Pen, { found, rows, distances }: HeatMap, { width, height }: Size): void {
  const isNamed = rows.length <= MOST_ROWS_NAMED;
  const margin = isNamed ? 44 : 22;
  const side = Math.min(width, height) - margin - 12;
  const [left, cell] = [margin + (width - margin - 12 - side) / 2, side / rows.length];
  const furthest = max(distances) || 1;
  const shade = scaleLinear([0, 0.4 * furthest, furthest], ["#0b2f52", "#56a0d3", "#f4f8fb"]);
  const image = new ImageData(rows.length, rows.length);
  const shades = range(256).map((level) => rgb(shade((level / 255) * furthest)));
  distances.forEach((distance, at) => {
    const { r, g, b } = shades[Math.round((255 * distance) / furthest)];
    image.data.set([r, g, b, 255], 4 * at);
  });
  pen.image(image, { x: left, y: margin, width: side, height: side }, false);
  rows.forEach((row, place) => {
    const color = colorOf(found.clustering.labels[row]);
    pen.box({ x: left + place * cell, y: margin - 9, width: cell + 0.5, height: 6 }, color);
    pen.box({ x: left - 9, y: margin + place * cell, width: 6, height: cell + 0.5 }, color);
    if (!isNamed) return;
    const [name, middle] = [nameOfRow(row, { found }), (place + 0.5) * cell];
    pen.text(name, { x: left + middle, y: margin - 19 }, { size: 11, align: "center", room: cell });
    pen.text(name, { x: left - 13, y: margin + middle }, { size: 11, align: "right", room: 30 });
    for (let other = 0; other < rows.length && cell >= 34; other++) {
      const distance = distances[place * rows.length + other];
      const color = distance < 0.3 * furthest ? "#fff" : "#10202f";
      pen.text(
        formatExact(Number(distance.toPrecision(3))),
        { x: left + (other + 0.5) * cell, y: margin + middle },
        { size: 11, align: "center", color },
      );
    }
  });
}

/** The mean distance within each cluster and between each two, among the rows that are drawn. */
function blockGrid({ found, rows, distances }: HeatMap): Grid {
  const groups = sort(
    group(rows.keys(), (place) => found.clustering.labels[rows[place]]),
    ([label]) => label,
  ).slice(0, MOST_ROWS_NAMED);
  const meanBetween = (some: number[], others: number[]): string => {
    const pairs = cross(some, others).filter(([a, b]) => a !== b);
    return formatNumber(mean(pairs, ([a, b]) => distances[a * rows.length + b]) ?? 0);
  };
  return {
    head: ["", ...groups.map(([label]) => badge(label))],
    lines: groups.map(([label, some]) => ({
      cells: [badge(label), ...groups.map(([, others]) => meanBetween(some, others))],
    })),
  };
}

export function HeatMapView(): JSX.Element {
  const { cluster, t } = useApp();
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const map = cluster.heatMap.latest.value;
  const draw = useCallback<Draw>(
    (pen) => {
      if (map && size) drawMap(pen, map, size);
    },
    [map, size],
  );
  return (
    <>
      <div class="figure">
        <div ref={surface} class="surface" role="img" aria-label={t(texts.title)}>
          {size && <Layer size={size} draw={draw} isStale={!cluster.heatMap.current.value} />}
        </div>
      </div>
      <ExplanationView explanation={{ title: texts.title, blocks: [{ text: texts.help }] }} />
      {map && <AsTable gridOf={() => blockGrid(map)} />}
    </>
  );
}
