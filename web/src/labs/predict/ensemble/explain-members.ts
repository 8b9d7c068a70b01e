import { range, sum } from "d3-array";
import type { Phrase, StepOf } from "goldpan";

import { sumOf, vectorOf } from "../../../steps/arithmetic.js";
import type { Block, Explainers, Explanation, Grid } from "../../../steps/explanation.js";
import { formatCount, formatNumber } from "../../../texts/format.js";
import { classCell, classGrid, type PredictContext, verdictOn, winnerOf } from "../context.js";
import { isRegression, structureOf } from "../fit.js";
import { sidesOf } from "../regions.js";
import { predictTexts } from "../texts.js";
import { errorLine } from "./error-line.js";
import { listedRows, memberCountOf } from "./members.js";
import { outlineAt } from "./outline.js";
import { ensembleTexts } from "./texts.js";

const MOST_DRAWS_LISTED = 40;
const MOST_BITS = 15;
const MOST_CLASSES = 30;

const texts = {
  sample: { en: "Sample", zh: "采样集" },
  leftOut: { en: "Out of bag", zh: "袋外样本" },
  features: { en: "Features", zh: "特征" },
  answers: { en: "Answers", zh: "回答" },
  agreeing: { en: "Agree", zh: "一致数" },
  code: {
    en: "Each column is a member. It learns to answer 1 for the classes marked 1, and 0 for those marked 0.",
    zh: "每一列是一个成员：它要对标 1 的类别回答 1，对标 0 的类别回答 0。",
  },
};

/** Classes by members. With `answers`, also how many of them agree with each class. */
function codeGrid(context: PredictContext, marked?: number, answers?: Float64Array): Grid {
  const { fit, t } = context;
  const all = range(memberCountOf(fit));
  const first = Math.max(0, (marked ?? 0) + 1 - MOST_BITS);
  const shown = all.slice(first, first + MOST_BITS);
  const sideOf = (member: number, label: number): number => sidesOf(fit, member)?.[label] ?? -1;
  const more = shown.length + first < all.length ? ["…"] : [];
  const lines = range(Math.min(MOST_CLASSES, fit.classes.length)).map((label) => ({
    cells: [
      classCell(label, context),
      ...(answers
        ? [String(sum(all, (member) => Number(sideOf(member, label) === answers[member])))]
        : []),
      ...shown.map((member) => ({
        text: ["·", "0", "1"][sideOf(member, label) + 1],
        isMarked: member === marked,
      })),
      ...more,
    ],
  }));
  const given = answers
    ? [
        {
          cells: [t(texts.answers), "", ...shown.map((member) => String(answers[member])), ...more],
          isMarked: true,
        },
      ]
    : [];
  return {
    head: [
      t(predictTexts.class),
      ...(answers ? [t(texts.agreeing)] : []),
      ...shown.map((member) => String(member + 1)),
      ...more.map(() => ""),
    ],
    lines: [...given, ...lines],
  };
}

function sampleWorking(
  { counts, drawnCount, features }: StepOf<"bagging.member">["details"],
  { fit, nameOf, t }: PredictContext,
): string[] {
  const rows = [...listedRows(fit)];
  const drawn = rows.flatMap((row, index) =>
    Array<number>(Math.min(MOST_DRAWS_LISTED, counts[index])).fill(row + 1),
  );
  const leftOut = rows.filter((_, index) => counts[index] === 0).map((row) => row + 1);
  const isShort = rows.length > 0 && Math.max(rows.length, drawnCount) <= MOST_DRAWS_LISTED;
  const names = new Set(
    Array.from(features, (column) =>
      nameOf(fit.model.features[fit.model.columnSources[column]].name),
    ),
  );
  return [
    ...(isShort
      ? [
          `${t(texts.sample)}: ${drawn.join(", ")}`,
          `${t(texts.leftOut)}: ${leftOut.join(", ") || "–"}`,
        ]
      : []),
    ...(names.size > 0
      ? [
          `${t(texts.features)}: ${[...names].slice(0, 20).join(", ")}${names.size > 20 ? ", …" : ""}`,
        ]
      : []),
  ];
}

function sideName(sides: Int32Array, side: number, context: PredictContext): string {
  const names = [...sides.keys()]
    .filter((label) => sides[label] === side)
    .map((label) => classCell(label, context).text);
  return names.length === 1
    ? names[0]
    : `{${names.slice(0, 4).join(", ")}${names.length > 4 ? ", …" : ""}}`;
}

function startingText({ fit }: PredictContext): Phrase {
  const count = formatCount(memberCountOf(fit));
  return fit.job.algorithm === "adaboost"
    ? {
        en: "Each of the N rows has the weight 1/N, so the weights add up to 1.",
        zh: "N 个样本的权重都是 1/N，总和为 1。",
      }
    : {
        en: `There will be ${count} members, each trained apart from the others.`,
        zh: `将训练 ${count} 个成员，它们彼此独立。`,
      };
}

function explainAverage(
  values: Float64Array,
  answer: Float64Array,
  context: PredictContext,
): Explanation {
  const result = formatNumber(answer[0]);
  const median = context.t({ en: "Median, weighted by α, of", zh: "按 α 加权的中位数" });
  const working =
    structureOf(context.fit, "ensemble").combination === "median"
      ? `${median} ${vectorOf(values)} = ${result}`
      : `(${sumOf(Array.from(values, formatNumber))}) / ${values.length} = ${result}`;
  return { title: verdictOn(answer, context), blocks: [{ working: [working] }] };
}

export const memberExplainers: Explainers<
  "ensemble.start" | "bagging.member" | "code.member" | "ensemble.vote",
  PredictContext
> = {
  "ensemble.start": (_, context) => ({
    title: { en: "Before the first member", zh: "准备开始" },
    blocks: sidesOf(context.fit, 0)
      ? [{ text: texts.code }, { grid: codeGrid(context) }]
      : [{ text: startingText(context) }],
    outline: outlineAt(0, context.fit),
  }),
  "bagging.member": (details, context) => {
    const { member, drawnCount, distinctCount, trainingError, outOfBagError, outOfBagCount } =
      details;
    const [drawn, distinct, asked] = [drawnCount, distinctCount, outOfBagCount].map(formatCount);
    const isWhole =
      drawnCount === distinctCount && outOfBagCount === 0 && details.features.length === 0;
    const text = isWhole
      ? { en: `It learns from all ${drawn} rows.`, zh: `它使用全部 ${drawn} 个样本。` }
      : {
          en: `It learns from ${drawn} draws, of ${distinct} different rows.`,
          zh: `它的采样集抽取了 ${drawn} 次，包含 ${distinct} 个不同的样本。`,
        };
    const outOfBag = {
      en: `Out-of-bag error, on ${asked} of the rows`,
      zh: `袋外误差（共 ${asked} 个样本）`,
    };
    const working = [
      ...(isWhole ? [] : sampleWorking(details, context)),
      errorLine(ensembleTexts.jointError, trainingError, context),
      ...(outOfBagCount > 0 ? [errorLine(outOfBag, outOfBagError, context)] : []),
    ];
    return {
      title: ensembleTexts.member(member),
      blocks: [{ text }, { working }],
      outline: outlineAt(1, context.fit),
    };
  },
  "code.member": ({ member, sides, trainingError }, context) => {
    const [one, zero] = [1, 0].map((side) => sideName(sides, side, context));
    return {
      title: {
        en: `Member ${member + 1}: ${one} against ${zero}`,
        zh: `成员 ${member + 1}：${one} 对 ${zero}`,
      },
      blocks: [
        { grid: codeGrid(context, member) },
        {
          working: [errorLine(ensembleTexts.jointError, trainingError, context)],
        },
      ],
      outline: outlineAt(1, context.fit),
    };
  },
  "ensemble.vote": ({ votes, answer }, context) => {
    const { structure } = context.fit.model;
    if (isRegression(context.fit)) return explainAverage(votes, answer, context);
    const rounded = answer.map((share) => Number(share.toPrecision(9)));
    const winner = winnerOf(answer);
    const isHard = structure.kind === "ensemble" && structure.combination === "hard";
    const total =
      structure.kind === "ensemble" ? sum(structure.members, ({ weight }) => weight) : 1;
    const heading =
      context.fit.job.algorithm === "adaboost"
        ? { en: "Sum of α", zh: "α 之和" }
        : isHard
          ? predictTexts.votes
          : sidesOf(context.fit, 0)
            ? { en: "Score", zh: "得分" }
            : { en: "Sum of probabilities", zh: "概率之和" };
    const grid =
      sidesOf(context.fit, 0) && isHard
        ? codeGrid(context, undefined, votes)
        : classGrid(
            answer.map((share) => share * total),
            context,
            heading,
            winner,
          );
    const tie: Block[] =
      rounded.lastIndexOf(rounded[winner]) > winner ? [{ text: predictTexts.tiedVote }] : [];
    return {
      title: predictTexts.predicts(classCell(winner, context).text),
      blocks: [{ grid }, ...tie],
    };
  },
};
