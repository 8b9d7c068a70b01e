import type { Phrase, StepOf } from "goldpan";

import { productOf, sumOf, vectorOf } from "../../../steps/arithmetic.js";
import { type Block, type Explainers, progressChart } from "../../../steps/explanation.js";
import { formatFixed, formatNumber } from "../../../texts/format.js";
import { classCell, type PredictContext, scalingRemark, verdictOn } from "../context.js";
import { structureOf } from "../fit.js";
import { predictTexts } from "../texts.js";
import { type Neuron, neuronName, neuronsOnShow, signalOf, weightsInto } from "./layers.js";
import { mlpTexts } from "./texts.js";

const OUTLINE: Phrase[] = [
  { en: "Start with small random weights.", zh: "用较小的随机数初始化权重。" },
  {
    en: "For each batch of rows: pass them forward, pass the error back, and move each weight against its gradient.",
    zh: "对每一批样本：前向计算，把误差反向传播，再让每个权重沿梯度的反方向移动。",
  },
];

type Pass = StepOf<"mlp.pass">["details"];

export function lossChart(epoch: number | undefined, { fit, t }: PredictContext): Block {
  const { losses, validationLosses } = structureOf(fit, "mlp");
  const series = [
    { name: t(predictTexts.training), ys: [...losses] },
    ...(validationLosses.length > 0
      ? [{ name: t(mlpTexts.heldOut), ys: [...validationLosses] }]
      : []),
  ];
  return progressChart(
    t(mlpTexts.epoch),
    t(mlpTexts.loss),
    series,
    epoch === undefined ? undefined : Math.min(epoch, losses.length - 1),
  );
}

/** Each neuron's δ, for the pointed row's own target; for a spot, for a stated one. */
function backwardPass(
  { nets, slopes, answer }: Pass,
  context: PredictContext,
): { deltas: Float64Array; remarks: Block[] } {
  const { fit } = context;
  const row = context.answer?.row;
  const { classes, target } = fit.job.scene;
  if (!classes) {
    const [scale] = structureOf(fit, "mlp").targetScales;
    const miss = row === undefined ? NaN : (answer[0] - (target?.values[row] ?? NaN)) / scale;
    return Number.isFinite(miss)
      ? { deltas: slopes.map((slope) => slope * miss), remarks: [] }
      : { deltas: slopes, remarks: [{ text: mlpTexts.perUnit }] };
  }
  const own = row === undefined ? -1 : classes.values[row];
  const label = own >= 0 ? own : (structureOf(fit, "mlp").classes?.at(-1) ?? 0);
  return {
    deltas: slopes.subarray(label * nets.length, (label + 1) * nets.length),
    remarks: own >= 0 ? [] : [{ text: mlpTexts.supposing(classCell(label, context).text) }],
  };
}

function neuronWorking(
  neuron: Neuron,
  { inputs, nets, outputs }: Pass,
  deltas: Float64Array,
  { fit, t }: PredictContext,
): string[] {
  const structure = structureOf(fit, "mlp");
  const { layer, place } = neuron;
  const at = signalOf(structure, neuron);
  const stretchOf = (values: Float64Array, of: number): Float64Array =>
    values.subarray(signalOf(structure, { layer: of, place: 0 })).subarray(0, structure.sizes[of]);
  const given = layer === 1 ? inputs : stretchOf(outputs, layer - 1);
  const weights = weightsInto(structure, neuron);
  const terms = [
    formatNumber(weights[given.length]),
    ...Array.from(given, (input, i) => productOf(weights[i], input)),
  ];
  const isOutput = layer === structure.sizes.length - 1;
  const passedBack = (): string =>
    sumOf(
      Array.from(stretchOf(deltas, layer + 1), (delta, next) =>
        productOf(weightsInto(structure, { layer: layer + 1, place: next })[place], delta),
      ),
    );
  const isSquared = fit.model.params.loss === "squared_error";
  return [
    `${t(mlpTexts.net)} = ${sumOf(terms)} = ${formatNumber(nets[at])}`,
    `δ = ${isOutput ? (isSquared ? "o (1 − o) (o − y)" : "o − y") : `f′(${formatNumber(nets[at])}) × (${passedBack()})`} = ${formatNumber(deltas[at])}`,
    `∂L/∂w = δ × ${vectorOf(given)} = ${vectorOf(given.map((input) => input * deltas[at]))}`,
  ];
}

export const mlpExplainers: Explainers<"mlp.epoch" | "mlp.pass", PredictContext> = {
  "mlp.epoch": ({ epoch }, context) => {
    const loss = formatNumber(structureOf(context.fit, "mlp").losses[epoch]);
    return {
      title:
        epoch === 0
          ? { en: `Before training, the loss is ${loss}`, zh: `训练之前，损失为 ${loss}` }
          : { en: `Epoch ${epoch}: the loss is ${loss}`, zh: `第 ${epoch} 轮：损失为 ${loss}` },
      blocks: [lossChart(epoch, context)],
      outline: { lines: OUTLINE, current: Math.min(1, epoch) },
    };
  },

  "mlp.pass": (pass, context) => {
    const { fit, t } = context;
    const structure = structureOf(fit, "mlp");
    const { deltas, remarks } = backwardPass(pass, context);
    const lines = neuronsOnShow(structure)
      .slice(1)
      .flat()
      .map((neuron) => {
        const at = signalOf(structure, neuron);
        return {
          cells: [
            neuronName(neuron, context),
            ...[pass.nets[at], pass.outputs[at], deltas[at]].map((value) => formatFixed(value, 4)),
          ],
          isMarked: neuron.layer === structure.sizes.length - 1,
          working: neuronWorking(neuron, pass, deltas, context),
        };
      });
    return {
      title: verdictOn(pass.answer, context),
      blocks: [
        { working: [`x = ${vectorOf(pass.inputs)}`] },
        { grid: { head: [t(mlpTexts.neuron), t(mlpTexts.net), t(mlpTexts.output), "δ"], lines } },
        { text: mlpTexts.backward },
        ...remarks,
        ...scalingRemark(context),
      ],
    };
  },
};
