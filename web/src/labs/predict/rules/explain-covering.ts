import type { Phrase, Rule } from "goldpan";

import { type Block, type Explainers, unbroken } from "../../../steps/explanation.js";
import { formatBits, formatPercent, formatShare } from "../../../texts/format.js";
import { classCell, type PredictContext } from "../context.js";
import { formatWeight } from "../tree/tree.js";
import {
  accuracyFraction,
  conditionsText,
  outlineAt,
  rowsOf,
  ruleText,
  versionGrid,
} from "./explaining.js";
import { rulesTexts } from "./texts.js";

const MEASURES: Record<string, Phrase> = {
  foil: { en: "FOIL gain", zh: "FOIL 增益" },
  accuracy: rulesTexts.accuracy,
  laplace: { en: "Laplace", zh: "拉普拉斯估计" },
};

const REASONS: Record<string, Phrase> = {
  "no-condition": {
    en: "No condition makes a rule for the remaining rows more accurate.",
    zh: "对剩余的样本，没有条件能提高规则的准确率。",
  },
  inaccurate: {
    en: "This rule is wrong at least as often as it is right.",
    zh: "这条规则分错的样本不少于分对的。",
  },
  "too-long": {
    en: "This rule would make the description too much longer than the shortest so far.",
    zh: "加入这条规则后，描述长度比目前的最小值多出太多。",
  },
};

function scoreWorking(before: Rule, after: Rule, measure: string, context: PredictContext): string {
  const [p, n] = [after.positives, after.negatives].map(formatWeight);
  if (measure === "accuracy") return `p / (p + n) = ${accuracyFraction(after)}`;
  if (measure === "laplace")
    return `(p + 1) / (p + n + k) = (${p} + 1) / (${p} + ${n} + ${context.fit.classes.length})`;
  return `${p} × (${unbroken(`log₂(${accuracyFraction(after)})`)} − ${unbroken(`log₂(${accuracyFraction(before)})`)})`;
}

function measuresOf(rule: Rule, bits: Float64Array, context: PredictContext): Block[] {
  const { t } = context;
  const accuracy =
    rule.positives + rule.negatives > 0
      ? formatPercent(rule.positives / (rule.positives + rule.negatives))
      : "–";
  const working = [
    ruleText(rule, context),
    `${t(rulesTexts.accuracy)} = ${accuracyFraction(rule)} = ${accuracy}`,
  ];
  const [now, least] = Array.from(bits, formatBits);
  const text = {
    en: `With it, the description takes ${now} bits. The shortest before was ${least}.`,
    zh: `加入它之后，描述长度为 ${now} 比特，此前的最小值是 ${least}。`,
  };
  return [{ working }, ...(bits.length > 0 ? [{ text }] : [])];
}

export const coveringExplainers: Explainers<
  "rules.class" | "rules.grow" | "rules.add" | "rules.stop",
  PredictContext
> = {
  "rules.class": ({ label, positives, negatives }, context) => {
    const name = classCell(label, context).text;
    const [p, n] = [positives, negatives].map(formatWeight);
    const text = {
      en: `Its rows are the positives, p = ${p}. The others are the negatives, n = ${n}.`,
      zh: `这个类别的样本是正例，p = ${p}；其余是反例，n = ${n}。`,
    };
    return {
      title: { en: `Learn rules for ${name}`, zh: `为类别“${name}”学习规则` },
      blocks: [{ text }],
      outline: outlineAt("class", context),
    };
  },
  "rules.grow": ({ rule, candidates, scores, measure, tied }, context) => {
    const added = conditionsText(candidates[0], context);
    const workings = candidates.map((candidate, index) => [
      `${context.t(MEASURES[measure])} = ${scoreWorking(rule, candidate, measure, context)} ${unbroken(`= ${formatShare(scores[index])}`)}`,
    ]);
    const grid = versionGrid(
      {
        heads: [{ en: "Condition", zh: "条件" }, MEASURES[measure]],
        versions: candidates,
        scores: Array.from(scores, formatShare),
        chosen: 0,
      },
      context,
    );
    const lines = grid.lines.map((line, index) => ({
      ...line,
      working: workings[index],
      rows: rowsOf(
        { ...rule, conditions: [...rule.conditions, ...candidates[index].conditions] },
        context,
      ),
    }));
    const [p, n] = [rule.positives, rule.negatives].map(formatWeight);
    const before = {
      en: `So far: ${ruleText(rule, context)}, with ${unbroken(`p = ${p}`)} and ${unbroken(`n = ${n}`)}.`,
      zh: `目前的规则：${ruleText(rule, context)}，p = ${p}，n = ${n}。`,
    };
    const tie = {
      en: "The best score is tied. More positives win, then the first column.",
      zh: "最高分出现并列：取正例多的，再取靠前的列。",
    };
    return {
      title: { en: `Add the condition ${added}`, zh: `加入条件 ${added}` },
      blocks: [
        { text: before },
        { working: workings[0] },
        { grid: { ...grid, lines } },
        ...(tied ? [{ text: tie }] : []),
      ],
      outline: outlineAt("grow", context),
    };
  },
  "rules.add": ({ rule, bits }, context) => ({
    title: {
      en: "Add the rule, and remove the rows that it covers",
      zh: "加入规则，去掉它覆盖的样本",
    },
    blocks: measuresOf(rule, bits, context),
    outline: outlineAt("add", context),
  }),
  "rules.stop": ({ rule, reason, bits }, context) => {
    const name = classCell(rule.label, context).text;
    return {
      title: { en: `Stop adding rules for ${name}`, zh: `不再为类别“${name}”添加规则` },
      blocks: [
        { text: REASONS[reason] },
        ...(rule.conditions.length > 0 ? measuresOf(rule, bits, context) : []),
      ],
      outline: outlineAt("add", context),
    };
  },
};
