import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Tab } from "../../app/app.js";
import { useApp } from "../../base/use-app.js";
import { type Figure, Figures } from "../../components/figures.js";
import { LabFrame } from "../../components/lab-frame.js";
import { Notes } from "../../components/notes.js";
import { Part } from "../../components/part.js";
import { useHeld } from "../../components/use-held.js";
import { ViewSwitch } from "../../components/view-switch.js";
import { WorkStatus } from "../../components/work-status.js";
import { isChoice } from "../../steps/choices.js";
import { Player } from "../../steps/player.js";
import { formatFixed, formatFromLog } from "../../texts/format.js";
import { AskPanel } from "./ask/ask-panel.js";
import { Guide } from "./edit/guide.js";
import { Refusal } from "./edit/refusal.js";
import { NetworkFigure } from "./figure/network-figure.js";
import { pictureOf } from "./figure/picture.js";
import { Toolbar } from "./figure/toolbar.js";
import { LearnPanel } from "./learning/learn-panel.js";
import { learntPicture } from "./learning/picture.js";
import { tabTexts } from "./learning/tab-texts.js";
import { NodePanel } from "./node-panel.js";
import { arcsOf, type Nodes, nodesNamed } from "./nodes.js";
import { EvidenceList, NetworkControls } from "./setup.js";
import { CliqueFigure } from "./steps/clique-figure.js";
import { stepContextOf } from "./steps/context.js";
import { StepsPanel } from "./steps/steps-panel.js";
import { bayesTexts } from "./texts.js";
import { ASK_VIEWS, firstViewOf, MODEL_VIEWS, tabOf, VIEW_NAMES } from "./views.js";

function Stage(): JSX.Element {
  const { bayes, store } = useApp();
  const source = store.state.network;
  const [nodes, isLearning] = [bayes.nodes.value, bayes.view.value === "learn"];
  const [network, position] = useMemo(
    () => [store.field("network"), store.field("step")] as const,
    [store],
  );
  const picture = useComputed(() =>
    bayes.view.value === "learn"
      ? learntPicture(bayes.learner, position.value)
      : pictureOf(bayes, network.value),
  ).value;
  const [step, context] = [bayes.tracer.step.value, stepContextOf(useApp())];
  const nameOf = picture?.nameOf ?? bayes.nameOf.value;
  const ownNotes = [
    ...((source.kind === "own" && source.notes) || []),
    ...(bayes.posterior.value?.notes ?? []),
  ];
  return (
    <>
      {nodes && !isLearning && <Toolbar nodes={nodes} />}
      <div class="stage">
        {context && (step?.code === "junction.cliques" || step?.code === "junction.message") ? (
          <CliqueFigure step={step} context={context} />
        ) : (
          picture && <NetworkFigure picture={picture} />
        )}
        <WorkStatus nameOf={nameOf} />
      </div>
      <Notes
        lead={picture ? [picture.marks.caption] : []}
        notes={isLearning ? (bayes.learner.learnt.value?.notes ?? []) : ownNotes}
        nameOf={nameOf}
      />
    </>
  );
}

function ModelTab({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes } = useApp();
  const [node] = nodesNamed(nodes, bayes.asked.value);
  const view = bayes.view.value === "guide" ? "guide" : "node";
  const Panel = view === "guide" ? Guide : NodePanel;
  return (
    <>
      <ViewSwitch views={MODEL_VIEWS} shown={view} names={VIEW_NAMES} />
      <div class="explanation">
        <Panel nodes={nodes} node={node} />
      </div>
    </>
  );
}

function AskTab(): JSX.Element {
  const { bayes } = useApp();
  const question = useHeld(bayes.questions.question.value, bayes.isInferring.value);
  return (
    <>
      <ViewSwitch views={ASK_VIEWS} shown={question?.view} names={VIEW_NAMES} />
      <div class="explanation" tabIndex={0}>
        {question && <AskPanel question={question} />}
      </div>
    </>
  );
}

function LearningFooter(): JSX.Element {
  const { bayes, isBusy } = useApp();
  const learnt = bayes.learner.learnt.value;
  const figures = (["score", "logLikelihood"] as const).flatMap((name): Figure[] => {
    const value = learnt?.[name];
    return typeof value === "number" ? [[tabTexts[name], formatFixed(value, 1)]] : [];
  });
  return (
    <>
      <Player hasChoices={learnt?.steps?.some(isChoice)} stepCount={learnt?.steps?.length ?? 0} />
      <Figures figures={figures} isStale={isBusy.value} />
    </>
  );
}

function Footer({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, store, t } = useApp();
  const { tracer } = bayes;
  const posterior = bayes.posterior.value;
  const probability =
    posterior && (posterior.isExact ? "" : "≈") + formatFromLog(posterior.logEvidenceProbability);
  return (
    <>
      {tracer.isWanted.value ? (
        <Player
          stepCount={tracer.trace.value?.steps.length ?? 0}
          onStart={() => store.look({ view: "steps" })}
        />
      ) : (
        <p class="muted">{t(bayesTexts.size(nodes.length, arcsOf(nodes).length))}</p>
      )}
      {probability && (
        <Figures
          figures={[[bayesTexts.evidenceProbability, probability]]}
          isStale={bayes.isInferring.value}
        />
      )}
    </>
  );
}

export function BayesView(): JSX.Element {
  const app = useApp();
  const { bayes, store } = app;
  const [nodes, tab] = [bayes.nodes.value, tabOf(bayes.view.value)];
  const onChange = (next: Tab): void => {
    const view = firstViewOf(next);
    if (view && next !== tab) store.look({ view, step: null });
  };
  return (
    <>
      <LabFrame
        isStale={app.isBusy.value}
        chosen={{ tab, onChange }}
        setup={
          <>
            <NetworkControls />
            <Part name="evidence">
              <EvidenceList />
            </Part>
          </>
        }
        picture={<Stage />}
        panels={{
          model: nodes && <ModelTab nodes={nodes} />,
          ask: <AskTab />,
          steps: nodes && <StepsPanel nodes={nodes} />,
          learn: <LearnPanel />,
        }}
        footer={tab === "learn" ? <LearningFooter /> : nodes && <Footer nodes={nodes} />}
      />
      <Refusal />
    </>
  );
}
