import { describeNote, limits } from "goldpan";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { NumberField, Select } from "../../../components/fields.js";
import { ENGINES } from "../../../state/state.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import { type Block, explain, type Explanation } from "../../../steps/explanation.js";
import { invitation } from "../../../steps/player.js";
import { SeedField } from "../../table/algorithm-controls.js";
import { jointBlocks } from "../ask/answers.js";
import { askTexts } from "../ask/texts.js";
import { AskedNodes, NodeList, NodePicker } from "../node-list.js";
import { type Nodes, nodesNamed } from "../nodes.js";
import { type Context, stepContextOf } from "./context.js";
import { JUNCTION_EXPLAINERS } from "./explain-junction.js";
import { convergence, SAMPLING_EXPLAINERS } from "./explain-sampling.js";
import { SUM_EXPLAINERS } from "./explain-sums.js";
import { detailsOf } from "./step-marks.js";
import { ENGINE_TEXTS, stepTexts } from "./texts.js";

export const INFERENCE_EXPLAINERS = {
  ...SUM_EXPLAINERS,
  ...JUNCTION_EXPLAINERS,
  ...SAMPLING_EXPLAINERS,
};

function OrderControl({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, store, t } = useApp();
  const plan = detailsOf(bayes.tracer.trace.value?.steps ?? [], "elimination.plan").at(0);
  const hidden = nodes.filter((_, index) => plan?.order.includes(index));
  const order = bayes.tracer.order.value;
  return (
    <NodeList
      prompt={t(order.length > 0 ? stepTexts.eliminateNext : stepTexts.eliminateFirst)}
      names={order}
      offered={hidden}
      onAdd={(name) => store.edit({ eliminate: [...order, name] })}
      onRemove={(name) => store.edit({ eliminate: order.filter((other) => other !== name) })}
    />
  );
}

function EngineControls({ nodes }: { nodes: Nodes }): JSX.Element {
  const { bayes, store, t } = useApp();
  const engine = bayes.tracer.engine.value;
  const isJoint = engine === "enumeration" || engine === "elimination";
  const setSamples = (count: number | null): void =>
    store.edit(
      { samples: Math.min(limits.samples, Math.max(1, Math.round(count ?? 1))) },
      "samples",
    );
  return (
    <div class="choices">
      <Select
        label={t(stepTexts.engine)}
        labelPlace="beside"
        value={engine}
        options={ENGINES.map((value) => ({ value, label: t(ENGINE_TEXTS[value].name) }))}
        onChange={(next) => store.edit({ engine: next })}
      />
      {isJoint ? <AskedNodes nodes={nodes} /> : <NodePicker nodes={nodes} />}
      {engine === "elimination" && <OrderControl nodes={nodes} />}
      {!isJoint && engine !== "junction-tree" && (
        <div class="side-by-side">
          <NumberField
            label={t(stepTexts.samples)}
            value={store.state.samples}
            step={1}
            onInput={setSamples}
            onSettle={() => store.endGesture()}
          />
          <SeedField />
        </div>
      )}
    </div>
  );
}

function explainResult(context: Context): Explanation {
  const { network, asked, engine, probabilities, notes, nameOf } = context;
  const { title, blocks } = invitation(ENGINE_TEXTS[engine].summary);
  const heading = context.t(askTexts.probability);
  const remarks = notes.map((note): Block => ({
    text: { en: describeNote(note, "en"), zh: describeNote(note, "zh") },
  }));
  const result = jointBlocks(probabilities, nodesNamed(network.nodes, asked), heading, nameOf);
  return { title, blocks: [...blocks, ...result, ...convergence(Infinity, context), ...remarks] };
}

export function StepsPanel({ nodes }: { nodes: Nodes }): JSX.Element {
  const context = stepContextOf(useApp());
  const step = useApp().bayes.tracer.step.value;
  return (
    <>
      <EngineControls nodes={nodes} />
      {context && (
        <ExplanationView
          explanation={step ? explain(INFERENCE_EXPLAINERS, step, context) : explainResult(context)}
        />
      )}
    </>
  );
}
