import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { WorkStatus } from "../../app/work-status.js";
import { drawCrosshair, ringRows } from "../../plot/points.js";
import { Scatter, type Paint } from "../table/scatter.js";
import { sharesFrame, type Scene } from "../table/scene.js";
import { Caption, Toolbar } from "../table/toolbar.js";
import type { Answer } from "./answers.js";
import { outline } from "./areas.js";
import { ClassLegend } from "./class-legend.js";
import { rowsUnder, type Condition } from "./conditions.js";
import { memberOverlay } from "./ensemble/overlay.js";
import { ensembleTexts } from "./ensemble/texts.js";
import type { Fit } from "./fit.js";
import { drawNeighbors } from "./neighbors.js";
import type { Overlay } from "./overlay.js";
import { drawTypedRules, rulesOverlay } from "./rules/overlay.js";
import { firedRules } from "./rules/rules.js";
import { classifyTexts } from "./texts.js";
import { treeOverlay } from "./tree/overlay.js";
import { conditionsOf, leavesOf } from "./tree/tree.js";

function captionOf(scene: Scene, featureCount: number): Phrase {
  if (!scene.classes) return classifyTexts.noTarget;
  if (featureCount > 2) return classifyTexts.slice(featureCount);
  return scene.available.length > 2 ? classifyTexts.shownOnly : classifyTexts.trueRegions;
}

function overlayOf(fit: Fit, position: number | null, member: number | undefined): Overlay {
  if (member !== undefined) return memberOverlay(fit, member);
  if (fit.model.structure.kind === "rules") return rulesOverlay(fit, position);
  return fit.model.structure.kind === "tree" && position !== null ? treeOverlay(fit, position) : {};
}

/** Of the leaves or the rules that gave an answer. */
function groundsOf(answer: Answer): (readonly Condition[])[] {
  return [
    ...leavesOf(answer).map(conditionsOf),
    ...firedRules(answer).map(({ conditions }) => conditions),
  ];
}

interface Props {
  scene: Scene;
  /** Among the steps; null for the result. */
  position: number | null;
}

function RegionsPlot({ scene, position }: Props): JSX.Element {
  const { classify } = useApp();
  const latest = classify.sharpening.current.value ?? classify.fitting.latest.value;
  const painted = latest && sharesFrame(latest.fit.job.scene, scene) ? latest : undefined;
  const fit = painted?.fit;
  const member = classify.members.onShow.value;
  const enlarged = member?.fit === fit ? member : undefined;
  const overlay = useMemo(
    () => (fit ? overlayOf(fit, position, enlarged?.member) : {}),
    [fit, position, enlarged?.member],
  );

  // Rows and nodes are numbered by the fit, so they are marked only on the table that it saw.
  const isCurrent = fit?.job.scene === scene;
  const answer = position === null ? classify.answer.value : classify.pinned.value;
  const isPinned = answer === classify.pinned.value;
  const lit = classify.litConditions.value;
  const litRows = useMemo(() => lit && rowsUnder(scene, lit), [lit, scene]);
  const typed = classify.judge.typedRules.value;
  const above: Paint = (pen, plane) => {
    drawTypedRules(pen, plane, typed);
    if (!isCurrent) return;
    overlay.above?.(pen, plane);
    if (lit && litRows) {
      outline(pen, plane, lit);
      ringRows(pen, plane, litRows);
    } else if (answer?.fit.job.scene === scene && !overlay.hidesRegions) {
      for (const conditions of groundsOf(answer)) outline(pen, plane, conditions);
      drawNeighbors(pen, plane, answer);
      if (isPinned) drawCrosshair(pen, plane.pixelOf(answer.spot));
    }
  };
  return (
    <Scatter
      scene={scene}
      labels={scene.classes?.values}
      sizes={isCurrent ? overlay.sizes : undefined}
      backdrop={overlay.hidesRegions ? undefined : (enlarged ?? painted)?.picture}
      below={overlay.below}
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
  position,
}: Omit<Props, "scene"> & { scene: Scene | undefined }): JSX.Element {
  const { classify, workbench } = useApp();
  const shown = classify.members.onShow.value;
  return (
    <>
      <Toolbar tools={["move", "paint", "erase", "ask"]}>
        {scene && <ClassLegend scene={scene} />}
      </Toolbar>
      <div class="stage">
        {scene && <RegionsPlot scene={scene} position={position} />}
        <WorkStatus nameOf={workbench.nameOf.value} />
      </div>
      {scene && (
        <Caption
          scene={scene}
          lead={
            shown
              ? ensembleTexts.caption(shown.fit, shown.member)
              : captionOf(scene, workbench.job.value?.features.length ?? 0)
          }
          notes={classify.fit.value?.model.notes ?? []}
        />
      )}
    </>
  );
}
