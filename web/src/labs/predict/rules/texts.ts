import type { Phrase, RuleJudgement } from "goldpan";

import { formatCount } from "../../../texts/format.js";

export const rulesTexts = {
  rule: { en: "Rule", zh: "规则" },
  coverage: { en: "Coverage", zh: "覆盖率" },
  accuracy: { en: "Accuracy", zh: "准确率" },
  always: { en: "always", zh: "任何样本" },
  otherwise: { en: "otherwise", zh: "其余样本" },
  decided: { en: "On the rows that earlier rules leave,", zh: "在前面规则剩下的样本上为" },
  edit: { en: "Edit a copy of this rule", zh: "复制这条规则并编辑" },
  more: (count: number): Phrase => ({
    en: `Show more (${formatCount(count)} left)`,
    zh: `显示更多（还有 ${formatCount(count)} 条）`,
  }),
  ordered: { en: "The first rule that covers a row decides.", zh: "由第一条覆盖样本的规则决定。" },
  voting: {
    en: "Each rule that covers a row votes, with its accuracy.",
    zh: "覆盖样本的每条规则按其准确率加权投票。",
  },
  ofTree: {
    en: "One rule for each leaf. A tree's rules are mutually exclusive and exhaustive, so their order does not matter.",
    zh: "每个叶结点对应一条规则。决策树的规则互斥且穷举，因此与顺序无关。",
  },
  own: { en: "Try your own rules", zh: "试试你自己的规则" },
  ownHelp: {
    en: "One on each line. Join conditions with “and”, and put “then” before the class.",
    zh: "每行一条。条件之间用“且”连接，类别前写“则”。",
  },
  soFar: { en: "The rules so far", zh: "目前的规则" },
  noneYet: { en: "No rule yet.", zh: "还没有规则。" },
};

/** Whether the rules are mutually exclusive and exhaustive, and what that means for this table. */
export function describeLogic(judgement: RuleJudgement): Phrase {
  const { positives, exclusive, exhaustive, overlapped, uncovered } = judgement;
  const rows = (count: number): string => `${formatCount(count)} ${count === 1 ? "row" : "rows"}`;
  if (positives.length === 1) {
    return exhaustive
      ? { en: "It covers every row.", zh: "它覆盖所有样本。" }
      : {
          en: `It is not exhaustive; here, it leaves ${rows(uncovered)} uncovered.`,
          zh: `它不是穷举的，表中有 ${formatCount(uncovered)} 行未被覆盖。`,
        };
  }
  const overlap = {
    true: { en: "They are mutually exclusive.", zh: "这些规则互斥。" },
    false: {
      en: `They are not mutually exclusive; here, two or more cover ${rows(overlapped)}.`,
      zh: `这些规则不互斥，表中有 ${formatCount(overlapped)} 行被多条规则覆盖。`,
    },
    null: {
      en: `Two or more cover ${rows(overlapped)}.`,
      zh: `有 ${formatCount(overlapped)} 行被多条规则覆盖。`,
    },
  }[`${exclusive}` as const];
  const gap = {
    true: { en: "They are exhaustive.", zh: "它们是穷举的。" },
    false: {
      en: `They are not exhaustive; here, they leave ${rows(uncovered)} uncovered.`,
      zh: `它们不是穷举的，表中有 ${formatCount(uncovered)} 行未被覆盖。`,
    },
    null: {
      en: `They leave ${rows(uncovered)} uncovered.`,
      zh: `有 ${formatCount(uncovered)} 行未被覆盖。`,
    },
  }[`${exhaustive}` as const];
  return { en: `${overlap.en} ${gap.en}`, zh: overlap.zh + gap.zh };
}

function oneOf(what: Phrase): (names: string[]) => Phrase {
  return (names) => {
    const listed = [...names.slice(0, 8), ...(names.length > 8 ? ["…"] : [])];
    return { en: `${what.en} (${listed.join(", ")})`, zh: `${what.zh}（${listed.join("、")}）` };
  };
}

export const mistakeTexts = {
  at: (rest: string, expected: Phrase): Phrase => {
    const shown = rest.length > 20 ? `${rest.slice(0, 20)}…` : rest;
    return rest === ""
      ? { en: `Next comes ${expected.en}.`, zh: `接下来应是${expected.zh}。` }
      : { en: `At “${shown}”, expected ${expected.en}.`, zh: `“${shown}”处应是${expected.zh}。` };
  },
  column: oneOf({ en: "a column", zh: "列名" }),
  level: oneOf({ en: "one of its values", zh: "该列的取值" }),
  class: oneOf({ en: "a class", zh: "类别" }),
  relation: { en: "=, !=, <, <=, > or >=", zh: " =、!=、<、<=、> 或 >=" },
  category: { en: "= or != before a category", zh: "类别，且前面只能用 = 或 !=" },
  number: { en: "a number", zh: "一个数" },
  joiner: { en: "“and” or “then”", zh: "“且”或“则”" },
  end: { en: "the end of the line", zh: "行尾" },
};
