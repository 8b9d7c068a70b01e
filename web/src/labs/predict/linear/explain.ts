import { sort } from "d3-array";
import type { LinearStructure, Phrase, StepOf } from "goldpan";

import { productOf, sumOf, vectorOf } from "../../../steps/arithmetic.js";
import {
  type Block,
  type Explainers,
  type Explanation,
  type Grid,
  progressChart,
  unbroken,
} from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { columnName } from "../columns.js";
import {
  classGrid,
  type PredictContext,
  probabilityBlock,
  scalingRemark,
  verdictOn,
  winnerOf,
} from "../context.js";
import { structureOf } from "../fit.js";
import { predictTexts } from "../texts.js";
import { scoreName, weightBlocks } from "./weights.js";

const MOST_SCORES = 6;

const PERCEPTRON: Phrase[] = [
  {
    en: "For each row that is on the wrong side, add it to the weights, times its sign.",
    zh: "每遇到一个分错的样本，就把它乘以自己的符号后加到权重上。",
  },
  { en: "Stop after an epoch with no mistake.", zh: "某一轮没有任何错误时停止。" },
];

type Update = StepOf<"perceptron.update">["details"];

function weightsIn(state: unknown): Float64Array {
  return (state as Pick<LinearStructure, "weights">).weights;
}

/** Each score as a sum, and what the scores come to. */
export function explainSum(
  { start, values, terms, rest, scores, answer }: StepOf<"additive.terms">["details"],
  context: PredictContext,
): Explanation {
  const { fit } = context;
  const { classes } = structureOf(fit, "linear");
  const shown = sort(sort(scores.keys(), (score) => -scores[score]).slice(0, MOST_SCORES));
  const working = shown.map((score) => {
    const parts = [...values.entries()]
      .filter(([, value]) => value !== 0)
      .map(([place, value]) => productOf(terms[place * start.length + score] / value, value));
    const { text } = scoreName(score, classes, context);
    const all = [
      formatNumber(start[score]),
      ...parts,
      ...(rest[score] === 0 ? [] : [formatNumber(rest[score])]),
    ];
    return `${classes ? `z(${text})` : text} = ${sumOf(all)} ${unbroken(`= ${formatNumber(scores[score])}`)}`;
  });
  const isLogistic = fit.job.algorithm === "logistic-regression";
  if (isLogistic)
    working.push(scores.length > 1 ? "P(k) = exp(z(k)) / Σ exp(z)" : "P = 1 / (1 + exp(−z))");
  return {
    title: verdictOn(answer, context),
    blocks: [
      { working },
      ...(isLogistic ? [probabilityBlock(answer, context)] : []),
      ...scalingRemark(context),
    ],
  };
}

function updateWorking({ unit, sign, score, rate, values, before, state }: Update): string[] {
  const after = weightsIn(state).subarray(unit * values.length, (unit + 1) * values.length);
  const y = sign > 0 ? "+1" : "−1";
  return [
    `y (w·x + b) = ${y} × (${sumOf(Array.from(values, (value, i) => productOf(before[i], value)))}) ${unbroken(`= ${formatNumber(sign * score)} ≤ 0`)}`,
    "(w, b) ← (w, b) + η y (x, 1)",
    `= ${vectorOf(before)} ${sign > 0 ? "+" : "−"} ${formatNumber(rate)} × ${vectorOf(values)} ${unbroken(`= ${vectorOf(after)}`)}`,
  ];
}

function objectiveChart({ fit, position, t }: PredictContext): Block {
  const ys = (fit.model.steps ?? []).flatMap((step) =>
    step.code === "logistic.descend" ? step.details.objective : [],
  );
  const name = t({ en: "Loss", zh: "损失" });
  return progressChart(
    t({ en: "Iteration", zh: "迭代" }),
    name,
    [{ name, ys }],
    position ?? undefined,
  );
}

function equationGrid(
  { left, right }: StepOf<"linear.solve">["details"],
  context: PredictContext,
): Grid {
  const names = Array.from(right, (_, column) =>
    column < right.length - 1 ? columnName(column, context) : "1",
  );
  const lines = names.map((name, row) => ({
    cells: [
      name,
      ...Array.from(
        [...left.subarray(row * names.length, (row + 1) * names.length), right[row]],
        formatNumber,
      ),
    ],
  }));
  return { head: ["XᵀX", ...names, "Xᵀy"], lines };
}

type Code =
  | "majority.count"
  | "perceptron.update"
  | "perceptron.epoch"
  | "logistic.descend"
  | "ridge.choose"
  | "linear.solve";

export const linearExplainers: Explainers<Code, PredictContext> = {
  "majority.count": ({ counts }, context) => ({
    title: verdictOn(counts, context),
    blocks: [{ grid: classGrid(counts, context, predictTexts.rows, winnerOf(counts)) }],
  }),

  "perceptron.update": (details, context) => {
    const { epoch, row, unit } = details;
    const { text: name } = scoreName(unit, structureOf(context.fit, "linear").classes, context);
    return {
      title: {
        en: `Epoch ${epoch}: row ${row + 1} is on the wrong side`,
        zh: `第 ${epoch} 轮：第 ${row + 1} 行分错了`,
      },
      blocks: [
        {
          text: {
            en: `Here y is +1 for ${name}, and −1 otherwise.`,
            zh: `这里${name}的 y 取 +1，其余取 −1。`,
          },
        },
        { working: updateWorking(details) },
        ...scalingRemark(context),
      ],
      outline: { lines: PERCEPTRON, current: 0 },
    };
  },

  "perceptron.epoch": ({ epoch, mistakes, state }, context) => ({
    title: {
      en: `Epoch ${epoch} had ${mistakes === 0 ? "no" : formatCount(mistakes)} ${mistakes > 1 ? "mistakes" : "mistake"}`,
      zh:
        mistakes === 0
          ? `第 ${epoch} 轮没有错误`
          : `第 ${epoch} 轮有 ${formatCount(mistakes)} 次错误`,
    },
    blocks: weightBlocks(weightsIn(state), context),
    outline: { lines: PERCEPTRON, current: 1 },
  }),

  "logistic.descend": ({ iteration, objective, slope, state }, context) => ({
    title:
      iteration === 0
        ? { en: "Start with every weight at 0", zh: "所有权重从 0 开始" }
        : {
            en: `Iteration ${iteration}: a step downhill`,
            zh: `第 ${iteration} 次迭代：沿下降方向走一步`,
          },
    blocks: [
      {
        working: [
          `L = (−Σ ln P(yᵢ | xᵢ) + ‖w‖² / 2C) / n = ${formatNumber(objective)}`,
          `max |∇L| = ${formatNumber(slope)}`,
        ],
      },
      objectiveChart(context),
      ...weightBlocks(weightsIn(state), context),
    ],
  }),

  "ridge.choose": ({ alphas, errors, chosen }, { t }) => ({
    title: {
      en: `Leave-one-out picks α = ${formatNumber(alphas[chosen])}`,
      zh: `留一法选出 α = ${formatNumber(alphas[chosen])}`,
    },
    blocks: [
      {
        text: {
          en: "Each row is predicted by a fit to all the others. The least error wins.",
          zh: "每个样本都用其余样本拟合的模型来预测，误差最小者入选。",
        },
      },
      {
        grid: {
          head: ["α", t(predictTexts.squaredError)],
          lines: Array.from(alphas, (alpha, i) => ({
            cells: [alpha, errors[i]].map(formatNumber),
            isMarked: i === chosen,
          })),
        },
      },
    ],
  }),

  "linear.solve": (details, context) => {
    const { alpha, rowCount, columnCount, right } = details;
    const ridge = alpha > 0 ? ` + ${formatNumber(alpha)} I` : "";
    const equation =
      columnCount >= rowCount ? `w = Xᵀ (X Xᵀ${ridge})⁻¹ y` : `(XᵀX${ridge}) w = Xᵀy`;
    return {
      title: { en: "Solve the normal equations", zh: "求解正规方程" },
      blocks: [
        { working: [equation] },
        ...(alpha > 0
          ? [{ text: { en: "The bias bears no penalty.", zh: "偏置不受惩罚。" } }]
          : []),
        ...(right.length > 0
          ? [{ grid: equationGrid(details, context) }, ...scalingRemark(context)]
          : []),
        ...weightBlocks(structureOf(context.fit, "linear").weights, context),
      ],
    };
  },
};
