import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { type Tab, useApp } from "../../app/app.js";
import { LabFrame } from "../../app/lab-frame.js";
import { isChoice } from "../../steps/choices.js";
import { Player } from "../../steps/player.js";
import { ScoresPanel } from "../scores/scores-panel.js";
import { SCORE_VIEWS } from "../scores/views.js";
import { AlgorithmControls } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { DataPanel } from "../table/data/data-panel.js";
import { isLazy } from "./fit.js";
import { ModelPanel } from "./model-panel.js";
import { NewRowsView } from "./new-rows-view.js";
import { PredictPlot } from "./predict-plot.js";
import { outcomeOf } from "./predictions.js";
import { Score } from "./score.js";
import { StepsPanel } from "./steps-panel.js";
import { predictTexts } from "./texts.js";

export function PredictView(): JSX.Element {
  const { predict, workbench, store, scorer, tab, language, t } = useApp();
  const scene = workbench.scene.value;
  const fit = scene?.target && predict.fit.value;
  const steps = fit ? predict.steps.value : [];
  const { step } = store.state;
  const position = step !== null && step < steps.length ? step : null;
  const scored = predict.scoring.current.value;
  const outcome = useMemo(
    () => scored && outcomeOf(scored, scored.fit.order.scene.table.rowCount, t),
    [scored, language.value],
  );
  const stepsFit = fit && isLazy(fit) ? predict.asking.pinned.value?.fit : fit;
  const scoreView = scorer.view.value;
  const open = (next: Tab): void => {
    if ((next === "scores") !== (store.state.view ?? "") in SCORE_VIEWS)
      store.look({ view: next === "scores" ? "measures" : null });
  };
  return (
    <LabFrame
      chosen={{
        tab: tab.value ?? (scoreView && "scores"),
        onChange: open,
      }}
      isStale={predict.fitting.isBusy.value}
      setup={
        <>
          <DataControls />
          <AlgorithmControls lab={store.state.lab === "regress" ? "regress" : "classify"} />
        </>
      }
      picture={<PredictPlot scene={scene} position={position} />}
      panels={{
        model: fit && <ModelPanel fit={fit} />,
        steps: stepsFit && <StepsPanel fit={stepsFit} position={position} />,
        scores: scoreView && <ScoresPanel view={scoreView} />,
        table: scene && (
          <DataPanel heading={predictTexts.predicted} outcome={outcome} newRows={<NewRowsView />} />
        ),
      }}
      footer={
        <>
          <Player hasChoices={steps.some(isChoice)} stepCount={steps.length} />
          {fit && <Score />}
        </>
      }
    />
  );
}
