import { sort } from "d3-array";
import { describeNote, type Machine, type Phrase } from "goldpan";

import { raised, subscript, sumOf, tidied, vectorOf } from "../../../steps/arithmetic.js";
import { type Block, type Grid, unbroken } from "../../../steps/explanation.js";
import { formatCount, formatFactor, formatNumber, formatShare } from "../../../texts/format.js";
import { columnOf } from "../conditions.js";
import { type PredictContext, scalingRemark } from "../context.js";
import { type Fit, isRegression, structureOf } from "../fit.js";
import { predictTexts } from "../texts.js";
import { hasSquaredLoss, type Standing, standingsOf } from "./machines.js";

const MOST_LISTED = 60;

const texts = {
  vectors: { en: "Support vectors", zh: "支持向量" },
  width: { en: "Margin", zh: "间隔宽度" },
  case: { en: "Case", zh: "位置" },
  clear: { en: "clear", zh: "间隔外" },
  inTube: { en: "in the tube", zh: "带内" },
  free: { en: "on the edge", zh: "边界上" },
  inside: { en: "inside", zh: "间隔内" },
  wrong: { en: "wrong side", zh: "分错" },
  outside: { en: "outside", zh: "带外" },
  classCases: {
    en: "The KKT cases: α = 0 where y f ≥ 1; 0 < α < C where y f = 1; α = C where y f ≤ 1, with the slack ξ = 1 − y f.",
    zh: "KKT 条件：y f ≥ 1 时 α = 0；y f = 1 时 0 < α < C；y f ≤ 1 时 α = C，松弛量 ξ = 1 − y f。",
  },
  squaredCases: {
    en: "With a squared loss no multiplier has a cap: it is 2 C ξ in size, and 0 where there is no slack.",
    zh: "使用平方损失时乘子没有上界：其大小等于 2 C ξ，没有松弛的样本为 0。",
  },
  rescaled: {
    en: "The solver keeps each α between 0 and 1. They are rescaled here, with C, so that the margins are at f = ±1.",
    zh: "求解时各 α 在 0 到 1 之间。这里已连同 C 一起按比例缩放，使间隔边界位于 f = ±1。",
  },
  tubeCases: {
    en: "The KKT cases: β = 0 inside the tube; 0 < |β| < C on its edge; |β| = C outside it, with the slack ξ = |y − f| − ε.",
    zh: "KKT 条件：间隔带内 β = 0；边界上 0 < |β| < C；带外 |β| = C，松弛量 ξ = |y − f| − ε。",
  },
};

export function kernelFormula(fit: Fit): string {
  const { gamma, degree, coef0 } = structureOf(fit, "svm").kernel;
  const inner = sumOf([
    `${formatNumber(gamma)} x·z`,
    ...(coef0 === 0 ? [] : [formatNumber(coef0)]),
  ]);
  const formulas: Partial<Record<string, string>> = {
    rbf: `exp(−${formatNumber(gamma)} ‖x − z‖²)`,
    poly: raised(`(${inner})`, degree),
    sigmoid: `tanh(${inner})`,
  };
  const { kernel } = fit.model.params;
  return `K(x, z) = ${(typeof kernel === "string" && formulas[kernel]) || "x·z"}`;
}

/** As the machine saw it. Undefined if a feature was encoded, or a cell filled in. */
function pointOfRow(row: number, fit: Fit): number[] | undefined {
  const { features, scaling } = fit.model;
  const cells = features.map(({ kind }, i) =>
    kind === "numeric"
      ? (columnOf(fit, i).values[row] - scaling.offsets[i]) / scaling.scales[i]
      : NaN,
  );
  return cells.every(Number.isFinite) ? cells : undefined;
}

function weightWorking({ weights }: Machine, vectors: Standing[], fit: Fit): string {
  const isShort = vectors.length > 0 && vectors.length * weights.length <= 12;
  const points = isShort ? vectors.map(({ row }) => pointOfRow(row, fit)) : [undefined];
  const terms = points.every((point) => point !== undefined)
    ? ` = ${sumOf(points.map((point, i) => `${formatNumber(vectors[i].beta)} × ${vectorOf(point)}`))}`
    : "";
  return `w = Σ ${isRegression(fit) ? "βᵢ" : "αᵢ yᵢ"} xᵢ${terms} ${unbroken(`= ${vectorOf(tidied(weights))}`)}`;
}

/** Any support vector on the edge gives it. */
function biasWorking({ bias, epsilon, weights }: Machine, vectors: Standing[], fit: Fit): string {
  const free = vectors.find(({ kind }) => kind === "free");
  if (!free) return `b = ${formatNumber(bias)}`;
  const side = Math.sign(free.beta);
  const aim = isRegression(fit)
    ? (fit.job.scene.target?.values[free.row] ?? 0) - side * epsilon
    : side;
  const y = `y${subscript(free.row + 1)}${isRegression(fit) ? ` ${side > 0 ? "−" : "+"} ε` : ""}`;
  const x = `x${subscript(free.row + 1)}`;
  const score =
    weights.length > 0 ? `w·${x}` : `Σ ${isRegression(fit) ? "βᵢ" : "αᵢ yᵢ"} K(xᵢ, ${x})`;
  return `b = ${y} − ${score} = ${formatNumber(aim)} − ${formatFactor(aim - bias)} ${unbroken(`= ${formatNumber(Math.abs(bias) < 1e-12 ? 0 : bias)}`)}`;
}

function caseOf({ kind, reach }: Standing, fit: Fit): Phrase {
  if (kind === "free") return texts.free;
  if (isRegression(fit)) return kind === "clear" ? texts.inTube : texts.outside;
  return kind === "clear" ? texts.clear : reach < 0 ? texts.wrong : texts.inside;
}

function standingGrid(standings: Standing[], context: PredictContext): Grid {
  const { fit, t } = context;
  const order = { free: 0, bound: 1, clear: 2 };
  const isTube = isRegression(fit);
  const sorted =
    standings.length > MOST_LISTED / 3 ? sort(standings, ({ kind }) => order[kind]) : standings;
  const lines = sorted.slice(0, MOST_LISTED).map((standing) => {
    const { row, beta, reach, slack } = standing;
    return {
      cells: [
        { text: String(row + 1), swatch: fit.job.scene.classes?.values[row] },
        t(caseOf(standing, fit)),
        formatNumber(isTube ? beta : Math.abs(beta)),
        isTube ? formatNumber(reach) : formatShare(reach),
        formatNumber(slack),
      ],
      rows: [row],
    };
  });
  return {
    head: [t(predictTexts.row), t(texts.case), ...(isTube ? ["β", "y − f"] : ["α", "y f"]), "ξ"],
    lines,
    textColumns: 2,
  };
}

/** How w and b follow from the multipliers, and how each row stands. */
export function solutionBlocks(machine: Machine, context: PredictContext): Block[] {
  const { fit, t } = context;
  const standings = standingsOf(machine, fit);
  const vectors = standings.filter(({ kind }) => kind !== "clear");
  const isTube = isRegression(fit);
  const norm = Math.sqrt(machine.squaredNorm);
  const working = [
    ...(machine.weights.length > 0
      ? [weightWorking(machine, vectors, fit)]
      : [kernelFormula(fit), `f(x) = Σ ${isTube ? "βᵢ" : "αᵢ yᵢ"} K(xᵢ, x) + b`]),
    biasWorking(machine, vectors, fit),
    isTube
      ? `ε = ${formatNumber(machine.epsilon)}`
      : `${t(texts.width)} = 2 / ‖w‖ = 2 / ${formatNumber(norm)} = ${norm > 0 ? formatNumber(2 / norm) : "∞"}`,
    `${t(texts.vectors)} = ${formatCount(vectors.length)} / ${formatCount(standings.length)}`,
  ];
  const failures = fit.model.notes.filter(({ code }) => code === "not-separable");
  return [
    ...failures.map((note) => ({
      text: { en: describeNote(note, "en"), zh: describeNote(note, "zh") },
    })),
    { working },
    ...scalingRemark(context),
    { grid: standingGrid(standings, context) },
    {
      text: hasSquaredLoss(fit) ? texts.squaredCases : isTube ? texts.tubeCases : texts.classCases,
    },
    ...(fit.job.algorithm === "nu-svm" && !isTube ? [{ text: texts.rescaled }] : []),
  ];
}
