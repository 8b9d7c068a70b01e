import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { WorkStatus } from "../../app/work-status.js";
import { Swatch } from "../../components/swatch.js";
import { colorOf } from "../../plot/palette.js";
import { useTween } from "../../plot/use-tween.js";
import { Scatter, type Paint } from "../table/scatter.js";
import { sharesFrame, type Scene } from "../table/scene.js";
import { Caption, Toolbar } from "../table/toolbar.js";
import { drawCenters } from "./centers/drawing.js";
import type { Found } from "./cluster-lab.js";
import { drawHull } from "./hulls.js";
import { NO_CENTERS, type Moment } from "./moment.js";
import { clusterTexts } from "./texts.js";

const MOST_IN_LEGEND = 12;

function PointsPlot({ scene, moment }: { scene: Scene; moment: Moment | undefined }): JSX.Element {
  const { cluster } = useApp();
  const centers = useTween(moment?.centers ?? NO_CENTERS, moment?.step !== undefined);
  // Hulls of shapes that wrap around each other would overlap, so the result has none.
  const below = useMemo(
    (): Paint | undefined =>
      moment?.step &&
      ((pen, plane) => {
        for (const { rows, label, isNew } of moment.groups) {
          drawHull(pen, plane, rows, isNew ? pen.theme.ink : colorOf(label), isNew ? 0.2 : 0.12);
        }
      }),
    [moment],
  );
  return (
    <Scatter
      scene={scene}
      labels={moment?.labels}
      below={below}
      above={(pen, plane) => {
        drawCenters(pen, plane, centers, moment?.trail ?? []);
      }}
      stale={cluster.clustering.isBusy.value ? "labels" : undefined}
    />
  );
}

interface Props {
  scene: Scene | undefined;
  found: Found | undefined;
  moment: Moment | undefined;
}

export function ClusterPlot({ scene, found, moment }: Props): JSX.Element {
  const { workbench, t } = useApp();
  const featureCount = workbench.job.value?.features.length ?? 0;
  const count = Math.min(MOST_IN_LEGEND, found?.clustering.clusterCount ?? 0);
  // While points are being added or moved, the rows that were there keep their numbers.
  const fits =
    scene &&
    found &&
    sharesFrame(found.job.scene, scene) &&
    found.job.scene.table.rowCount <= scene.table.rowCount;
  return (
    <>
      <Toolbar tools={["move", "paint", "erase"]}>
        {Array.from({ length: count }, (_, label) => (
          <span key={label}>
            <Swatch index={label} />
            {count > 5 ? label + 1 : t(clusterTexts.clusterName(label))}
          </span>
        ))}
      </Toolbar>
      <div class="stage">
        {scene && <PointsPlot scene={scene} moment={fits ? moment : undefined} />}
        <WorkStatus nameOf={workbench.nameOf.value} />
      </div>
      {scene && (
        <Caption
          scene={scene}
          lead={featureCount > 2 ? clusterTexts.projected(featureCount) : clusterTexts.shownOnly}
          notes={found?.clustering.notes ?? []}
        />
      )}
    </>
  );
}
