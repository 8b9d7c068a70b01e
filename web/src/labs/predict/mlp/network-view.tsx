import { range } from "d3-array";
import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { sumOf } from "../../../steps/arithmetic.js";
import { ExplanationView } from "../../../steps/explanation-view.js";
import type { Explanation } from "../../../steps/explanation.js";
import { formatNumber } from "../../../texts/format.js";
import { type PredictContext, scalingRemark, usePredictContext } from "../context.js";
import { type Fit, structureOf } from "../fit.js";
import { lossChart } from "./explain.js";
import { LayersFigure } from "./layers-figure.js";
import { type Neuron, neuronName, weightsInto } from "./layers.js";
import { mlpTexts } from "./texts.js";

const MOST_INPUTS_LISTED = 30;

function explainNeuron(neuron: Neuron, context: PredictContext): Explanation {
  const { t } = context;
  const weights = weightsInto(structureOf(context.fit, "mlp"), neuron);
  const inputs = range(Math.min(MOST_INPUTS_LISTED, weights.length - 1));
  const terms = inputs.map(
    (place) =>
      `${formatNumber(weights[place])} ${neuronName({ layer: neuron.layer - 1, place }, context)}`,
  );
  const name = neuronName(neuron, context);
  return {
    title: { en: `Neuron ${name}`, zh: `神经元 ${name}` },
    blocks: [
      {
        working: [
          `${t(mlpTexts.net)} = ${sumOf([formatNumber(weights[weights.length - 1]), ...terms], Infinity)}`,
        ],
      },
      ...scalingRemark(context),
    ],
  };
}

export function NetworkView({ fit: last }: { fit: Fit }): JSX.Element {
  const { predict, store } = useApp();
  const fit = predict.fitOnShow.value ?? last;
  const context = usePredictContext(fit);
  const neuron = predict.neurons.pointed.value;
  const isThere = neuron && neuron.place < structureOf(fit, "mlp").sizes[neuron.layer];
  const overview = {
    title: { en: "Loss by epoch", zh: "损失随训练轮数的变化" },
    blocks: [lossChart(store.state.step ?? undefined, context), { text: mlpTexts.legend }],
  };
  return (
    <>
      <LayersFigure />
      <ExplanationView explanation={isThere ? explainNeuron(neuron, context) : overview} />
    </>
  );
}
