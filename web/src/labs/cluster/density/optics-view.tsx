import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { AsTable } from "../../../components/as-table.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import type { Grid } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import { tableTexts } from "../../table/texts.js";
import {
  badge,
  type ClusterContext,
  type FigureProps,
  nameOfRow,
  useClusterContext,
} from "../context.js";
import { clusterTexts } from "../texts.js";
import { explainOptics } from "./optics.js";

const MOST_LINES = 200;
const REACHABILITY = { en: "Reachability", zh: "可达距离" };

/** In the order of the visits. Of many rows, an even sample. */
function orderGrid(context: ClusterContext): Grid {
  const { labels, ordering = labels, reachabilities = [] } = context.found.clustering;
  const stride = Math.ceil(ordering.length / MOST_LINES);
  const lines = Array.from(
    ordering.filter((_, place) => place % stride === 0),
    (row) => ({
      cells: [
        nameOfRow(row, context),
        badge(labels[row]),
        reachabilities[row] < 0 ? "–" : formatNumber(reachabilities[row]),
      ],
      rows: [row],
    }),
  );
  return { head: [tableTexts.row, clusterTexts.cluster, REACHABILITY].map(context.t), lines };
}

export function OpticsView({ found }: FigureProps): JSX.Element {
  const context = useClusterContext(found);
  const explanation = useMemo(() => explainOptics(context), [found, context.nameOf]);
  return (
    <>
      <ExplanationView explanation={explanation} />
      <AsTable gridOf={() => orderGrid(context)} />
    </>
  );
}
