import type { Explainers } from "../../../steps/explanation.js";
import { formatCount, formatPercent } from "../../../texts/format.js";
import { classCell, type PredictContext } from "../context.js";
import { predictTexts } from "../texts.js";
import { formatWeight } from "../tree/tree.js";
import { conditionsText, outlineAt, rowsOf } from "./explaining.js";
import { rulesTexts } from "./texts.js";

const ERRORS = { en: "Errors", zh: "错误数" };
const MOST_FEATURES_LISTED = 60;

const featureName = (feature: number, { fit, nameOf }: PredictContext): string =>
  nameOf(fit.model.features[feature].name);

export const oneRExplainers: Explainers<"one-r.feature" | "one-r.choose", PredictContext> = {
  "one-r.feature": ({ feature, rules, ruleCount, errors, total }, context) => {
    const name = featureName(feature, context);
    const lines = rules.map((rule) => ({
      cells: [
        conditionsText(rule, context),
        classCell(rule.label, context),
        `${formatWeight(rule.negatives)}/${formatWeight(rule.positives + rule.negatives)}`,
      ],
      rows: rowsOf(rule, context),
    }));
    const head = [rulesTexts.rule, predictTexts.class, ERRORS].map(context.t);
    const none = {
      en: "Every stretch of its values has the same commonest class.",
      zh: "它的各个区间中最多的都是同一个类别。",
    };
    const cut = {
      en: `These are the first of ${formatCount(ruleCount)} rules.`,
      zh: `共有 ${formatCount(ruleCount)} 条规则，这里只列出前面几条。`,
    };
    return {
      title: { en: `Try ${name}`, zh: `尝试特征：${name}` },
      blocks: [
        {
          working: [
            `${context.t(predictTexts.error)} = ${formatWeight(errors)}/${formatWeight(total)} = ${formatPercent(errors / total)}`,
          ],
        },
        rules.length > 0 ? { grid: { head, lines, textColumns: 2, wraps: true } } : { text: none },
        ...(ruleCount > rules.length ? [{ text: cut }] : []),
      ],
      outline: outlineAt("feature", context),
    };
  },
  "one-r.choose": ({ errors, total, feature, tied }, context) => {
    const name = featureName(feature, context);
    const lines = [...errors.entries()]
      .filter(([index]) => index < MOST_FEATURES_LISTED || index === feature)
      .map(([index, count]) => ({
        cells: [featureName(index, context), `${formatWeight(count)}/${formatWeight(total)}`],
        isMarked: index === feature,
      }));
    const tie = {
      en: "The fewest errors are tied, so the first column wins.",
      zh: "最少的错误数出现并列，取靠前的列。",
    };
    return {
      title: { en: `Keep the rules on ${name}`, zh: `保留“${name}”的规则` },
      blocks: [
        { grid: { head: [predictTexts.feature, ERRORS].map(context.t), lines } },
        ...(tied ? [{ text: tie }] : []),
      ],
      outline: outlineAt("choose", context),
    };
  },
};
