import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Tab } from "../../app/app.js";
import { useApp } from "../../base/use-app.js";
import { LabFrame } from "../../components/lab-frame.js";
import { later } from "../../components/later.js";
import { usePaced } from "../../components/use-paced.js";
import { isScoreView } from "../../state/score-views.js";
import { isChoice } from "../../steps/choices.js";
import { Player } from "../../steps/player.js";
import { AlgorithmControls } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { isLazy } from "./fit.js";
import { ModelPanel } from "./model-panel.js";
import { NewRowsView } from "./new-rows-view.js";
import { PredictPlot } from "./predict-plot.js";
import { outcomeOf } from "./predictions.js";
import { Score } from "./score.js";
import { predictTexts } from "./texts.js";

const StepsPanel = later(async () => (await import("./steps-panel.js")).StepsPanel);
const ScoresPanel = later(async () => (await import("../scores/scores-panel.js")).ScoresPanel);
const DataPanel = later(async () => (await import("../table/data/data-panel.js")).DataPanel);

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
  const pacedFit = usePaced(fit, store.isMidGesture);
  const scoreView = scorer.view.value;
  const open = (next: Tab): void => {
    if ((next === "scores") !== isScoreView(store.state.view))
      store.look({ view: next === "scores" ? "measures" : null });
  };
  return (
    <LabFrame
      chosen={{
        tab: tab.value ?? (scoreView && "scores"),
        onChange: open,
      }}
      isStale={[predict.fitting, predict.mapping, ...predict.judge.tasks].some(
        ({ isBusy }) => isBusy.value,
      )}
      setup={
        <>
          <DataControls />
          <AlgorithmControls lab={store.state.lab === "regress" ? "regress" : "classify"} />
        </>
      }
      picture={<PredictPlot scene={scene} position={position} />}
      panels={{
        model: pacedFit && <ModelPanel fit={pacedFit} />,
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
