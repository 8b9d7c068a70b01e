import type { StepOf } from "goldpan";

import { type Block, type Explainers, unbroken } from "../../../steps/explanation.js";
import { formatNumber, formatPercent, formatShare } from "../../../texts/format.js";
import { type PredictContext, targetCell, targetName } from "../context.js";
import { isRegression } from "../fit.js";
import { predictTexts } from "../texts.js";
import { errorLine } from "./error-line.js";
import { listedRows } from "./members.js";
import { outlineAt } from "./outline.js";
import { ensembleTexts } from "./texts.js";

type Round = StepOf<"boosting.round">["details"];

const MOST_ROWS_LISTED = 30;
const MOST_TERMS = 8;

const texts = {
  loss: { en: "Loss, L", zh: "相对损失 L" },
  drawn: { en: "Drawn", zh: "抽中次数" },
  isRight: { en: "Right?", zh: "是否分对" },
  nextWeight: { en: "New weight", zh: "新权重" },
  wrong: { en: "Wrong rows", zh: "分错的样本" },
  right: { en: "Right rows", zh: "分对的样本" },
  heaviest: { en: "The rows that are now heaviest:", zh: "更新后权重最大的样本：" },
  perfect: {
    en: "It makes no error, so its α would be infinite. It gets enough to outvote the others, and boosting stops.",
    zh: "它没有任何错误，α 本应是无穷大。这里给它足以压过其他成员的权重，提升到此结束。",
  },
};

const fourPlaces = (value: number): string =>
  value >= 0.001 ? value.toFixed(4) : formatNumber(value);

function roundWorking(
  { weights, losses, error, classCount, alpha, normalizer }: Round,
  { fit, t }: PredictContext,
): string[] {
  const wrong = Array.from(
    weights.filter((_, row) => losses[row] > 0),
    fourPlaces,
  );
  const terms = wrong.length > 1 && wrong.length <= MOST_TERMS ? `${wrong.join(" + ")} = ` : "";
  const [e, z] = [error, normalizer].map(fourPlaces);
  const odds = `ln((1 − ${e}) / ${e})`;
  const rate = Number(fit.model.params.learningRate);
  const formula = `${rate === 1 ? "" : `${formatNumber(rate)} × `}½ ${classCount > 2 ? `(${odds} + ${unbroken(`ln(${classCount} − 1)`)})` : odds}`;
  const say = `α = ${formula} ${unbroken(`= ${fourPlaces(alpha)}`)}`;
  if (isRegression(fit)) return [`ε = Σ w L = ${e}`, say, `w ← w × exp(α (2L − 1)) / Z,  Z = ${z}`];
  return [
    `ε = ${terms}${e}`,
    say,
    `${t(texts.wrong)}: w × exp(+α) / Z = w × ${fourPlaces(Math.exp(alpha))} / ${z}`,
    `${t(texts.right)}: w × exp(−α) / Z = w × ${fourPlaces(Math.exp(-alpha))} / ${z}`,
  ];
}

function weightBlocks(
  { weights, counts, losses, nextWeights }: Round,
  context: PredictContext,
): Block[] {
  const rows = listedRows(context.fit);
  const hasLosses = isRegression(context.fit);
  const isCut = rows.length > MOST_ROWS_LISTED;
  const listed = isCut
    ? [...rows.keys()].sort((a, b) => nextWeights[b] - nextWeights[a]).slice(0, 10)
    : [...rows.keys()];
  const ifDrawn = <Cell>(cell: Cell): Cell[] => (counts.length > 0 ? [cell] : []);
  const head = [
    predictTexts.row,
    { en: targetName(context), zh: targetName(context) },
    predictTexts.weight,
    ...ifDrawn(texts.drawn),
    hasLosses ? texts.loss : texts.isRight,
    texts.nextWeight,
  ];
  const lines = listed.map((index) => ({
    cells: [
      String(rows[index] + 1),
      targetCell(rows[index], context),
      fourPlaces(weights[index]),
      ...ifDrawn(String(counts[index])),
      hasLosses ? formatShare(losses[index]) : losses[index] > 0 ? "✗" : "✓",
      fourPlaces(nextWeights[index]),
    ],
    isMarked: !hasLosses && losses[index] > 0,
    rows: [rows[index]],
  }));
  return lines.length === 0
    ? []
    : [
        ...(isCut ? [{ text: texts.heaviest }] : []),
        { grid: { head: head.map(context.t), lines, textColumns: 2 } },
      ];
}

export const boostingExplainers: Explainers<"boosting.round" | "boosting.discard", PredictContext> =
  {
    "boosting.round": (round, context) => {
      const { member, error, trainingError } = round;
      const joint = errorLine(ensembleTexts.jointError, trainingError, context);
      return {
        title: {
          en: `Round ${member + 1}: an error of ${formatPercent(error)}`,
          zh: `第 ${member + 1} 轮：误差 ${formatPercent(error)}`,
        },
        blocks:
          error === 0
            ? [{ text: texts.perfect }]
            : [
                { working: [...roundWorking(round, context), joint] },
                ...weightBlocks(round, context),
              ],
        outline: outlineAt(1, context.fit),
      };
    },
    "boosting.discard": ({ error, chance, restarts }, { fit }) => ({
      title: { en: "This member does no better than chance", zh: "这个成员不比随机猜测好" },
      blocks: [
        { working: [`ε = ${fourPlaces(error)} ≥ ${fourPlaces(chance)}`] },
        {
          text: restarts
            ? {
                en: "It is dropped, the weights start again from equal, and a new sample is drawn.",
                zh: "舍弃它，把权重恢复为相等，重新采样。",
              }
            : {
                en: "Its α would not be above 0, so boosting stops. It stays only if there is no other member.",
                zh: "它的 α 不会大于 0，提升到此结束。只有在没有其他成员时才保留它。",
              },
        },
      ],
      outline: outlineAt(1, fit),
    }),
  };
