import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { WorkStatus } from "../../app/work-status.js";
import { drawCrosshair, ringRows } from "../../plot/points.js";
import { type Paint, Scatter } from "../table/scatter.js";
import { type Scene, sharesFrame } from "../table/scene.js";
import { Caption, Toolbar } from "../table/toolbar.js";
import type { Answer } from "./answers.js";
import { outline } from "./areas.js";
import { ClassLegend } from "./class-legend.js";
import { type Condition, rowsUnder } from "./conditions.js";
import { memberOverlay } from "./ensemble/overlay.js";
import { ensembleTexts } from "./ensemble/texts.js";
import { mlpTexts } from "./mlp/texts.js";
import { drawNeighbors, neighborLegend } from "./neighbors/overlay.js";
import type { Overlay } from "./overlay.js";
import { CURVE_COLOR, curveIn, type Painted } from "./picture.js";
import { ErrorPlots } from "./regression/error-plots.js";
import { RampLegend } from "./regression/ramp-legend.js";
import { drawTypedRules, rulesOverlay } from "./rules/overlay.js";
import { firedRules } from "./rules/rules.js";
import { svmLegend, svmOverlay } from "./svm/overlay.js";
import { predictTexts } from "./texts.js";
import { treeOverlay } from "./tree/overlay.js";
import { conditionsOf, leavesOf } from "./tree/tree.js";

function captionOf(scene: Scene, featureCount: number): Phrase {
  if (!scene.target) return scene.lab === "regress" ? predictTexts.noNumber : predictTexts.noTarget;
  if (scene.form === "errors") return predictTexts.errorPlots(featureCount);
  if (scene.form !== "regions") return predictTexts[scene.form];
  if (featureCount > 2) return predictTexts.slice(featureCount);
  return scene.available.length > 2 ? predictTexts.shownOnly : predictTexts.trueRegions;
}

function overlayOf(
  painted: Painted,
  position: number | null,
  member: number | undefined,
  machine: number,
): Overlay {
  const { fit } = painted;
  if (member !== undefined) return memberOverlay(fit, member);
  const step = position === null ? undefined : fit.model.steps?.at(position);
  switch (fit.model.structure.kind) {
    case "rules":
      return rulesOverlay(fit, position);
    case "tree":
      return position === null ? {} : treeOverlay(fit, position);
    case "svm":
      return svmOverlay(painted, machine, step);
    default:
      return step?.code === "perceptron.update"
        ? {
            above: (pen, plane) => {
              ringRows(pen, plane, [step.details.row]);
            },
          }
        : {};
  }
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
  const { predict } = useApp();
  const latest = predict.painted.value;
  const painted = latest && sharesFrame(latest.fit.job.scene, scene) ? latest : undefined;
  const fit = painted?.fit;
  const part = predict.members.onShow.value ?? predict.neurons.onShow.value;
  const enlarged = part?.fit === fit ? part : undefined;
  const member = enlarged && predict.members.onShow.value?.member;
  const machine = predict.machine.value;
  const overlay = useMemo(
    () => (painted ? overlayOf(painted, position, member, machine) : {}),
    [painted?.picture.margins, painted?.picture.curve, fit, position, member, machine],
  );
  const picture = overlay.hidesRegions ? undefined : (enlarged ?? painted)?.picture;
  const curve = picture?.curve;
  const below = useCallback<Paint>(
    (pen, plane) => {
      overlay.below?.(pen, plane);
      if (curve) pen.line(curveIn(plane.box, curve), { color: CURVE_COLOR, width: 2.5 });
    },
    [overlay.below, curve],
  );
  // Rows and nodes are numbered by the fit, so they are marked only on the table that it saw.
  const isCurrent = fit?.job.scene === scene;
  const answer = position === null ? predict.asking.answer.value : predict.asking.pinned.value;
  const isPinned = answer === predict.asking.pinned.value;
  const lit = predict.litConditions.value;
  const litRows = useMemo(() => lit && rowsUnder(scene, lit), [lit, scene]);
  const typed = predict.judge.typedRules.value;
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
      labels={scene.marks}
      sizes={isCurrent ? overlay.sizes : undefined}
      backdrop={picture?.image}
      below={below}
      above={above}
      stale={predict.fitting.isBusy.value ? "backdrop" : undefined}
      onArea={({ width, height }) => {
        predict.area.value = { width, height };
      }}
    />
  );
}

export function PredictPlot({
  scene,
  position,
}: Omit<Props, "scene"> & { scene: Scene | undefined }): JSX.Element {
  const { predict, workbench } = useApp();
  const [member, fit] = [predict.members.onShow.value, predict.fit.value];
  const featureCount = workbench.job.value?.features.length ?? 0;
  const showsErrors = scene?.form === "errors";
  const part = member
    ? ensembleTexts.caption(member.fit, member.member)
    : predict.neurons.onShow.value && mlpTexts.enlarged;
  const legend = part ?? (fit && featureCount <= 2 && (svmLegend(fit) ?? neighborLegend(fit)));
  const leadsFor = (shown: Scene): Phrase[] => [
    ...(part && featureCount <= 2 ? [] : [captionOf(shown, featureCount)]),
    ...(legend && !showsErrors && shown.target ? [legend] : []),
  ];
  return (
    <>
      {!showsErrors && (
        <Toolbar tools={["move", "paint", "erase", "ask"]}>
          {scene?.lab === "classify" && <ClassLegend scene={scene} />}
          {scene?.form === "surface" && <RampLegend scene={scene} />}
        </Toolbar>
      )}
      <div class="stage">
        {showsErrors ? <ErrorPlots /> : scene && <RegionsPlot scene={scene} position={position} />}
        <WorkStatus nameOf={workbench.nameOf.value} />
      </div>
      {scene && <Caption scene={scene} lead={leadsFor(scene)} notes={fit?.model.notes ?? []} />}
    </>
  );
}
