import type { Phrase, Step } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { WorkStatus } from "../../app/work-status.js";
import { IconButton } from "../../components/icon.js";
import { Swatch } from "../../components/swatch.js";
import { drawCrosshair, ringRows } from "../../plot/points.js";
import { newClassName } from "../table/edits.js";
import { Scatter, type Paint } from "../table/scatter.js";
import { sharesFrame, type Scene } from "../table/scene.js";
import { tableTexts } from "../table/texts.js";
import { Caption, Toolbar } from "../table/toolbar.js";
import { leafOf } from "./classify-lab.js";
import { drawNeighbors } from "./neighbors.js";
import { classifyTexts } from "./texts.js";
import { drawGrowthStep, drawLeaves, outlineNode } from "./tree/areas.js";
import type { Tree } from "./tree/tree.js";

function ClassLegend({ scene }: { scene: Scene }): JSX.Element {
  const { workbench, t } = useApp();
  const levels = scene.classes?.levels ?? [];
  const brush = workbench.tool.value === "paint" ? workbench.brushClass.value : undefined;
  const names = brush === undefined || levels.includes(brush) ? levels : [...levels, brush];
  const paintWith = (name: string): void => {
    workbench.brush.value = name;
    workbench.tool.value = "paint";
  };
  return (
    <>
      {names.map((name, label) => (
        <button
          key={name}
          aria-pressed={name === brush}
          title={t(tableTexts.paintWith(workbench.nameOf.value(name)))}
          onClick={() => {
            paintWith(name);
          }}
        >
          <Swatch index={label} />
          {workbench.nameOf.value(name)}
        </button>
      ))}
      {brush !== undefined && names === levels && (
        <IconButton
          icon="zoomIn"
          label={t(tableTexts.newClass)}
          onClick={() => {
            paintWith(newClassName(scene));
          }}
        />
      )}
    </>
  );
}

function captionOf(scene: Scene, featureCount: number): Phrase {
  if (!scene.classes) return classifyTexts.noTarget;
  if (featureCount > 2) return classifyTexts.slice(featureCount);
  return scene.available.length > 2 ? classifyTexts.shownOnly : classifyTexts.trueRegions;
}

interface Props {
  scene: Scene;
  tree: Tree | undefined;
  step: Step | undefined;
}

function RegionsPlot({ scene, tree, step }: Props): JSX.Element {
  const { classify } = useApp();
  const latest = classify.sharpening.current.value ?? classify.fitting.latest.value;
  const painted = latest && sharesFrame(latest.fit.job.scene, scene) ? latest : undefined;
  const growing = painted && step ? tree : undefined;

  const below = useMemo(
    (): Paint | undefined => growing && ((pen, plane) => drawLeaves(pen, plane, growing)),
    [growing],
  );

  // Rows and nodes are numbered by the fit, so they are marked only on the table that it saw.
  const isCurrent = painted?.fit.job.scene === scene;
  const answer = step ? classify.pinned.value : classify.answer.value;
  const litNode = classify.litNode.value;
  const isPinned = answer === classify.pinned.value;
  const above: Paint = (pen, plane) => {
    if (!isCurrent) return;
    if (growing && step) drawGrowthStep(pen, plane, growing, step);
    if (tree && litNode !== undefined && litNode < tree.nodeCount) {
      outlineNode(pen, plane, tree, litNode);
      ringRows(pen, plane, tree.rowsOf(litNode));
    } else if (answer?.fit.job.scene === scene && !growing) {
      const leaf = leafOf(answer);
      if (tree && leaf !== undefined) outlineNode(pen, plane, tree, leaf);
      drawNeighbors(pen, plane, answer);
      if (isPinned) drawCrosshair(pen, plane.pixelOf(answer.spot));
    }
  };
  return (
    <Scatter
      scene={scene}
      labels={scene.classes?.values}
      backdrop={growing ? undefined : painted?.picture}
      below={below}
      above={above}
      stale={classify.fitting.isBusy.value ? "backdrop" : undefined}
      onArea={({ width, height }) => {
        classify.area.value = { width, height };
      }}
    />
  );
}

export function ClassifyPlot({
  scene,
  ...rest
}: Omit<Props, "scene"> & { scene: Scene | undefined }): JSX.Element {
  const { classify, workbench } = useApp();
  return (
    <>
      <Toolbar tools={["move", "paint", "erase", "ask"]}>
        {scene && <ClassLegend scene={scene} />}
      </Toolbar>
      <div class="stage">
        {scene && <RegionsPlot scene={scene} {...rest} />}
        <WorkStatus nameOf={workbench.nameOf.value} />
      </div>
      {scene && (
        <Caption
          scene={scene}
          lead={captionOf(scene, workbench.job.value?.features.length ?? 0)}
          notes={classify.fit.value?.model.notes ?? []}
        />
      )}
    </>
  );
}
