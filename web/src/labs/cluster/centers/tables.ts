import { maxIndex, range } from "d3-array";
import { type Column, findColumn, type Phrase } from "goldpan";

import type { Block, Grid } from "../../../steps/explanation.js";
import { formatEstimate, formatNumber, formatValue } from "../../../texts/format.js";
import { badge, type ClusterContext, MOST_LISTED } from "../context.js";
import type { Found } from "../found.js";
import { groupRows } from "../hulls.js";
import { clusterTexts } from "../texts.js";

/** One point's cells. An encoded feature shows its most common level. */
export function cellsOfPoint(
  points: Float64Array,
  point: number,
  { found, nameOf }: ClusterContext,
): string[] {
  const { columnSources } = found.clustering;
  return listedColumns(found).map((column, feature) => {
    const start = columnSources.indexOf(feature);
    const own = points
      .subarray(point * columnSources.length + start)
      .subarray(0, columnSources.lastIndexOf(feature) + 1 - start);
    if (column.kind === "nominal")
      return formatValue(
        column,
        own.length > 1 ? maxIndex(own) : Math.min(own[0], column.levels.length - 1),
        nameOf,
      );
    return formatEstimate(column, own[0]);
  });
}

export function listedColumns({ job }: Found): Column[] {
  return job.features
    .slice(0, MOST_LISTED)
    .flatMap((name) => findColumn(job.scene.table, name) ?? []);
}

/** With a column of amounts, such as the clusters' sizes, if one is given. */
export function centerGrid(
  centers: Float64Array,
  context: ClusterContext,
  amounts?: ArrayLike<number>,
  heading: Phrase = clusterTexts.size,
): Grid {
  const { found, nameOf, t } = context;
  return {
    head: [
      t(clusterTexts.cluster),
      ...(amounts ? [t(heading)] : []),
      ...listedColumns(found).map(({ name }) => nameOf(name)),
    ],
    lines: range(Math.min(MOST_LISTED, centers.length / found.clustering.columnSources.length)).map(
      (center) => ({
        cells: [
          badge(center),
          ...(amounts ? [formatNumber(amounts[center])] : []),
          ...cellsOfPoint(centers, center, context),
        ],
      }),
    ),
  };
}

/** Pointing at a line then lights that cluster's rows. */
export function linkedToRows(grid: Grid, { found: { clustering } }: ClusterContext): Block {
  const groups = groupRows(clustering.labels, clustering.clusterCount);
  return {
    grid: {
      ...grid,
      lines: grid.lines.map((line, cluster) => ({ ...line, rows: groups[cluster] })),
    },
  };
}

export function sizesOf({ clustering }: Found): number[] {
  return groupRows(clustering.labels, clustering.clusterCount).map(({ length }) => length);
}
