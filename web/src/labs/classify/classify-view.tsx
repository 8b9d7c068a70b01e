import type { JSX } from "preact";

import { useApp } from "../../app/app.js";
import { LabFrame } from "../../app/lab-frame.js";
import { Player } from "../../steps/player.js";
import { formatPercent } from "../../texts/format.js";
import { AlgorithmControls } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { TableView } from "../table/table-view.js";
import { ClassifyPlot } from "./classify-plot.js";
import { isLazy } from "./fit.js";
import { ModelPanel } from "./model-panel.js";
import { StepsPanel } from "./steps-panel.js";
import { classifyTexts } from "./texts.js";

function Accuracy(): JSX.Element | null {
  const { classify, t } = useApp();
  const scored = classify.scoring.latest.value;
  const truth = scored?.fit.job.scene.classes?.values;
  if (!scored || !truth || !classify.fit.value) return null;
  const { structure } = scored.fit.model;
  const outOfBag = structure.kind === "ensemble" ? structure.outOfBag : undefined;
  const rightCount = truth.filter((label, row) => label === scored.labels[row]).length;
  return (
    <p class={`score ${classify.scoring.current.value ? "" : "stale"}`}>
      {t(classifyTexts.accuracy)}{" "}
      <strong>{formatPercent(rightCount / truth.filter((label) => label >= 0).length)}</strong>
      {outOfBag && (
        <>
          <span class="gap" />
          {t(classifyTexts.outOfBag)} <strong>{formatPercent(1 - outOfBag.error)}</strong>
        </>
      )}
    </p>
  );
}

export function ClassifyView(): JSX.Element {
  const { classify, workbench, store, t } = useApp();
  const scene = workbench.scene.value;
  const fit = scene?.classes && classify.fit.value;
  const steps = fit ? classify.steps.value : [];
  const { step } = store.state;
  const position = step !== null && step < steps.length ? step : null;
  const scored = classify.scoring.current.value;
  const outcome = scored && {
    heading: t(classifyTexts.predicted),
    labels: scored.labels,
    nameOf: (label: number) => workbench.nameOf.value(scored.fit.model.classes[label]),
  };
  const stepsFit = fit && isLazy(fit) ? classify.pinned.value?.fit : fit;
  return (
    <LabFrame
      isStale={classify.fitting.isBusy.value}
      setup={
        <>
          <DataControls />
          <AlgorithmControls lab="classify" />
        </>
      }
      picture={<ClassifyPlot scene={scene} position={position} />}
      panels={{
        model: fit && <ModelPanel fit={fit} />,
        steps: stepsFit && <StepsPanel fit={stepsFit} position={position} />,
        table: scene && <TableView scene={scene} outcome={outcome} />,
      }}
      footer={
        <>
          <Player stepCount={steps.length} />
          {fit && <Accuracy />}
        </>
      }
    />
  );
}
