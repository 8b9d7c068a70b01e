import type { AlgorithmText } from "../algorithm-text.js";
import { confidence, growth, preset } from "./trees.js";

const ordering = {
  label: { en: "When rules disagree", zh: "规则冲突时" },
  help: {
    en: "The first in a list wins, or all of them vote.",
    zh: "由排在最前的规则决定，或者投票。",
  },
  choices: {
    "by-class": { en: "A list, class by class", zh: "按类别排序" },
    "by-rule": { en: "A list, best rule first", zh: "按规则质量排序" },
    voting: { en: "No order; they vote", zh: "不排序，加权投票" },
  },
};

const minCoverage = {
  label: { en: "Least coverage", zh: "最少覆盖样本数" },
  help: { en: "The fewest rows of its class under a rule.", zh: "一条规则至少要覆盖几个正例。" },
};

export const oneR: AlgorithmText<"one-r"> = {
  name: { en: "1R, one feature", zh: "1R 单特征规则" },
  family: "rules",
  summary: {
    en: "Makes a rule for each value of the one feature that errs least.",
    zh: "只用错误最少的那个特征，为它的每个取值生成一条规则。",
  },
  parameters: {
    minBucketSize: {
      label: { en: "Smallest interval", zh: "区间最少样本数" },
      help: {
        en: "The fewest rows of its main class in a stretch of numbers.",
        zh: "数值区间中，多数类至少要有几个样本。",
      },
      choices: { auto: { en: "6, or 3 up to 50 rows", zh: "6（50 行以内为 3）" } },
    },
  },
};

export const sequentialCovering: AlgorithmText<"sequential-covering"> = {
  name: { en: "Sequential covering", zh: "顺序覆盖" },
  family: "rules",
  summary: {
    en: "Grows one rule, removes the rows that it covers, and repeats.",
    zh: "学出一条规则，去掉它覆盖的样本，如此反复。",
  },
  parameters: {
    measure: {
      label: { en: "Rule quality", zh: "规则评估" },
      help: { en: "How to pick a rule's next condition.", zh: "如何挑选规则的下一个条件。" },
      choices: {
        foil: { en: "FOIL gain", zh: "FOIL 增益" },
        accuracy: { en: "Accuracy", zh: "准确率" },
        laplace: { en: "Laplace accuracy", zh: "拉普拉斯估计" },
      },
    },
    ordering,
    minCoverage,
    maxConditions: {
      label: { en: "Most conditions", zh: "最多条件数" },
      help: { en: "A rule stops growing at this length.", zh: "规则达到这个长度就停止增长。" },
    },
  },
};

export const ripper: AlgorithmText<"ripper"> = {
  name: { en: "RIPPER", zh: "RIPPER" },
  family: "rules",
  summary: {
    en: "Grows and prunes rules for the rarer classes, and keeps the set that takes the fewest bits.",
    zh: "为较少见的类别生长并剪枝规则，保留描述长度最短的规则集。",
  },
  parameters: {
    optimizations: {
      label: { en: "Optimisation passes", zh: "优化轮数" },
      help: {
        en: "Each tries to replace or revise every rule.",
        zh: "每轮都尝试替换或修订每条规则。",
      },
    },
    minCoverage,
    pruneFraction: {
      label: { en: "Share for pruning", zh: "剪枝集比例" },
      help: {
        en: "These rows prune a rule, and do not grow it.",
        zh: "这些样本只用于剪枝，不参与生长。",
      },
    },
    spareBits: {
      label: { en: "Spare bits", zh: "容许多出的比特数" },
      help: {
        en: "Adding rules stops this far above the shortest description.",
        zh: "描述长度比最小值多出这么多，就不再添加规则。",
      },
    },
  },
};

export const c45Rules: AlgorithmText<"c45-rules"> = {
  name: { en: "C4.5 rules", zh: "C4.5 规则" },
  family: "rules",
  summary: {
    en: "Turns each path of a tree into a rule, and drops the conditions that do not help.",
    zh: "把决策树的每条路径写成规则，再删去无用的条件。",
  },
  parameters: {
    preset,
    confidence,
    selection: {
      label: { en: "Rules to keep", zh: "保留哪些规则" },
      help: {
        en: "A rule may cost more bits than it saves.",
        zh: "有的规则花费的比特比节省的还多。",
      },
      choices: {
        "description-length": { en: "Those that save bits", zh: "能缩短描述长度的" },
        none: { en: "All", zh: "全部" },
      },
    },
    ordering,
    maxDepth: growth.maxDepth,
    minSamplesLeaf: growth.minSamplesLeaf,
  },
};
