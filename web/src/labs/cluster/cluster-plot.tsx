import { max, range } from "d3-array";
import { type AlgorithmId, parametersOf, type Phrase } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { Swatch } from "../../components/swatch.js";
import { WorkStatus } from "../../components/work-status.js";
import { useTween } from "../../plot/use-tween.js";
import type { Setup } from "../../state/state.js";
import { takesDistances } from "../table/distances.js";
import { givenCenters, spotOfCells } from "../table/given-centers.js";
import { Scatter } from "../table/scatter.js";
import { type Scene, sharesFrame } from "../table/scene.js";
import { Caption, Toolbar } from "../table/toolbar.js";
import type { Tool } from "../table/workbench.js";
import { drawCenters, drawStarts } from "./centers/drawing.js";
import { drawNeighborhoods } from "./density/neighborhoods.js";
import type { Found } from "./found.js";
import { sceneOnShow } from "./lens.js";
import { momentAt } from "./methods.js";
import type { Moment } from "./moment.js";
import { clusterTexts } from "./texts.js";

const MOST_IN_LEGEND = 8;

function PointsPlot({
  scene,
  found,
  moment,
}: {
  scene: Scene;
  found: Found | undefined;
  moment: Moment | undefined;
}): JSX.Element {
  const { cluster, workbench, store } = useApp();
  const flat = useMemo(() => Float64Array.from(moment?.centers?.flat() ?? []), [moment]);
  const centers = useTween(flat, store.state.step !== null);
  const job = workbench.job.value;
  const starts =
    job && workbench.tool.value === "center"
      ? givenCenters(job).map((cells) => spotOfCells(job, cells))
      : [];
  const [pointed, reach] = [workbench.pointedRow.value, cluster.reach.current.value];
  const { pair } = store.state;
  return (
    <Scatter
      scene={scene}
      labels={moment?.labels}
      sizes={moment?.sizes}
      memberships={moment?.memberships}
      below={moment?.below}
      above={(pen, plane) => {
        moment?.above?.(pen, plane);
        if (found && moment)
          drawNeighborhoods(pen, plane, found, { pointed, pair, chain: reach?.chain });
        drawCenters(pen, plane, centers, moment?.trail ?? []);
        drawStarts(pen, plane, starts);
      }}
      stale={cluster.clustering.isBusy.value ? "labels" : undefined}
    />
  );
}

function leadFor(scene: Scene, featureCount: number, algorithm: AlgorithmId): Phrase {
  if (scene.isDistances)
    return takesDistances(algorithm) ? clusterTexts.placed : clusterTexts.needsCoordinates;
  if (scene.featureSet === "components") return clusterTexts.components(featureCount);
  return featureCount > 2 ? clusterTexts.projected(featureCount) : clusterTexts.shownOnly;
}

function toolsFor({ algorithm, params }: Setup): Tool[] {
  const takesCenters = parametersOf(algorithm, "cluster", params).some(
    ({ info }) => info.kind === "choice" && info.takesPoints,
  );
  return [
    "move",
    "paint",
    "erase",
    ...(takesCenters ? (["center"] as const) : []),
    ...(algorithm === "dbscan" ? (["ask"] as const) : []),
  ];
}

function Legend({ found, moment }: { found: Found; moment: Moment | undefined }): JSX.Element {
  const { t } = useApp();
  const { labels } = found.clustering;
  // On the way to the result, a concept tree or ISODATA may have more clusters than it ends with.
  const passing = found.clustering.merges ? undefined : max(Array.from(moment?.labels ?? []));
  const clusterCount = Math.max(found.clustering.clusterCount, 1 + (passing ?? 0));
  return (
    <>
      {range(Math.min(MOST_IN_LEGEND, clusterCount)).map((label) => (
        <span key={label}>
          <Swatch index={label} />
          {clusterCount > 3 ? label + 1 : t(clusterTexts.clusterName(label))}
        </span>
      ))}
      {clusterCount > MOST_IN_LEGEND && <span>+{clusterCount - MOST_IN_LEGEND}</span>}
      {labels.includes(-1) && (
        <span>
          <Swatch index={-1} />
          {t(clusterTexts.noise)}
        </span>
      )}
    </>
  );
}

export function ClusterPlot({
  found,
  position,
}: {
  found: Found | undefined;
  position: number | null;
}): JSX.Element {
  const { workbench, store, language, t } = useApp();
  const scene = workbench.scene.value;
  // While points are being added or moved, the rows that were there keep their numbers.
  const fits =
    scene &&
    found &&
    sharesFrame(found.job.scene, scene) &&
    found.job.scene.table.rowCount <= scene.table.rowCount &&
    (scene.featureSet === "components") === (found.projection !== undefined);
  const shown = fits ? found : undefined;
  const moment = useMemo(() => shown && momentAt(shown, position), [shown, position]);
  const drawn = useMemo(
    () => (scene?.featureSet === "components" ? shown && sceneOnShow(scene, shown, t) : scene),
    [scene, shown?.projection, language.value],
  );
  const legend = workbench.tool.value === "center" ? clusterTexts.placeCenters : moment?.legend;
  return (
    <>
      <Toolbar tools={toolsFor(store.state.cluster)}>
        {found && <Legend found={found} moment={moment} />}
      </Toolbar>
      <div class="stage">
        {drawn && <PointsPlot scene={drawn} found={shown} moment={moment} />}
        <WorkStatus nameOf={workbench.nameOf.value} />
      </div>
      {scene && (
        <Caption
          scene={drawn ?? scene}
          lead={[
            leadFor(
              scene,
              workbench.job.value?.features.length ?? 0,
              store.state.cluster.algorithm,
            ),
            ...(legend ? [legend] : []),
          ]}
          notes={found?.clustering.notes ?? []}
        />
      )}
    </>
  );
}
