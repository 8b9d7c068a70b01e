import { sum } from "d3-array";

import type { Explainers } from "../../../steps/explanation.js";
import { formatBits } from "../../../texts/format.js";
import { classCell, classGrid, type PredictContext } from "../context.js";
import { accuracyFraction, outlineAt, ruleText } from "./explaining.js";
import { rulesTexts } from "./texts.js";

/** The steps that put rules in the list, take them out, and use them. */
export const ruleListExplainers: Explainers<
  "rules.path" | "rules.drop" | "rules.order" | "rules.default" | "rules.fire",
  PredictContext
> = {
  "rules.path": ({ rule }, context) => ({
    title: { en: "Write a path of the tree as a rule", zh: "把树的一条路径写成规则" },
    blocks: [
      {
        working: [
          ruleText(rule, context),
          `${context.t(rulesTexts.accuracy)} = ${accuracyFraction(rule)}`,
        ],
      },
    ],
    outline: outlineAt("path", context),
  }),
  "rules.drop": ({ rule, bits }, context) => {
    const [kept, dropped] = Array.from(bits, formatBits);
    const text =
      bits.length === 0
        ? { en: "An earlier rule says the same.", zh: "它与前面的一条规则相同。" }
        : {
            en: `This class's rules and their mistakes take ${kept} bits to describe with it, and ${dropped} without.`,
            zh: `描述这个类别的规则及其错误，保留它需要 ${kept} 比特，去掉它只需 ${dropped} 比特。`,
          };
    return {
      title: { en: "Drop a rule", zh: "删去一条规则" },
      blocks: [{ working: [ruleText(rule, context)] }, { text }],
      outline: outlineAt(bits.length === 0 ? "simplify" : "drop", context),
    };
  },
  "rules.order": ({ byClass }, context) => ({
    title: { en: "Put the rules in order", zh: "为规则排序" },
    blocks: [
      {
        text: byClass
          ? {
              en: "The class whose rules cover the fewest rows of other classes comes first.",
              zh: "规则错误覆盖其他类别样本最少的那个类别排在最前。",
            }
          : {
              en: "The rule with the highest Laplace accuracy, (p + 1) / (p + n + k), comes first.",
              zh: "拉普拉斯估计 (p + 1) / (p + n + k) 最高的规则排在最前。",
            },
      },
    ],
    outline: outlineAt("finish", context),
  }),
  "rules.default": ({ label, counts }, context) => {
    const name = classCell(label, context).text;
    const some = {
      en: "It is the commonest class among the rows that no rule covers.",
      zh: "它是未被任何规则覆盖的样本中最多的类别。",
    };
    const none = {
      en: "Every training row is covered, so it is the commonest class of all.",
      zh: "所有训练样本都已被覆盖，因此取全体样本中最多的类别。",
    };
    return {
      title: { en: `The default rule: ${name}`, zh: `默认规则：${name}` },
      blocks:
        sum(counts) > 0 ? [{ text: some }, { grid: classGrid(counts, context) }] : [{ text: none }],
      outline: outlineAt("finish", context),
    };
  },
  "rules.fire": ({ rules: places }, context) => {
    const { structure } = context.fit.model;
    const working =
      structure.kind === "rules"
        ? Array.from(places, (place) => ruleText(structure.rules[place], context))
        : [];
    return working.length > 0
      ? { title: { en: "The rules that cover it", zh: "覆盖它的规则" }, blocks: [{ working }] }
      : {
          title: {
            en: "No rule covers it, so the default rule decides",
            zh: "没有规则覆盖它，由默认规则决定",
          },
          blocks: [],
        };
  },
};
