import type { Phrase } from "goldpan";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { WorkStatus } from "../../components/work-status.js";
import { drawCrosshair, ringRows } from "../../plot/points.js";
import { treatmentCaption } from "../scores/captions.js";
import { RepeatWarning } from "../scores/repeat-warning.js";
import type { Spread } from "../scores/studies/spread.js";
import { studyTexts } from "../scores/studies/texts.js";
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
import { CURVE_COLOR, curveIn, type Painted, type Picture } from "./picture.js";
import { ErrorPlots } from "./regression/error-plots.js";
import { RampLegend } from "./regression/ramp-legend.js";
import { resamplingCaption, resamplingOverlay } from "./resampling.js";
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
    case "ensemble":
      return { hidesRegions: step?.code === "ensemble.start" };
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

/** The models behind bias and variance take the model's place while that study is open. */
function useSpread(): Spread | undefined {
  const { scorer, store, workbench } = useApp();
  const [finding, scene] = [scorer.study.latest.value, workbench.scene.value];
  const isOpen = scorer.view.value === "tuning" && store.state.study.kind === "bias-variance";
  if (!isOpen || !finding || !scene || !("spread" in finding)) return undefined;
  const { spread, inquiry } = finding;
  const hasPicture = spread.image !== undefined || spread.curves.length > 0;
  return hasPicture && sharesFrame(inquiry.exam.job.scene, scene) ? spread : undefined;
}

interface Props {
  scene: Scene;
  /** Among the steps; null for the result. */
  position: number | null;
}

function RegionsPlot({ scene, position }: Props): JSX.Element {
  const { predict, scorer } = useApp();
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
  const resampling = useMemo(() => (fit ? resamplingOverlay(fit) : {}), [fit?.job]);
  const spread = useSpread();
  const picture: Picture | undefined =
    spread ?? (overlay.hidesRegions ? undefined : (enlarged ?? painted)?.picture);
  const curve = picture?.curve;
  const below = useCallback<Paint>(
    (pen, plane) => {
      for (const each of spread?.curves ?? [])
        pen.line(curveIn(plane.whole, each), { color: CURVE_COLOR, width: 1.5, alpha: 0.5 });
      if (!spread) overlay.below?.(pen, plane);
      resampling.below?.(pen, plane);
      if (curve) pen.line(curveIn(plane.whole, curve), { color: CURVE_COLOR, width: 2.5 });
    },
    [overlay.below, curve, resampling, spread],
  );
  // Rows and nodes are numbered by the fit, so they are marked only on the table that it saw.
  const isCurrent = fit?.order.scene === scene;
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
    } else if (answer?.fit.order.scene === scene && !overlay.hidesRegions) {
      for (const conditions of groundsOf(answer)) outline(pen, plane, conditions);
      drawNeighbors(pen, plane, answer);
      if (isPinned) drawCrosshair(pen, plane.pixelOf(answer.spot));
    }
  };
  return (
    <Scatter
      scene={scene}
      labels={scene.marks}
      sizes={isCurrent ? (overlay.sizes ?? resampling.sizes) : undefined}
      backdrop={picture?.image}
      closeUp={picture === painted?.picture ? predict.closeUp.current.value : undefined}
      below={below}
      above={above}
      stale={
        predict.fitting.isBusy.value || (spread && scorer.study.isBusy.value)
          ? "backdrop"
          : undefined
      }
      onArea={({ width, height }) => {
        predict.area.value = { width, height };
      }}
      onPortion={(portion) => (predict.portion.value = portion)}
    />
  );
}

export function PredictPlot({
  scene,
  position,
}: Omit<Props, "scene"> & { scene: Scene | undefined }): JSX.Element {
  const { predict, workbench, store, scorer } = useApp();
  const hasSpread = useSpread() !== undefined;
  const [member, fit] = [predict.members.onShow.value, predict.fit.value];
  const featureCount = workbench.job.value?.features.length ?? 0;
  const showsErrors = scene?.form === "errors";
  const part = member
    ? ensembleTexts.caption(member.fit, member.member)
    : predict.neurons.onShow.value && mlpTexts.enlarged;
  const legend = part ?? (fit && featureCount <= 2 && (svmLegend(fit) ?? neighborLegend(fit)));
  const leadsFor = (shown: Scene): Phrase[] => {
    if (hasSpread) return [studyTexts.spreadCaption];
    return [
      ...treatmentCaption(store.state, shown, workbench.nameOf.value),
      ...(fit ? resamplingCaption(fit) : []),
      ...(part && featureCount <= 2 ? [] : [captionOf(shown, featureCount)]),
      ...(legend && !showsErrors && shown.target ? [legend] : []),
    ];
  };
  const own = fit?.model.notes ?? [];
  const ofTests = scorer.verdict.value?.report.notes.filter(
    ({ code }) => !own.some((note) => note.code === code),
  );
  return (
    <>
      <RepeatWarning />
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
      {scene && (
        <Caption scene={scene} lead={leadsFor(scene)} notes={[...own, ...(ofTests ?? [])]} />
      )}
    </>
  );
}
