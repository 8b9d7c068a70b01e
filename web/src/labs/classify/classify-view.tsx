import { algorithmTexts, type ClassifyStepCode, type Step } from "goldpan";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useApp } from "../../app/app.js";
import { LabFrame } from "../../app/lab-frame.js";
import { explain, type Explainers } from "../../steps/explanation.js";
import { ExplanationView } from "../../steps/explanation-view.js";
import { invitation, Player } from "../../steps/player.js";
import { formatPercent } from "../../texts/format.js";
import { AlgorithmControls } from "../table/algorithm-controls.js";
import { DataControls } from "../table/data-controls.js";
import { TableView } from "../table/table-view.js";
import { leafOf, type Fit } from "./classify-lab.js";
import { ClassifyPlot } from "./classify-plot.js";
import type { ClassifyContext } from "./context.js";
import { neighborExplainers } from "./neighbors.js";
import { classifyTexts } from "./texts.js";
import { explainNode, treeExplainers } from "./tree/explain.js";
import { treeOf, type Tree } from "./tree/tree.js";
import { TreeFigure } from "./tree/tree-figure.js";

const EXPLAINERS: Explainers<ClassifyStepCode, ClassifyContext> = {
  ...treeExplainers,
  ...neighborExplainers,
};

function useContextOf(): (fit: Fit) => ClassifyContext {
  const { workbench, t } = useApp();
  return (fit) => ({ fit, nameOf: workbench.nameOf.value, t });
}

/** What the model is, and why it answers as it does where the user points. */
function ModelPanel({ tree }: { tree: Tree | undefined }): JSX.Element {
  const { classify, t } = useApp();
  const contextOf = useContextOf();
  const [answer, litNode] = [classify.answer.value, classify.litNode.value];
  const verdict = answer?.prediction.steps?.at(-1);
  const explanation =
    tree && litNode !== undefined && litNode < tree.nodeCount
      ? explainNode(litNode, { ...contextOf(tree.fit), tree })
      : answer && verdict && explain(EXPLAINERS, verdict, contextOf(answer.fit));
  return (
    <>
      {tree && <TreeFigure tree={tree} focus={answer && leafOf(answer)} />}
      {explanation ? (
        <ExplanationView explanation={{ ...explanation, outline: undefined }} />
      ) : (
        tree && <p class="explanation muted">{t(classifyTexts.pointHint)}</p>
      )}
    </>
  );
}

function StepsPanel({
  fit,
  tree,
  step,
}: {
  fit: Fit;
  tree: Tree | undefined;
  step: Step | undefined;
}): JSX.Element {
  const contextOf = useContextOf();
  const explanation = step
    ? explain(EXPLAINERS, step, contextOf(fit))
    : invitation(algorithmTexts[fit.job.algorithm].summary);
  return (
    <>
      {tree && (
        <TreeFigure
          tree={tree}
          focus={step && "node" in step.details ? step.details.node : undefined}
        />
      )}
      <ExplanationView explanation={explanation} />
    </>
  );
}

function Accuracy(): JSX.Element | null {
  const { classify, t } = useApp();
  const scored = classify.scoring.latest.value;
  const truth = scored?.fit.job.scene.classes?.values;
  if (!scored || !truth || !classify.fit.value) return null;
  const rightCount = truth.filter((label, row) => label === scored.labels[row]).length;
  return (
    <p class={`score ${classify.scoring.current.value ? "" : "stale"}`}>
      {t(classifyTexts.accuracy)}{" "}
      <strong>{formatPercent(rightCount / truth.filter((label) => label >= 0).length)}</strong>
    </p>
  );
}

export function ClassifyView(): JSX.Element {
  const { classify, workbench, store, t } = useApp();
  const scene = workbench.scene.value;
  const fit = scene?.classes && classify.fit.value;
  const steps = fit ? classify.steps.value : [];
  const position = store.state.step;
  const step = position === null ? undefined : steps.at(position);
  const tree = useMemo(() => treeOf(fit, position), [fit, position]);
  const scored = classify.scoring.current.value;
  const outcome = scored && {
    heading: t(classifyTexts.predicted),
    labels: scored.labels,
    nameOf: (label: number) => workbench.nameOf.value(scored.fit.model.classes[label]),
  };
  const stepsFit = tree ? fit : classify.pinned.value?.fit;
  return (
    <LabFrame
      isStale={classify.fitting.isBusy.value}
      setup={
        <>
          <DataControls />
          <AlgorithmControls lab="classify" />
        </>
      }
      picture={<ClassifyPlot scene={scene} tree={tree} step={step} />}
      panels={{
        model: fit && <ModelPanel tree={tree} />,
        steps: stepsFit && <StepsPanel fit={stepsFit} tree={tree} step={step} />,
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
