import { algorithmTexts, type Phrase } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../base/use-app.js";
import { type Figure, Figures } from "../../components/figures.js";
import { LabFrame } from "../../components/lab-frame.js";
import { ViewSwitch } from "../../components/view-switch.js";
import { isChoice } from "../../steps/choices.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { explain } from "../../steps/explanation.js";
import { invitation, Player } from "../../steps/player.js";
import { formatNumber } from "../../texts/format.js";
import { AlgorithmControls } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { DataPanel } from "../table/data/data-panel.js";
import { errorNameOf } from "./centers/explain.js";
import { ClusterPlot } from "./cluster-plot.js";
import { useClusterContext } from "./context.js";
import { clusterColumn, type Found } from "./found.js";
import { GalleryView } from "./judging/gallery.js";
import { HeatMapView } from "./judging/heat-map.js";
import { ScoresView } from "./judging/scores-view.js";
import { SweepView } from "./judging/sweep.js";
import { CLUSTER_EXPLAINERS, methodOf } from "./methods.js";
import { clusterTexts } from "./texts.js";
import { CLUSTER_VIEW_NAMES, type ClusterViewName, clusterViewsOf } from "./views.js";

function OwnView({ found }: { found: Found }): JSX.Element {
  const { Figure, Result } = methodOf(found);
  return (
    <>
      {Figure && <Figure found={found} />}
      <Result found={found} />
    </>
  );
}

const VIEWS: Record<ClusterViewName, (props: { found: Found }) => JSX.Element | null> = {
  own: OwnView,
  "heat-map": HeatMapView,
  k: SweepView,
  gallery: GalleryView,
};

function ModelPanel({ found }: { found: Found }): JSX.Element {
  const { cluster, store } = useApp();
  const Shown = VIEWS[cluster.view.value];
  return (
    <>
      <ViewSwitch
        views={clusterViewsOf(store.state.cluster)}
        shown={cluster.view.value}
        names={CLUSTER_VIEW_NAMES}
      />
      <Shown found={found} />
    </>
  );
}

function StepsPanel({ found, position }: { found: Found; position: number | null }): JSX.Element {
  const context = useClusterContext(found, position);
  const step = position === null ? undefined : found.clustering.steps?.at(position);
  const { Figure } = methodOf(found);
  return (
    <>
      {Figure && <Figure found={found} step={step} />}
      <ExplanationView
        explanation={
          step
            ? explain(CLUSTER_EXPLAINERS, step, context)
            : invitation(algorithmTexts[found.job.algorithm].summary)
        }
      />
    </>
  );
}

/** What the method itself makes small or large, or else how many clusters it found. */
function headlineOf(found: Found): Figure {
  const { squaredError, totalDistance, objective, logLikelihood, categoryUtility, clusterCount } =
    found.clustering;
  const candidates: [Phrase, number | undefined][] = [
    [errorNameOf(found), squaredError],
    [clusterTexts.totalDistance, totalDistance],
    [clusterTexts.objective, objective],
    [clusterTexts.logLikelihood, logLikelihood],
    [clusterTexts.categoryUtility, categoryUtility],
  ];
  const [name, value = clusterCount] = candidates.find(([, each]) => each !== undefined) ?? [
    clusterTexts.clusters,
  ];
  return [name, formatNumber(value)];
}

export function ClusterView(): JSX.Element {
  const { cluster, workbench, store, tab, language, t } = useApp();
  const [scene, found] = [workbench.scene.value, cluster.found.value];
  const stepCount = found?.clustering.steps?.length ?? 0;
  const { step } = store.state;
  const position = step !== null && step < stepCount ? step : null;
  const settled = cluster.clustering.current.value;
  const outcome = useMemo(
    () => settled && { column: clusterColumn(settled, t), swatches: settled.clustering.labels },
    [settled, language.value],
  );
  const isStale = cluster.clustering.isBusy.value;

  return (
    <LabFrame
      isStale={isStale}
      chosen={{
        tab: tab.value ?? (store.state.view === "scores" ? "scores" : undefined),
        onChange: (next) => {
          if ((next === "scores") !== (store.state.view === "scores"))
            store.look({ view: next === "scores" ? next : null });
        },
      }}
      setup={
        <>
          <DataControls />
          <AlgorithmControls lab="cluster" />
        </>
      }
      picture={<ClusterPlot found={found} position={position} />}
      panels={{
        model: found && <ModelPanel found={found} />,
        steps: found && <StepsPanel found={found} position={position} />,
        scores: found && <ScoresView />,
        table: scene && <DataPanel heading={clusterTexts.cluster} outcome={outcome} />,
      }}
      footer={
        <>
          <Player hasChoices={found?.clustering.steps?.some(isChoice)} stepCount={stepCount} />
          {found && (
            <Figures isAhead={position !== null} figures={[headlineOf(found)]} isStale={isStale} />
          )}
        </>
      }
    />
  );
}
