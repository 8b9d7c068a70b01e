import { algorithmTexts, type ClusterStepCode } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { LabFrame } from "../../app/lab-frame.js";
import { explain, type Explainers } from "../../steps/explanation.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { invitation, Player } from "../../steps/player.js";
import { formatNumber } from "../../texts/format.js";
import { AlgorithmControls } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { TableView } from "../table/table-view.js";
import { centerExplainers, explainCenters } from "./centers/explain.js";
import type { Found } from "./cluster-lab.js";
import { ClusterPlot } from "./cluster-plot.js";
import type { ClusterContext } from "./context.js";
import { dendrogramOf } from "./hierarchy/dendrogram.js";
import { DendrogramFigure } from "./hierarchy/dendrogram-figure.js";
import { hierarchyExplainers } from "./hierarchy/explain.js";
import { momentOf, type Moment } from "./moment.js";
import { clusterTexts } from "./texts.js";

const EXPLAINERS: Explainers<ClusterStepCode, ClusterContext> = {
  ...hierarchyExplainers,
  ...centerExplainers,
};

interface PanelProps {
  found: Found;
  moment: Moment;
}

function Figure({ found, moment }: PanelProps): JSX.Element | null {
  const { merges, labels, clusterCount } = found.clustering;
  if (!merges) return null;
  return (
    <DendrogramFigure
      tree={dendrogramOf(merges)}
      labels={labels}
      clusterCount={clusterCount}
      mergeCount={moment.mergeCount}
    />
  );
}

function ModelPanel({ found, moment }: PanelProps): JSX.Element {
  const { workbench, t } = useApp();
  const { centers } = found.clustering;
  return (
    <>
      <Figure found={found} moment={moment} />
      {centers ? (
        <ExplanationView
          explanation={explainCenters(centers, { found, nameOf: workbench.nameOf.value, t })}
        />
      ) : (
        <p class="hint">{t(clusterTexts.cutHint)}</p>
      )}
    </>
  );
}

function StepsPanel({ found, moment }: PanelProps): JSX.Element {
  const { workbench, t } = useApp();
  const explanation = moment.step
    ? explain(EXPLAINERS, moment.step, { found, nameOf: workbench.nameOf.value, t })
    : invitation(algorithmTexts[found.job.algorithm].summary);
  return (
    <>
      <Figure found={found} moment={moment} />
      <ExplanationView explanation={explanation} />
    </>
  );
}

export function ClusterView(): JSX.Element {
  const { cluster, workbench, store, t } = useApp();
  const scene = workbench.scene.value;
  const found = cluster.clustering.latest.value;
  const { step } = store.state;
  const moment = useMemo(() => found && momentOf(found, step), [found, step]);
  const labels = cluster.clustering.current.value?.clustering.labels;
  const outcome = labels && {
    heading: t(clusterTexts.cluster),
    labels,
    nameOf: (label: number) => String(label + 1),
  };
  const squaredError = found?.clustering.squaredError;
  const isStale = cluster.clustering.isBusy.value;
  return (
    <LabFrame
      isStale={isStale}
      setup={
        <>
          <DataControls />
          <AlgorithmControls lab="cluster" />
        </>
      }
      picture={<ClusterPlot scene={scene} found={found} moment={moment} />}
      panels={{
        model: found && moment && <ModelPanel found={found} moment={moment} />,
        steps: found && moment && <StepsPanel found={found} moment={moment} />,
        table: scene && <TableView scene={scene} outcome={outcome} />,
      }}
      footer={
        <>
          <Player stepCount={found?.clustering.steps?.length ?? 0} />
          {squaredError !== undefined && (
            <p class={`score ${isStale ? "stale" : ""}`}>
              {t(clusterTexts.squaredError)} <strong>{formatNumber(squaredError)}</strong>
            </p>
          )}
        </>
      }
    />
  );
}
