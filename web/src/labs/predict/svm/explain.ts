import type { Phrase, StepOf } from "goldpan";

import { subscript, tidied } from "../../../steps/arithmetic.js";
import { type Block, type Explainers, progressChart } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { type PredictContext, probabilityBlock, verdictOn } from "../context.js";
import { isRegression, structureOf } from "../fit.js";
import { machineName } from "./machines.js";
import { kernelFormula, solutionBlocks } from "./solution.js";

const MOST_MACHINES_LISTED = 45;

const OUTLINE: Phrase[] = [
  {
    en: "Pick the two rows that break the KKT conditions most usefully.",
    zh: "选出违反 KKT 条件、且调整后收益最大的两个样本。",
  },
  {
    en: "Move their multipliers as far as pays, within their bounds.",
    zh: "在取值范围内，把它们的乘子调到最优。",
  },
  { en: "When no pair breaks them, read off w and b.", zh: "没有样本再违反条件时，求出 w 和 b。" },
];

type Update = StepOf<"svm.update">["details"];

function updateWorking(
  { rows, betas, slopeGap, curvature, amount, objective }: Update,
  { fit, t }: PredictContext,
): string[] {
  const [i, j] = Array.from(rows, (row) => subscript(row + 1));
  const best = slopeGap / curvature;
  const clipped =
    amount < best * (1 - 1e-9)
      ? ` → ${formatNumber(amount)} (${t({ en: "a bound stops it", zh: "受取值范围限制" })})`
      : "";
  const moves = [i, j].map((index, place) => {
    const before = betas[place] + (place === 0 ? -amount : amount);
    const [from, to] = Array.from(tidied(Float64Array.of(before, betas[place])), (beta) =>
      formatNumber(isRegression(fit) ? beta : Math.abs(beta)),
    );
    return `${isRegression(fit) ? "β" : "α"}${index}: ${from} → ${to}`;
  });
  return [
    `E${j} − E${i} = ${formatNumber(slopeGap)},  E = f(x) − y${isRegression(fit) ? " ± ε" : ""}`,
    `η = K(x${i}, x${i}) + K(x${j}, x${j}) − 2 K(x${i}, x${j}) = ${formatNumber(curvature)}`,
    `Δ = ${formatNumber(slopeGap)} / ${formatNumber(curvature)} = ${formatNumber(best)}${clipped}`,
    moves.join(",  "),
    `${t(DUAL)} = ${formatNumber(objective)}`,
  ];
}

const DUAL = { en: "Dual objective", zh: "对偶目标函数" };

function ofMachine(index: number, context: PredictContext): Block[] {
  const { machines } = structureOf(context.fit, "svm");
  return machines.length > 1 ? [{ text: machineName(machines[index], context) }] : [];
}

export const svmExplainers: Explainers<"svm.update" | "svm.solved" | "svm.decide", PredictContext> =
  {
    "svm.update": (details, context) => {
      const { machine, iteration } = details;
      const { fit, t } = context;
      const [i, j] = Array.from(details.rows, (row) => row + 1);
      const ys = (fit.model.steps ?? []).flatMap((step) =>
        step.code === "svm.update" && step.details.machine === machine
          ? step.details.objective
          : [],
      );
      return {
        title: {
          en: `Update ${iteration}: rows ${i} and ${j}`,
          zh: `第 ${iteration} 次更新：第 ${i} 行与第 ${j} 行`,
        },
        blocks: [
          ...ofMachine(machine, context),
          { working: updateWorking(details, context) },
          ...(ys.length > 1
            ? [
                progressChart(
                  t({ en: "Update", zh: "更新次数" }),
                  t(DUAL),
                  [{ name: t(DUAL), ys }],
                  iteration - 1,
                  1,
                ),
              ]
            : []),
        ],
        outline: { lines: OUTLINE, current: 1 },
      };
    },

    "svm.solved": ({ machine, iterations, objective }, context) => {
      const isPrimal = context.fit.job.algorithm === "linear-svm";
      const name = context.t(isPrimal ? { en: "Primal objective", zh: "原始目标函数" } : DUAL);
      return {
        title: {
          en: `Done after ${formatCount(iterations)} ${iterations === 1 ? "update" : "updates"}`,
          zh: `经过 ${formatCount(iterations)} 次更新后结束`,
        },
        blocks: [
          ...ofMachine(machine, context),
          { working: [`${name} = ${formatNumber(objective)}`] },
          ...solutionBlocks(structureOf(context.fit, "svm").machines[machine], context),
        ],
        ...(!isPrimal && { outline: { lines: OUTLINE, current: 2 } }),
      };
    },

    "svm.decide": ({ decisions, answer }, context) => {
      const { fit, t } = context;
      const { machines } = structureOf(fit, "svm");
      const lines = machines.slice(0, MOST_MACHINES_LISTED).map((machine, i) => ({
        cells: [t(machineName(machine, context)), formatNumber(decisions[i])],
      }));
      const vote =
        machines.at(0)?.negative === -1
          ? { en: "The highest f wins.", zh: "取 f 最大的类别。" }
          : { en: "Each machine votes by the sign of its f.", zh: "每个二分类器按 f 的符号投票。" };
      return {
        title: verdictOn(answer, context),
        blocks: [
          {
            working: [
              "f(x) = Σ βᵢ K(xᵢ, x) + b" + (isRegression(fit) ? "" : ",  βᵢ = αᵢ yᵢ"),
              kernelFormula(fit),
            ],
          },
          { grid: { head: ["", "f(x)"], lines, wraps: true } },
          ...(machines.length > 1 ? [{ text: vote }] : []),
          ...(isRegression(fit) ? [] : [probabilityBlock(answer, context)]),
        ],
      };
    },
  };
