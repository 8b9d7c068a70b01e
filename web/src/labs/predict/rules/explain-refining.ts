import type { Explainers } from "../../../steps/explanation.js";
import { formatBits, formatNumber, formatShare } from "../../../texts/format.js";
import type { PredictContext } from "../context.js";
import { conditionsText, outlineAt, ruleText, versionGrid } from "./explaining.js";
import { rulesTexts } from "./texts.js";

const same = (text: string): { en: string; zh: string } => ({ en: text, zh: text });

const VERSIONS = [
  { en: "Original", zh: "原规则" },
  { en: "Replacement", zh: "替换规则" },
  { en: "Revision", zh: "修订规则" },
];
const REVISIONS = [
  { en: "Keep the original rule", zh: "保留原规则" },
  { en: "Take the replacement", zh: "采用替换规则" },
  { en: "Take the revision", zh: "采用修订规则" },
];

/** The steps that shorten or rework a rule that is already there. */
export const refiningExplainers: Explainers<
  "rules.prune" | "rules.revise" | "rules.simplify",
  PredictContext
> = {
  "rules.prune": ({ versions, scores, chosen, forWholeSet }, context) => {
    const cutCount = versions.length - 1 - chosen;
    const names = versions.map((rule, index) =>
      index === 0
        ? conditionsText(rule, context)
        : `… ∧ ${conditionsText({ ...rule, conditions: rule.conditions.slice(-1) }, context)}`,
    );
    const heads = [rulesTexts.rule, same(forWholeSet ? "p − n" : "(p − n)/(p + n)")] as const;
    const text = forWholeSet
      ? {
          en: "Counted on the pruning rows that no other rule covers, so as to lower the whole set's error.",
          zh: "在未被其他规则覆盖的剪枝集样本上计数，目的是降低整个规则集的错误。",
        }
      : {
          en: "Counted on the pruning rows. Of equal scores, the shorter rule wins.",
          zh: "在剪枝集上计数。得分相同时取较短的规则。",
        };
    return {
      title:
        cutCount === 0
          ? { en: "Pruning keeps every condition", zh: "剪枝后保留全部条件" }
          : {
              en:
                cutCount === 1
                  ? "Prune the last condition"
                  : `Prune the last ${cutCount} conditions`,
              zh: `剪去最后 ${cutCount} 个条件`,
            },
      blocks: [
        {
          grid: versionGrid(
            {
              heads,
              versions,
              names,
              scores: Array.from(scores, forWholeSet ? formatNumber : formatShare),
              chosen,
            },
            context,
          ),
        },
        { text },
      ],
      outline: outlineAt("prune", context),
    };
  },
  "rules.revise": ({ versions, bits, chosen }, context) => {
    const names = versions.map(
      (rule, index) => `${context.t(VERSIONS[index])}: ${conditionsText(rule, context)}`,
    );
    const text = {
      en: "The replacement grew from nothing, and the revision from the original. The one that gives the whole set the shortest description stays.",
      zh: "替换规则从空规则长起，修订规则在原规则上继续生长。保留使整个规则集描述长度最短的那一条。",
    };
    const heads = [rulesTexts.rule, { en: "Bits", zh: "比特数" }] as const;
    return {
      title: REVISIONS[chosen],
      blocks: [
        {
          grid: versionGrid(
            { heads, versions, names, scores: Array.from(bits, formatBits), chosen },
            context,
          ),
        },
        { text },
      ],
      outline: outlineAt("revise", context),
    };
  },
  "rules.simplify": ({ versions, errors, chosen }, context) => {
    const [rule] = versions;
    const dropped = rule.conditions.map((condition) =>
      conditionsText({ ...rule, conditions: [condition] }, context),
    );
    const names = [
      { en: "As it is", zh: "保持不变" },
      ...dropped.map((name) => ({ en: `Without ${name}`, zh: `去掉 ${name}` })),
    ].map(context.t);
    const heads = [rulesTexts.rule, { en: "Estimated error", zh: "估计错误率" }] as const;
    const text = {
      en: "The estimate is the upper bound of the error rate n / (p + n), so it favours a rule that covers more.",
      zh: "估计值是错误率 n / (p + n) 的置信上界，因此覆盖样本多的规则更占优势。",
    };
    return {
      title:
        chosen === 0
          ? { en: "Every condition is needed", zh: "每个条件都有用" }
          : {
              en: `Drop the condition ${dropped[chosen - 1]}`,
              zh: `删去条件 ${dropped[chosen - 1]}`,
            },
      blocks: [
        { working: [ruleText(rule, context)] },
        {
          grid: versionGrid(
            { heads, versions, names, scores: Array.from(errors, formatShare), chosen },
            context,
          ),
        },
        { text },
      ],
      outline: outlineAt("simplify", context),
    };
  },
};
